"""What the storms of the metro, the volcano, the silo and the glacier sound like at the surface."""

from collections.abc import Callable

from .instruments import burst, glide, metal, roll, swish, thump, wood
from .synth import Rng, Signal, band, fade, hz
from .textures import air, at, bubbles, hum, room, scatter, wander, wave, wind
from .weather import rain


def river(rng: Rng, high: float) -> Signal:
    rush = 0.14 * air(rng, 120, high) * (0.6 + 0.4 * wander(rng, 6))
    return rush + 0.3 * bubbles(rng, 240, 220, 900, 0.06)


def counter(rng: Rng, ticks: int) -> Signal:
    """A radiation counter. Its ticks fall at random, so they come in clumps."""
    return at(rng.uniform(0, 8, ticks).tolist(), lambda: wood(2100, 0.012))


def freshet(rng: Rng) -> Signal:
    """A quick, full river that slaps the embankment."""
    slaps = at((0.6, 2.9, 4.4, 6.5), lambda: swish(rng, 0.9, 300, 2200))
    return river(rng, 1400) + 0.4 * slaps


def ice_jam(rng: Rng) -> Signal:
    """Slow water, logs that knock together, and floes that grind on the bridge."""
    logs = scatter(rng, 12, lambda: wood(rng.uniform(110, 230), 0.3))
    grind = at((1.1, 5.2), lambda: fade(glide(hz("D3"), hz("A2"), 1.6), 0.5, 0.8)) * wave(210) ** 2
    return 0.7 * river(rng, 700) + room(rng, 0.6 * logs + 0.2 * grind, 1.3, 0.5)


def breach(rng: Rng) -> Signal:
    """A roar of water, masonry that falls into it, and a far siren."""
    falls = at((1.0, 4.9), lambda: roll(rng, 2.8, 600))
    siren = at([2.4], lambda: fade(glide(hz("B3"), hz("F#4"), 4.0), 1.5, 2.0))
    return river(rng, 2400) + 0.25 * air(rng, 50, 260) + 0.9 * falls + 0.07 * siren


def fumaroles(rng: Rng) -> Signal:
    """Jets of steam, and mud that boils."""
    jets = at((0.3, 3.1, 5.4), lambda: swish(rng, rng.uniform(1.6, 2.6), 1100, 3800))
    return 0.1 * air(rng, 70, 500) + 0.3 * jets + 0.3 * bubbles(rng, 34, 110, 280, 0.14)


def sulphur_cloud(rng: Rng) -> Signal:
    """Thick, still air, a sour drone, and filters that wheeze."""
    drone = 0.05 * (hum("B2", [1, 0.5]) + hum("F3", [0.8, 0.3])) * (0.4 + wander(rng, 2))
    wheeze = 0.07 * air(rng, 700, 1500) * wave(3) ** 4
    return 0.2 * air(rng, 70, 380) + drone + wheeze + 0.2 * bubbles(rng, 10, 100, 200, 0.2)


def lava(rng: Rng) -> Signal:
    """A deep rumble, a crust that clinks and crackles, and blasts from the crater."""
    rumble = 0.35 * air(rng, 50, 240) * (0.6 + 0.4 * wander(rng, 5))
    crust = scatter(rng, 260, lambda: burst(rng, 0.015, 700, 3400))
    clinker = scatter(rng, 22, lambda: wood(rng.uniform(500, 1200), 0.06))
    blasts = at((1.5, 5.9), lambda: thump(hz("B1"), 0.9)) + at([1.5], lambda: roll(rng, 3, 500))
    return rumble + 0.7 * crust + 0.2 * clinker + 0.5 * blasts


def black_rain(rng: Rng) -> Signal:
    """Heavy, oily drops on the lid, and the counter."""
    lid = scatter(rng, 40, lambda: metal(rng.uniform(260, 520), 0.12))
    return band(rain(rng), 80, 1800) + 0.2 * lid + 0.4 * counter(rng, 40)


def dust_wind(rng: Rng) -> Signal:
    """A dry wind in the gantry, and a counter that quickens in each gust."""
    gust = wander(rng, 5)
    sand = 0.16 * air(rng, 1000, 3400) * (0.2 + gust**2)
    return wind(rng, gust, "E3 B3 E4 F#4", 0.35) + sand + 0.9 * counter(rng, 130) * gust


def plume(rng: Rng) -> Signal:
    """Dead calm, a drone that beats against itself, and a counter that never rests."""
    drone = 0.06 * (hum("B2", [1, 0.6, 0.3]) + hum("C3", [0.8, 0.4])) * (0.6 + 0.4 * wave(1))
    return 0.14 * air(rng, 70, 600) + drone + 0.25 * counter(rng, 260)


def whiteout(rng: Rng) -> Signal:
    """A wall of driven snow, the mast's wires, a flapping flag, and the glacier's groan."""
    gust = wander(rng, 4)
    snow = 0.2 * air(rng, 600, 3200) * (0.6 + 0.4 * gust)
    flag = 0.25 * air(rng, 200, 900) * wave(72) ** 6 * gust
    groan = at([3.2], lambda: fade(glide(hz("D3"), hz("F#2"), 2.6), 0.8, 1.4))
    return wind(rng, gust, "F#4 B4 C#5 F#5", 0.45) + snow + flag + 0.25 * groan


SITE_STORMS: tuple[Callable[[Rng], Signal], ...] = (
    freshet,
    ice_jam,
    breach,
    fumaroles,
    sulphur_cloud,
    lava,
    black_rain,
    dust_wind,
    plume,
    whiteout,
)
