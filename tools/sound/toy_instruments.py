"""The brighter instruments and the drums of the cartridges. Notes are cached, as in instruments."""

from functools import cache

import numpy as np

from .instruments import burst, wood
from .synth import TAU, Signal, clock, fade, harmonics, layer, noise, phase, seeded, silence

# A square wave with its edges rounded off.
HOLLOW = (1, 0.12, 0.28, 0.04, 0.1, 0, 0.035)


@cache
def chip(pitch: float, held: float) -> Signal:
    """A soft console voice. It lets go early, which gives a tune its bounce."""
    t = clock(0.85 * held + 0.04)
    vibrato = 0.02 * np.clip(t - 0.18, 0, 0.3) * np.sin(TAU * 5.6 * t)
    tone = harmonics(pitch * (1 - 0.02 * np.exp(-t / 0.015) + vibrato), HOLLOW)
    return fade(tone * (0.55 + 0.45 * np.exp(-t / 0.12)), 0.005, 0.06)


@cache
def ukulele(pitch: float, held: float) -> Signal:
    t = clock(held + 0.04)
    out = np.zeros(len(t))
    for number in range(1, 11):
        level = np.sin(number * 0.7) / number**1.1
        out += level * np.sin(TAU * number * pitch * t) * np.exp(-t * (4 + 2.5 * number))
    return fade(out, 0.003, 0.06)


@cache
def quack(pitch: float, held: float) -> Signal:
    """A reed behind a beak that opens and shuts."""
    t = clock(held)
    contour = pitch * (1.03 - 0.07 * (t / held) ** 2)
    beak = 750 + 800 * np.sin(np.pi * (t / held) ** 0.6)
    angle, out = phase(contour), silence(held)
    for number in range(1, int(4200 / pitch)):
        frequency = number * contour
        level = 0.08 + 1 / (1 + ((frequency - beak) / 260) ** 2)
        level += 0.3 / (1 + ((frequency - 2500) / 350) ** 2)
        out += level / number**0.4 * np.sin(number * angle)
    return fade(out, 0.012, held / 2.5)


@cache
def shaker(pitch: float, _: float) -> Signal:
    return fade(noise(seeded("shaker"), 0.07, pitch, 7500), 0.012, 0.055)


@cache
def snare(pitch: float, _: float) -> Signal:
    return layer((0, 0.6 * wood(pitch, 0.09)), (0, burst(seeded("snare"), 0.12, 900, 5000)))


def chirp(start: float, end: float, seconds: float) -> Signal:
    """The console voice, sliding from one pitch to another as it dies away."""
    along = clock(seconds) / seconds
    tone = harmonics(start * (end / start) ** along**0.7, HOLLOW)
    return fade(tone * np.exp(-1.5 * along), 0.004, seconds / 2)
