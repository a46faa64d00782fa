"""What each incident sounds like while it rages."""

from collections.abc import Callable

import numpy as np

from .effects import ratchet
from .instruments import burst, metal, swish, thump, wood
from .synth import Rng, Signal, band, clock, fade, harmonics, hz, layer, silence
from .textures import (
    LOOP,
    air,
    at,
    bubbles,
    every,
    hum,
    murmur,
    room,
    scatter,
    syllable,
    wander,
    wave,
)


def fire(rng: Rng) -> Signal:
    """A fluttering roar, crackle, and timber that snaps."""
    roar = 0.2 * air(rng, 70, 450) * (0.5 + wander(rng, 40))
    flames = 0.045 * air(rng, 500, 2000) * (0.3 + wander(rng, 24))
    crackle = scatter(rng, 170, lambda: rng.random() * burst(rng, 0.012, 900, 4000))
    snaps = scatter(rng, 11, lambda: wood(rng.uniform(500, 1100), 0.035))
    return roar + flames + 1.1 * crackle + room(rng, 0.6 * snaps, 0.5, 0.3)


def breakdown(rng: Rng) -> Signal:
    """A motor that labours, a limping rod, sparks and a leak of steam."""
    motor = 0.1 * hum("B1", [0.5, 1, 0.8, 0.6, 0.5, 0.3, 0.2]) * (0.3 + wander(rng, 22))
    rod = every(0.8, 0.1, lambda: rng.uniform(0.6, 1) * metal(hz("B3"), 0.2))
    rod += every(0.8, 0.37, lambda: rng.uniform(0.3, 0.6) * wood(hz("F#4"), 0.08))
    sparks = at([1.2, 3.3, 3.7, 6.3], lambda: burst(rng, 0.35, 1000, 3600)) * wave(480) ** 2
    steam = 0.05 * air(rng, 900, 3000) * (0.3 + wave(2, 0.3) ** 3)
    return motor + steam + room(rng, 0.3 * rod + 0.4 * sparks, 0.6, 0.4)


def flood(rng: Rng) -> Signal:
    """A burst main, and deep water that slops against the walls."""
    gush = 0.09 * air(rng, 400, 2600) * (0.7 + 0.3 * wander(rng, 30))
    slop = 0.16 * air(rng, 120, 700) * (0.2 + wave(5) ** 2)
    water = 0.4 * bubbles(rng, 600, 300, 1600, 0.045) + 0.6 * bubbles(rng, 26, 130, 300, 0.14)
    return gush + room(rng, slop + water, 1.1, 0.5)


def vermin(rng: Rng) -> Signal:
    """Feet in a duct, gnawing, and squeaks, pitched low enough not to pierce."""

    def squeak() -> Signal:
        seconds = rng.uniform(0.05, 0.1)
        arch = 1 + 0.2 * np.sin(np.pi * clock(seconds) / seconds)
        return fade(harmonics(rng.uniform(1500, 2000) * arch, [1, 0.12]), 0.015, 0.03)

    def scurry() -> Signal:
        return fade(ratchet(int(rng.integers(8, 15)), 0.045, rng.uniform(450, 800)), 0.15, 0.2)

    squeaks = at([0.7, 0.85, 2.6, 4.1, 4.22, 4.4, 6.3, 6.45], squeak)
    gnawing = scatter(rng, 7, lambda: swish(rng, 0.8, 600, 2400)) * wave(88) ** 4
    dry = 0.13 * squeaks + 0.7 * scatter(rng, 12, scurry) + 0.4 * gnawing
    return room(rng, dry, 0.4, 0.4) + 0.04 * air(rng, 120, 800)


def sickness(rng: Rng) -> Signal:
    """Muffled coughs and heavy breath, over a queasy drone."""

    def coughs() -> Signal:
        pitch = rng.uniform(120, 220)
        one = 1.4 * burst(rng, 0.2, 300, 1500) + 0.2 * syllable(rng, pitch, 0.2)
        return layer(*((0.24 * i, 0.75**i * one) for i in range(rng.integers(2, 4))))

    drone = 0.05 * hum("B2", [1, 0.5, 0.3]) * (0.4 + wave(3)) + 0.03 * hum("F#3", [1, 0.3]) * wave(
        5
    )
    breath = 0.05 * air(rng, 500, 1500) * wave(3) ** 3
    breath += 0.06 * air(rng, 220, 700) * wave(3, 0.5) ** 3
    return drone + room(rng, 0.6 * at([0.6, 3.5, 5.7], coughs) + breath, 0.7, 0.5)


def raid(rng: Rng) -> Signal:
    """A scuffle: rough voices, boots, steel on steel and a drum."""
    voices = silence(LOOP)
    for pitch in 95, 118, 150, 185:
        voices += murmur(rng, pitch, rng.uniform(0, LOOP) + np.array([0, 2.7, 5.2]))
    boots = scatter(rng, 34, lambda: wood(rng.uniform(140, 230), 0.1))
    steel = scatter(rng, 9, lambda: metal(rng.uniform(600, 1300), 0.2))
    crates = scatter(rng, 4, lambda: burst(rng, 0.35, 150, 1600))
    drum = every(1, 0.1, lambda: layer((0, thump(hz("B2"), 0.3)), (0.25, thump(hz("B2"), 0.15))))
    dry = 0.3 * voices + 0.6 * boots + 0.6 * steel + 0.8 * crates + 0.45 * drum
    return room(rng, dry, 0.8, 0.6)


def default(rng: Rng) -> Signal:
    """Trouble of any kind: a rumble, things rattling, and a slow warning tone."""
    rumble = 0.16 * air(rng, 70, 600) * (0.5 + wander(rng, 12))
    rattle = scatter(rng, 30, lambda: wood(rng.uniform(250, 800), 0.07))
    tone = band(hum("B3", [1, 0.5, 0.3]) * wave(4) ** 4, 150, 1200)
    return rumble + room(rng, 0.5 * rattle + 0.12 * tone, 0.7, 0.5)


INCIDENTS: tuple[Callable[[Rng], Signal], ...] = (
    fire,
    breakdown,
    flood,
    vermin,
    sickness,
    raid,
    default,
)
