"""Pitched instruments, as (frequency, seconds held) to signal, and small noises.

Notes are cached, so callers must not change them in place.
"""

from collections.abc import Callable
from functools import cache
from typing import TypeAlias

import numpy as np

from .synth import TAU, Rng, Signal, clock, fade, harmonics, modes, noise, phase, seeded

Instrument: TypeAlias = Callable[[float, float], Signal]


@cache
def electric_piano(pitch: float, held: float) -> Signal:
    t = clock(held + 0.3)
    angle = TAU * pitch * t
    # Deep modulation is a warm bark low down and a shriek higher up.
    depth = min(1.0, 400 / pitch) * (0.5 + 1.2 * np.exp(-t / 0.45))
    body = np.sin(angle + depth * np.sin(angle)) * np.exp(-t / 1.7)
    tine = modes(pitch, held + 0.3, [(7, 0.05, 0.09), (4, 0.06, 0.3)])
    return fade(body + tine, 0.005, 0.3)


@cache
def vibraphone(pitch: float, held: float) -> Signal:
    seconds = held + 0.6
    bar = modes(pitch, seconds, [(1, 1, 1.3), (2, 0.04, 0.6), (4, 0.2, 0.3), (10, 0.03, 0.05)])
    return fade(bar * (1 + 0.16 * np.cos(TAU * 4.2 * clock(seconds))), 0.004, 0.6)


@cache
def plucked(pitch: float, held: float) -> Signal:
    """A nylon string: plucked off centre, slightly stiff, losing its treble first."""
    partials = [
        (n * (1 + 2e-5 * n * n), np.sin(n * 0.6) / n**1.35, 1.3 / (1 + (n - 1) * pitch / 520))
        for n in range(1, 17)
    ]
    return fade(1.4 * modes(pitch, held + 0.3, partials), 0.004, 0.3)


@cache
def bass(pitch: float, held: float) -> Signal:
    # The overtones carry the line on speakers too small for the fundamental.
    partials = [(1, 1, 1.5), (2, 0.55, 0.9), (3, 0.25, 0.5), (4, 0.1, 0.3), (5, 0.05, 0.15)]
    return fade(modes(pitch, held + 0.08, partials), 0.012, 0.14)


@cache
def pad(pitch: float, held: float) -> Signal:
    rng, t = seeded(f"pad {pitch:.0f}"), clock(held + 0.6)
    out = np.zeros(len(t))
    levels = [1 / n / (1 + (n * pitch / 1500) ** 2) for n in range(1, 11)]
    # Weak outer voices shimmer against the centre one without cancelling it.
    for detune, level in (0.9968, 0.35), (1.0, 1.0), (1.0037, 0.35):
        drift = 0.001 * np.sin(TAU * (rng.uniform(0.2, 0.5) * t + rng.random()))
        out += level * harmonics(pitch * (detune + drift), levels)
    return fade(0.6 * out, min(0.8, held / 2), 0.9)


@cache
def flute(pitch: float, held: float) -> Signal:
    rng, seconds = seeded(f"flute {pitch:.0f}"), held + 0.12
    t = clock(seconds)
    vibrato = np.clip(t - 0.3, 0, 0.6) * np.sin(TAU * 4.8 * t)
    tone = harmonics(pitch * (1 + 0.006 * vibrato), [1, 0.28, 0.16, 0.04, 0.02])
    breath = 0.014 * noise(rng, seconds, pitch, 3000)
    swell = (0.8 + 0.2 * np.sin(np.pi * t / seconds) + 0.08 * vibrato) * np.exp(-t / 5)
    return fade((tone + breath) * swell, 0.08, 0.2)


@cache
def horn(pitch: float, held: float) -> Signal:
    """Soft brass: it scoops up to the note, and brightens as it swells."""
    t = clock(held + 0.12)
    breath = fade(np.exp(-t / 4), 0.07, 0.16)
    angle = phase(pitch * (1 - 0.03 * np.exp(-t / 0.04) + 0.002 * np.sin(TAU * 5 * t)))
    out = np.zeros(len(t))
    for number in range(1, 11):
        level = 1 / number**0.6 / (1 + (number * pitch / 1000) ** 3)
        out += level * breath ** (1 + number / 3) * np.sin(number * angle)
    return 0.6 * out


@cache
def marimba(pitch: float, held: float) -> Signal:
    partials = [(1, 1, held / 3.5), (2, 0.1, held / 6), (4, 0.2, held / 12)]
    return fade(modes(pitch, held, partials), 0.003, held / 2)


@cache
def bell(pitch: float, held: float) -> Signal:
    partials = [(1, 1, held / 3.5), (2.003, 0.3, held / 5), (3, 0.12, held / 8), (5.4, 0.03, 0.05)]
    return fade(modes(pitch, held, partials), 0.004, held / 2)


@cache
def wood(pitch: float, held: float) -> Signal:
    partials = [(1, 1, held / 5), (1.59, 0.5, held / 8), (2.7, 0.35, held / 12), (4.3, 0.15, 0.005)]
    return fade(modes(pitch, held, partials), 0.0015, held / 2)


@cache
def metal(pitch: float, held: float) -> Signal:
    partials = [(1, 1, held / 4), (1.51, 0.4, held / 6), (2.76, 0.3, held / 9), (4.1, 0.1, 0.015)]
    return fade(modes(pitch, held, partials), 0.002, held / 2)


@cache
def thump(pitch: float, held: float) -> Signal:
    t = clock(held)
    tone = harmonics(pitch * (1 + 0.7 * np.exp(-t / 0.018)), [1, 0.3, 0.1])
    return fade(tone * np.exp(-4.5 * t / held), 0.004, held / 2)


def bubble(pitch: float, held: float) -> Signal:
    t = clock(held)
    tone = harmonics(pitch * (1 + 0.6 * t / held), [1])
    return fade(tone * np.exp(-4 * t / held), 0.002, held / 3)


def glide(start: float, end: float, seconds: float) -> Signal:
    """A motor-like tone that settles on `end`, with no envelope of its own."""
    travel = np.sin(np.minimum(1.3 * clock(seconds) / seconds, 1) * np.pi / 2)
    return harmonics(start * (end / start) ** travel, [1, 0.5, 0.3, 0.14, 0.07, 0.03])


def burst(rng: Rng, seconds: float, low: float, high: float) -> Signal:
    decay = np.exp(-5 * clock(seconds) / seconds)
    return fade(0.4 * noise(rng, seconds, low, high) * decay, min(0.004, seconds / 5), seconds / 3)


def swish(rng: Rng, seconds: float, low: float, high: float) -> Signal:
    return fade(0.35 * noise(rng, seconds, low, high), seconds * 0.4, seconds * 0.6)


def roll(rng: Rng, seconds: float, high: float) -> Signal:
    """Thunder, or rock that shifts: low noise in uneven swells that die away."""
    swells = np.abs(noise(rng, seconds, 1, 5)) + 0.5
    decay = np.exp(-3 * clock(seconds) / seconds)
    return fade(0.3 * noise(rng, seconds, 60, high) * swells * decay, seconds / 20, seconds / 2)
