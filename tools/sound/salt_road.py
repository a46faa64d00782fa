"""The ambience of the example mod's rooms."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from .catalogue import ROOM, Shelf, Sound, ambience
from .instruments import burst, glide, swish, thump, wood
from .synth import Rng, Signal, fade, hz
from .textures import air, at, bubbles, every, room, scatter, wander, wave

MOD_ROOM = replace(ROOM, shelf=Shelf("mods/salt_road/audio", 150_000))


def brine_well(rng: Rng) -> Signal:
    """A wooden pump that creaks and knocks, and brine that gushes into a vat at each stroke."""
    knock = every(1.6, 0.2, lambda: thump(hz("D2"), 0.25) + wood(rng.uniform(280, 310), 0.25))
    creak = every(1.6, 0.9, lambda: fade(glide(hz("D4"), hz("A4"), 0.4), 0.15, 0.2))
    gush = every(1.6, 0.35, lambda: swish(rng, 0.8, 500, 2400))
    vat = bubbles(rng, 70, 300, 900, 0.06)
    dry = 0.2 * knock + 0.04 * creak * wave(300) ** 2 + 0.1 * gush + 0.12 * vat
    return room(rng, dry, 1.2, 0.5) + 0.025 * air(rng, 80, 400)


def salt_pan(rng: Rng) -> Signal:
    """A wide, slow simmer over a fire, salt that spits, and a rake drawn across the iron."""
    simmer = 0.2 * bubbles(rng, 110, 160, 480, 0.09) + 0.02 * air(rng, 2200, 5000)
    spits = scatter(rng, 30, lambda: burst(rng, 0.012, 1800, 5000))
    rake = at([1.4, 2.9, 5.8], lambda: swish(rng, 1.0, 700, 2600)) * (0.6 + 0.4 * wave(210))
    fire = 0.04 * air(rng, 90, 520) * (0.6 + 0.4 * wander(rng, 9))
    return fire + room(rng, simmer + 0.1 * spits + 0.12 * rake, 0.9, 0.4)


def sounds() -> Iterator[Sound]:
    assert MOD_ROOM.loudness is not None
    for make in brine_well, salt_pan:
        yield Sound(MOD_ROOM, make.__name__, partial(ambience, MOD_ROOM.loudness, make))
