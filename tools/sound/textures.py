"""Layers for the ambience. Each is exactly one loop long and repeats without a seam."""

from collections.abc import Callable, Iterable

import numpy as np

from .instruments import bubble
from .synth import (
    TAU,
    Rng,
    Signal,
    band,
    clock,
    fade,
    harmonics,
    hz,
    noise,
    phase,
    place,
    reverb,
    silence,
)

LOOP = 8.0
VOWELS = ((730, 1100), (530, 1800), (320, 2100), (500, 850), (340, 800))


def wave(cycles: int, offset: float = 0) -> Signal:
    """Swings between zero and one, a whole number of times a loop."""
    return np.asarray(0.5 - 0.5 * np.cos(TAU * (cycles * clock(LOOP) / LOOP + offset)))


def wander(rng: Rng, fastest: int) -> Signal:
    """An irregular curve between zero and one."""
    curve = np.sum([wave(n, rng.random()) / n**0.5 for n in range(1, fastest + 1)], axis=0)
    return np.asarray((curve - curve.min()) / np.ptp(curve))


def air(rng: Rng, low: float, high: float) -> Signal:
    return noise(rng, LOOP, low, high)


def hum(note: str, levels: Iterable[float]) -> Signal:
    # Rounding to whole cycles closes the loop.
    return harmonics(silence(LOOP) + round(hz(note) * LOOP) / LOOP, levels)


def at(times: Iterable[float], make: Callable[[], Signal]) -> Signal:
    out = silence(LOOP)
    for time in times:
        place(out, time, make())
    return out


def every(gap: float, start: float, make: Callable[[], Signal]) -> Signal:
    return at((start + gap * i for i in range(round(LOOP / gap))), make)


def scatter(rng: Rng, count: int, make: Callable[[], Signal]) -> Signal:
    """Events at uneven times and strengths, with no clump to give the loop away."""
    times = [(i + rng.random()) * LOOP / count for i in range(count)]
    return at(times, lambda: rng.uniform(0.4, 1) * make())


def bubbles(rng: Rng, count: int, low: float, high: float, held: float) -> Signal:
    return scatter(rng, count, lambda: bubble(low * (high / low) ** rng.random(), held))


def room(rng: Rng, dry: Signal, seconds: float, wet: float) -> Signal:
    return dry + wet * reverb(rng, dry, seconds)


def wind(rng: Rng, gust: Signal, notes: str, whistling: float) -> Signal:
    """Air that follows `gust`, and whistles its way up the notes as that rises."""
    out = 0.5 * air(rng, 70, 380) * (0.5 + gust) + 0.22 * air(rng, 500, 1900) * gust**2
    names = notes.split()
    for step, note in enumerate(names):
        share = np.exp(-(((gust - step / (len(names) - 1)) / 0.2) ** 2))
        out += whistling * share * air(rng, 2, 22) * hum(note, [1])
    return out


def thrice(bed: Signal, *events: tuple[float, Signal]) -> Signal:
    """Three loops' length, for what would be a tic if it came in every one."""
    out = np.tile(bed, 3)
    for time, signal in events:
        place(out, time, signal)
    return out


def syllable(rng: Rng, pitch: float, seconds: float) -> Signal:
    contour = pitch * (1 + rng.uniform(-0.2, 0.12) * clock(seconds) / seconds)
    first, second = VOWELS[rng.integers(len(VOWELS))]
    angle, out = phase(contour), silence(seconds)
    for number in range(1, int(2400 / pitch)):
        frequency = number * contour
        level = 0.12 + 1 / (1 + ((frequency - first) / 110) ** 2)
        level += 0.6 / (1 + ((frequency - second) / 150) ** 2)
        out += level / number**0.7 * np.sin(number * angle)
    return fade(out, 0.04, seconds / 2)


def murmur(rng: Rng, pitch: float, phrases: Iterable[float]) -> Signal:
    """Wordless speech, as heard through a wall, from each start time."""
    out = silence(LOOP)
    for time in phrases:
        for index in range(rng.integers(5, 9)):
            seconds = rng.uniform(0.13, 0.3)
            tone = pitch * rng.uniform(0.95, 1.15) * 0.98**index
            place(out, time, rng.uniform(0.5, 1) * syllable(rng, tone, seconds))
            time += 0.9 * seconds
    return band(out, 160, 1400)
