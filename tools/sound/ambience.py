"""What each room sounds like. Hums are tuned to the music's key, as they play under it."""

from collections.abc import Callable

import numpy as np

from .instruments import bell, burst, electric_piano, metal, swish, thump, wood
from .synth import Rng, Signal, band, clock, fade, harmonics, hz, layer, silence
from .textures import LOOP, air, at, bubbles, every, hum, murmur, room, scatter, wander, wave, wind


def beep(note: str, seconds: float) -> Signal:
    return fade(harmonics(silence(seconds) + hz(note), [1, 0.06]), 0.012, 0.03)


def quarters(rng: Rng) -> Signal:
    """A clock, and someone asleep."""
    ticks = every(2, 0.3, lambda: wood(hz("D6"), 0.05))
    ticks += every(2, 1.3, lambda: wood(hz("A5"), 0.06))
    breath = 0.09 * air(rng, 500, 1300) * wave(2) ** 4
    breath += 0.14 * air(rng, 200, 650) * wave(2, 0.6) ** 3
    return room(rng, 0.6 * ticks + 0.7 * breath, 0.5, 0.5) + 0.05 * air(rng, 70, 350)


def generator(rng: Rng) -> Signal:
    """A dynamo over a chugging engine."""
    dynamo = hum("D2", [0.7, 1, 0.6, 0.5, 0.1, 0.25, 0, 0.12]) * (0.7 + 0.3 * wave(48))
    return dynamo + 0.8 * air(rng, 130, 900) * (0.15 + wave(48) ** 3)


def water(rng: Rng) -> Signal:
    """Running water and a slow pump."""
    flow = 0.06 * air(rng, 300, 1800) * (0.5 + 0.5 * wave(4))
    pump = every(2, 0.5, lambda: thump(hz("D2"), 0.5))
    return room(rng, 0.5 * bubbles(rng, 320, 350, 1300, 0.05) + flow + 0.45 * pump, 0.8, 0.4)


def farm(rng: Rng) -> Signal:
    """A sprinkler, leaves and a hoe."""
    spray = every(0.25, 0.1, lambda: burst(rng, 0.16, 1400, 4000)) * (0.15 + wave(1) ** 2)
    hoe = at([0.4, 1.5, 6.9], lambda: burst(rng, 0.35, 180, 1300))
    leaves = 0.045 * air(rng, 500, 2400) * (0.3 + wander(rng, 9))
    return 0.9 * spray + 0.6 * hoe + leaves + 0.05 * hum("A2", [1, 0.4, 0.2])


def workshop(rng: Rng) -> Signal:
    """A hammer, a saw and a lathe."""
    hammer = at([0.5, 0.95, 1.4, 6.4, 6.85], lambda: rng.uniform(0.7, 1) * metal(hz("E5"), 0.25))
    saw = at([2.6, 3.3, 4.0, 4.7], lambda: swish(rng, 0.4, 800, 2600))
    saw += at([2.98, 3.68, 4.38], lambda: 0.6 * swish(rng, 0.3, 500, 1600))
    lathe = 0.07 * hum("A2", [1, 0.7, 0.5, 0.3]) + 0.04 * air(rng, 150, 900)
    return room(rng, 0.7 * hammer + 0.4 * saw * (0.4 + 0.6 * wave(400)), 0.6, 0.35) + lathe


def storage(rng: Rng) -> Signal:
    """Footsteps, and a crate dragged and set down in a hollow hall."""
    steps = at([0.5, 1.1, 1.7, 2.3, 6.6, 7.2], lambda: wood(rng.uniform(190, 230), 0.1))
    drag = at([3.0], lambda: swish(rng, 1.3, 180, 900)) * (0.5 + 0.5 * wave(170))
    crate = at([4.4, 5.3], lambda: wood(rng.uniform(120, 150), 0.3) + burst(rng, 0.3, 150, 1200))
    return room(rng, 0.7 * steps + 0.5 * drag + 0.5 * crate, 1.5, 0.8) + 0.055 * air(rng, 110, 650)


def medbay(rng: Rng) -> Signal:
    """A pulse monitor and a ventilator."""
    pulse = every(LOOP / 6, 0.4, lambda: beep("A5", 0.1))
    bellows = every(4, 0.7, lambda: swish(rng, 1.3, 900, 2600))
    bellows += every(4, 2.3, lambda: swish(rng, 1.6, 350, 1200))
    fan = 0.04 * hum("D3", [1, 0.2, 0.1]) + 0.015 * air(rng, 150, 1000)
    return room(rng, 0.2 * pulse + 0.14 * bellows, 0.5, 0.25) + fan


def lounge(rng: Rng) -> Signal:
    """Billiards, low talk and a worn record of open chords, which suit either piece."""

    def chord(notes: str) -> Signal:
        return layer(*((0.04 * i, electric_piano(hz(n), 3.2)) for i, n in enumerate(notes.split())))

    record = at([0.3], lambda: chord("A3 D4 E4")) + at([4.3], lambda: chord("B3 E4 A4"))
    crackle = scatter(rng, 60, lambda: burst(rng, 0.008, 900, 3500))
    balls = at([2.2, 2.62, 2.75, 6.4], lambda: rng.uniform(0.5, 1) * wood(hz("E6"), 0.04))
    talk = murmur(rng, 125, [1.0, 5.0]) + murmur(rng, 200, [3.0, 7.0])
    dry = 0.1 * band(record, 200, 1200) + 0.15 * crackle + 0.5 * balls + 0.22 * talk
    return room(rng, dry, 0.7, 0.5) + 0.02 * air(rng, 100, 700)


def radio(rng: Rng) -> Signal:
    """Static, a far voice and Morse for CQ."""
    dashes = at([0.5, 1.04, 1.76, 2.12, 2.66], lambda: beep("E5", 0.27))
    dots = at([0.86, 1.4, 2.48], lambda: beep("E5", 0.09))
    static = 0.05 * air(rng, 600, 2600) * (0.4 + wander(rng, 14))
    voice = band(murmur(rng, 135, [3.8, 5.9]), 600, 2200)
    return 0.18 * (dashes + dots) + static + 0.7 * voice


def mine(rng: Rng) -> Signal:
    """Picks and falling grit in a long tunnel."""

    def pick() -> Signal:
        return layer(
            (0, 0.6 * metal(rng.uniform(1130, 1220), 0.12)),
            (0, 0.5 * burst(rng, 0.15, 200, 2200)),
            *((t, 0.3 * burst(rng, 0.05, 500, 2500)) for t in rng.uniform(0.15, 0.7, 6)),
        )

    picks = at([0.4, 2.3, 4.3, 6.2], pick) + 0.4 * band(at([1.4, 3.5, 5.1, 7.2], pick), 150, 1300)
    return room(rng, picks, 2.2, 1.0) + 0.09 * air(rng, 55, 320) * (0.6 + 0.4 * wander(rng, 4))


def canteen(rng: Rng) -> Signal:
    """A crowd at table, with cutlery and plates."""
    talk = silence(LOOP)
    for pitch in 105, 120, 140, 175, 200, 225:
        talk += murmur(rng, pitch, rng.uniform(0, LOOP) + np.array([0, 2.5, 5.3]))
    cutlery = scatter(rng, 13, lambda: metal(rng.uniform(1500, 2300), 0.13))
    plates = scatter(rng, 4, lambda: metal(rng.uniform(600, 900), 0.16))
    return room(rng, 0.3 * talk + 0.4 * cutlery + 0.5 * plates, 0.9, 0.7)


def classroom(rng: Rng) -> Signal:
    """A teacher, chalk on a board and a turning page."""

    def stroke() -> Signal:
        scrape = 0.18 * swish(rng, rng.uniform(0.1, 0.22), 1500, 3800)
        return layer((0, 0.4 * wood(rng.uniform(650, 800), 0.03)), (0.01, scrape))

    chalk = at([3.6, 3.85, 4.05, 4.4, 4.6, 5.1, 5.3, 5.55, 5.9], stroke)
    page = at([6.9, 7.15], lambda: swish(rng, 0.3, 700, 3000))
    dry = 0.35 * murmur(rng, 195, [0.2, 2.0]) + chalk + 0.12 * page
    return room(rng, dry, 0.7, 0.5) + 0.025 * air(rng, 100, 600)


def garden(rng: Rng) -> Signal:
    """Birds, leaves and a small fountain."""

    def chirp(pitch: float, bend: float, seconds: float) -> Signal:
        curve = pitch * (1 + bend * np.sin(0.75 * np.pi * clock(seconds) / seconds))
        return fade(harmonics(curve, [1, 0.04]), seconds / 3, seconds / 2)

    birds = at([0.6, 0.8, 1.0, 5.2, 5.4], lambda: chirp(rng.uniform(1900, 2100), 0.25, 0.1))
    birds += 0.6 * at([2.9, 3.3, 6.9], lambda: chirp(rng.uniform(1750, 2000), -0.2, 0.26))
    leaves = 0.045 * air(rng, 400, 2200) * (0.35 + wander(rng, 5))
    return room(rng, 0.22 * birds + 0.14 * bubbles(rng, 110, 600, 1500, 0.04), 1.0, 0.4) + leaves


def geothermal(rng: Rng) -> Signal:
    """A deep rumble, boiling mud and a steam vent."""
    rumble = 0.3 * air(rng, 50, 230) * (0.6 + 0.4 * wander(rng, 7))
    steam = air(rng, 900, 3200) * (0.02 + 0.09 * wave(1) ** 6)
    return rumble + steam + room(rng, 0.7 * bubbles(rng, 34, 120, 340, 0.17), 1.2, 0.4)


def purifier(rng: Rng) -> Signal:
    """A fan pushing water through fizzing filters, and a valve."""
    fan = 0.1 * hum("A2", [0.6, 1, 0.3, 0.4, 0, 0.1]) * (0.8 + 0.2 * wave(24))
    flush = 0.07 * air(rng, 450, 1500) * (0.25 + wave(2) ** 2)
    valve = every(4, 0.6, lambda: layer((0, wood(hz("E4"), 0.08)), (0.1, wood(hz("A3"), 0.1))))
    return fan + flush + 0.5 * valve + 0.1 * bubbles(rng, 500, 1400, 3200, 0.018)


def hydroponics(rng: Rng) -> Signal:
    """Drips into trays, under humming lamps."""
    drips = bubbles(rng, 22, 650, 1400, 0.08) + 0.17 * bubbles(rng, 120, 300, 700, 0.05)
    lamps = 0.06 * hum("D3", [1, 0.5, 0.45, 0.15, 0, 0.08])
    return room(rng, 0.7 * drips, 1.0, 0.5) + lamps + 0.015 * air(rng, 1200, 3800)


def laboratory(rng: Rng) -> Signal:
    """A simmering flask over a burner, glassware, and a relay that counts."""
    flask = bubbles(rng, 70, 450, 950, 0.06) * (0.35 + wave(2) ** 2)
    glass = at([1.1, 4.7], lambda: metal(hz("B6"), 0.3))
    glass += at([1.28], lambda: metal(hz("E6"), 0.4))
    relay = at([2.8, 2.92, 3.04, 3.28, 6.5, 6.62, 6.86], lambda: wood(hz("B5"), 0.025))
    burner = 0.022 * air(rng, 250, 1500) + 0.03 * hum("E3", [1, 0.3, 0.15])
    return room(rng, 0.4 * flask + 0.15 * glass + 0.35 * relay, 0.7, 0.4) + burner


def guard_post(rng: Rng) -> Signal:
    """Boots that pace and turn, keys on a belt, and a word over the intercom."""

    def boot() -> Signal:
        heel = wood(rng.uniform(180, 210), 0.12) + 0.8 * burst(rng, 0.12, 200, 1400)
        return layer((0, heel), (0.09, 0.35 * wood(rng.uniform(300, 340), 0.05)))

    def keys() -> Signal:
        return layer(*((t, metal(rng.uniform(1700, 2500), 0.09)) for t in rng.uniform(0, 0.3, 5)))

    boots = at([0.3, 1.0, 1.7, 2.4, 2.75], boot) + 0.6 * at([6.2, 6.9, 7.6], boot)
    intercom = band(murmur(rng, 115, [3.9]), 500, 1800)
    intercom += at([3.7, 5.6], lambda: 0.1 * beep("B4", 0.07))
    dry = 0.3 * boots + 0.1 * at([2.45], keys) + 0.42 * intercom
    return room(rng, dry, 0.8, 0.5) + 0.035 * air(rng, 90, 600)


def airlock(rng: Rng) -> Signal:
    """Wind behind a thick door, a valve that lets off, and hooks that knock on a rail."""
    draught = band(wind(rng, wander(rng, 4), "A4 B4 D5", 0.05), 60, 700)
    valve = at([2.4], lambda: layer((0, wood(hz("A3"), 0.08)), (0.05, burst(rng, 1.4, 1100, 3200))))
    hooks = at([0.7, 5.6, 5.85], lambda: rng.uniform(0.5, 1) * metal(hz("B5"), 0.2))
    return 0.2 * draught + room(rng, 0.3 * valve + 0.15 * hooks, 0.6, 0.4)


def heater(rng: Rng) -> Signal:
    """Coils that buzz, and radiators that tick as they warm."""
    coils = 0.09 * hum("A2", [0.5, 1, 0.2, 0.5, 0.1, 0.25, 0, 0.12]) * (0.8 + 0.2 * wave(2))
    ticks = at(
        [0.6, 0.85, 1.2, 1.75, 4.4, 4.6, 5.05, 6.7], lambda: metal(rng.uniform(1100, 1500), 0.05)
    )
    knock = at([3.1], lambda: metal(hz("A3"), 0.4))
    return coils + 0.025 * air(rng, 150, 900) + room(rng, 0.25 * (ticks + knock), 0.6, 0.4)


def ventilation(rng: Rng) -> Signal:
    """Big blades that chop the air, a duct that sings, and a loose panel."""
    blades = 0.2 * air(rng, 110, 800) * (0.4 + wave(32) ** 2)
    duct = 0.04 * air(rng, 2, 18) * hum("E4", [1, 0.2]) + 0.03 * air(rng, 900, 2800)
    panel = every(0.125, 0.05, lambda: wood(rng.uniform(380, 420), 0.04)) * wave(1) ** 8
    return blades + duct + 0.3 * panel + 0.07 * hum("D2", [0.6, 1, 0.3])


def boiler(rng: Rng) -> Signal:
    """A roaring fire, a shovel, the firebox's door and a safety valve."""
    fire = 0.15 * air(rng, 60, 420) * (0.6 + 0.4 * wander(rng, 11))
    crackle = scatter(rng, 55, lambda: burst(rng, 0.02, 900, 3500))
    shovel = at([0.7, 2.6], lambda: swish(rng, 0.45, 700, 2400))
    logs = at([1.4, 1.52, 3.3, 3.45], lambda: wood(rng.uniform(190, 280), 0.12))
    door = at([4.3], lambda: metal(hz("D4"), 0.35))
    valve = at([5.7], lambda: swish(rng, 1.5, 1600, 4200))
    dry = 0.4 * crackle + 0.3 * shovel + 0.45 * logs + 0.35 * door + 0.17 * valve
    return fire + room(rng, dry, 0.8, 0.4)


def heat_pump(rng: Rng) -> Signal:
    """A compressor that throbs, coolant that sighs through a valve, and ice that cracks."""
    compressor = 0.16 * hum("E2", [0.6, 1, 0.7, 0.3, 0, 0.2]) * (0.45 + 0.55 * wave(20))
    valves = every(0.4, 0.2, lambda: wood(hz("B3"), 0.06))
    coolant = 0.035 * air(rng, 1100, 3400) * (0.2 + wave(2) ** 3)
    ice = at([1.7, 1.82, 5.9], lambda: metal(rng.uniform(2100, 2700), 0.12))
    return compressor + coolant + room(rng, 0.2 * valves + 0.15 * ice, 0.7, 0.4)


def scrubber(rng: Rng) -> Signal:
    """Slow bubbles in tall columns, glass that rings, and a breath of clean air."""
    columns = bubbles(rng, 90, 220, 560, 0.11) * (0.4 + 0.6 * wave(3))
    glass = 0.025 * hum("A4", [1]) * wave(1) + 0.02 * hum("D5", [1]) * wave(1, 0.5)
    breath = 0.03 * air(rng, 500, 2200) * (0.3 + wave(2) ** 2)
    return room(rng, 0.45 * columns, 1.1, 0.5) + glass + breath


def default(rng: Rng) -> Signal:
    """Ventilation."""
    return air(rng, 90, 600) * (0.85 + 0.15 * wander(rng, 4)) + 0.5 * hum("D2", [0.5, 1, 0.4])


def surface(rng: Rng) -> Signal:
    """Wind, which rises in pitch as it gusts."""
    return wind(rng, wander(rng, 4), "E4 G4 A4 B4 D5 E5", 0.35)


def lift(rng: Rng) -> Signal:
    """A motor, a singing cable and the joints of the rails."""
    motor = hum("A2", [1, 0.6, 0.4, 0.3]) * (0.85 + 0.15 * wave(80))
    whine = 0.1 * hum("E5", [1, 0.15]) * (0.5 + 0.5 * wave(6))
    cable = 0.25 * air(rng, 500, 1700) * (0.5 + 0.5 * wave(112))
    cable += scatter(rng, 5, lambda: 0.4 * bell(hz("E4"), 0.7))
    joints = every(1, 0.3, lambda: layer((0, wood(220, 0.08)), (0.13, 0.7 * wood(185, 0.08))))
    return 0.55 * motor + whine + cable + 2 * joints


AMBIENCE: tuple[Callable[[Rng], Signal], ...] = (
    quarters,
    generator,
    water,
    farm,
    workshop,
    storage,
    medbay,
    lounge,
    radio,
    mine,
    canteen,
    classroom,
    garden,
    geothermal,
    purifier,
    hydroponics,
    laboratory,
    guard_post,
    airlock,
    heater,
    ventilation,
    boiler,
    heat_pump,
    scrubber,
    default,
    surface,
    lift,
)
