"""The ambience of the rooms that carry a vault through the winter, and raise the Spire."""

from collections.abc import Callable

from .instruments import burst, glide, metal, swish, thump, wood
from .synth import Rng, Signal, band, fade, hz, layer
from .textures import air, at, bubbles, every, hum, room, scatter, wander, wave, wind


def winch(rng: Rng) -> Signal:
    """A labouring drum, its pawl, a creaking cable and a signal bell."""
    strain = 0.3 + 0.7 * wave(1)
    drum = 0.09 * hum("D2", [0.6, 1, 0.7, 0.4, 0.2]) + 0.05 * air(rng, 80, 450)
    pawl = every(0.4, 0.1, lambda: wood(rng.uniform(420, 450), 0.05) + metal(hz("A4"), 0.05))
    creak = at([2.2, 5.1], lambda: fade(glide(hz("A3"), hz("D4"), 0.9), 0.3, 0.4)) * wave(260) ** 2
    signal = at([7.0, 7.3], lambda: metal(hz("D6"), 0.5))
    return drum * strain + room(rng, 0.16 * pawl * strain + 0.12 * creak + 0.1 * signal, 1.4, 0.6)


def machine_shop(rng: Rng) -> Signal:
    """A smooth spindle, a cutter that comes and goes, and finished parts dropped in a tray."""
    spindle = 0.06 * hum("A3", [1, 0.35, 0.2, 0.08]) * (0.85 + 0.15 * wave(64))
    cut = 0.05 * air(rng, 1300, 3400) * (0.5 + 0.5 * wave(192)) + 0.02 * hum("E5", [1, 0.3])
    parts = at([3.7, 3.84, 7.7, 7.8], lambda: rng.uniform(0.6, 1) * metal(hz("A6"), 0.12))
    return spindle + room(rng, cut * wave(2) ** 2 + 0.18 * parts, 0.5, 0.3)


def mushroom_farm(rng: Rng) -> Signal:
    """Slow drips in a cellar, a breath of mist, and stalks that snap."""
    drips = bubbles(rng, 7, 380, 760, 0.12)
    mist = at([4.6], lambda: swish(rng, 1.8, 1500, 4200))
    stalks = at([1.3, 2.1, 2.7], lambda: burst(rng, 0.05, 300, 1200) + wood(hz("E4"), 0.05))
    cellar = 0.045 * air(rng, 70, 380) * (0.6 + 0.4 * wander(rng, 3))
    return room(rng, 0.4 * drips + 0.06 * mist + 0.2 * stalks, 1.9, 0.9) + cellar


def bunkhouse(rng: Rng) -> Signal:
    """A crackling stove, two snorers out of step, and a bunk that creaks."""
    stove = 0.04 * air(rng, 110, 650) * (0.6 + 0.4 * wander(rng, 11))
    crackle = scatter(rng, 36, lambda: burst(rng, 0.015, 800, 3600))
    snores = 0.1 * air(rng, 150, 620) * wave(2) ** 6 * wave(230) ** 2
    snores += 0.07 * air(rng, 250, 900) * wave(3, 0.4) ** 6 * wave(310)
    creak = at([4.1], lambda: fade(glide(hz("E4"), hz("B3"), 0.4), 0.1, 0.2)) * wave(330) ** 2
    return stove + room(rng, 0.13 * crackle + snores + 0.04 * creak, 0.3, 0.3)


def ice_melter(rng: Rng) -> Signal:
    """Snow that slides down a chute and hisses in a vat, cracking ice, and a trickle."""

    def load() -> Signal:
        return layer(
            (0, 0.25 * swish(rng, 1.0, 300, 1500)),
            (0.8, 0.5 * thump(hz("A2"), 0.3)),
            (0.85, 0.16 * swish(rng, 1.9, 1800, 4600)),
        )

    ice = scatter(rng, 9, lambda: wood(rng.uniform(1400, 2300), 0.03))
    water = 0.2 * bubbles(rng, 60, 180, 420, 0.1) + 0.1 * bubbles(rng, 170, 800, 1900, 0.03)
    dry = at([0.4], load) + 0.7 * at([4.7], load) + 0.25 * ice + water
    return room(rng, dry, 1.1, 0.5) + 0.025 * air(rng, 100, 600)


def wind_turbine(rng: Rng) -> Signal:
    """Blades that sweep overhead, and gears and a dynamo that swell with the gusts."""
    gust = wander(rng, 3)
    blades = 0.14 * air(rng, 140, 800) * wave(10) ** 3
    gears = 0.035 * hum("D3", [1, 0.5, 0.3]) * (0.5 + 0.5 * wave(120))
    dynamo = 0.014 * hum("A4", [1, 0.2]) * gust
    draught = band(wind(rng, gust, "D4 E4 A4", 0.12), 60, 800)
    return (blades + gears) * (0.5 + 0.5 * gust) + dynamo + 0.06 * draught


WINTER_ROOMS: tuple[Callable[[Rng], Signal], ...] = (
    winch,
    machine_shop,
    mushroom_farm,
    bunkhouse,
    ice_melter,
    wind_turbine,
)
