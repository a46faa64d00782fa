"""The ambience of the rooms that only one site has."""

from collections.abc import Callable

from .instruments import burst, metal, swish, thump, wood
from .synth import Rng, Signal, hz, layer
from .textures import air, at, bubbles, every, hum, room, scatter, wander, wave


def pump(rng: Rng) -> Signal:
    """A slow piston, a valve that claps, and a gush of water after each stroke."""
    stroke = every(1.6, 0.2, lambda: layer((0, thump(hz("D2"), 0.4)), (0.8, wood(hz("A3"), 0.08))))
    gush = (0.07 * air(rng, 300, 1700) + 0.25 * bubbles(rng, 150, 250, 800, 0.06)) * wave(5) ** 2
    motor = 0.04 * hum("D2", [1, 0.8, 0.4, 0.2])
    return motor + room(rng, 0.25 * stroke + gush, 1.5, 0.5)


def chiller(rng: Rng) -> Signal:
    """A purring compressor, a cold draught, and frost that ticks on the coils."""
    compressor = 0.07 * hum("A2", [1, 0.5, 0.35, 0.1]) * (0.7 + 0.3 * wave(96))
    draught = 0.04 * air(rng, 700, 2600) * (0.6 + 0.4 * wander(rng, 3))
    frost = scatter(rng, 11, lambda: metal(rng.uniform(1700, 2600), 0.08))
    return compressor + draught + room(rng, 0.12 * frost, 0.9, 0.5)


def smelter(rng: Rng) -> Signal:
    """A blast that roars in the furnace, a spitting pour, and ingots laid on the stack."""
    blast = 0.16 * air(rng, 60, 420) * (0.5 + 0.5 * wave(4))
    sparks = scatter(rng, 120, lambda: burst(rng, 0.012, 1200, 4200)) * wave(1, 0.2) ** 3
    pour = at([1.4], lambda: swish(rng, 2.4, 900, 3200))
    ingots = at([5.6, 5.78, 6.9], lambda: metal(rng.uniform(430, 500), 0.4))
    return blast + room(rng, 0.3 * sparks + 0.12 * pour + 0.2 * ingots, 1.2, 0.5)


def decontaminator(rng: Rng) -> Signal:
    """Showers on tiles, a gurgling drain, and a counter that ticks until the water comes."""
    showers = 0.07 * air(rng, 900, 3800) * (0.2 + wave(2) ** 2)
    drain = 0.14 * bubbles(rng, 40, 200, 520, 0.09)
    counter = scatter(rng, 70, lambda: wood(2100, 0.012)) * wave(2, 0.5) ** 2
    return 0.025 * hum("E2", [1, 0.6, 0.2]) + 0.35 * counter + room(rng, showers + drain, 0.9, 0.6)


SITE_ROOMS: tuple[Callable[[Rng], Signal], ...] = (pump, chiller, smelter, decontaminator)
