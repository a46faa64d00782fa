"""Signal primitives. Filters and reverb wrap round the buffer, so a loop stays seamless."""

import zlib
from collections.abc import Iterable
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Signal: TypeAlias = NDArray[np.float64]
Rng: TypeAlias = np.random.Generator

RATE = 44100
TAU = 2 * np.pi
# Partials above this are dropped: they tire the ear, and nothing can alias.
HIGHEST_PARTIAL = 9000.0
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}


def seeded(name: str) -> Rng:
    """One stream per name, so editing one sound never changes another."""
    return np.random.default_rng(zlib.crc32(name.encode()))


def hz(note: str) -> float:
    """The frequency of a note such as `F#4`."""
    above_a4 = SEMITONES[note[0]] + ACCIDENTALS[note[1:-1]] + 12 * int(note[-1]) - 57
    return 440 * 2 ** (above_a4 / 12)


def gain(decibels: float) -> float:
    return 10 ** (decibels / 20)


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Signal:
    return np.arange(frames(seconds), dtype=np.float64) / RATE


def silence(seconds: float) -> Signal:
    return np.zeros(frames(seconds))


def fade(signal: Signal, attack: float, release: float) -> Signal:
    """Raised-cosine edges, which start and end at zero."""
    t = np.arange(len(signal)) / RATE
    rise = np.sin(np.minimum(t / attack, 1) * np.pi / 2)
    fall = np.sin(np.minimum(t[::-1] / release, 1) * np.pi / 2)
    return np.asarray(signal * (rise * fall) ** 2)


def phase(frequency: Signal) -> Signal:
    return np.asarray(TAU * np.cumsum(frequency) / RATE)


def harmonics(frequency: Signal, levels: Iterable[float]) -> Signal:
    """A tone that follows a frequency curve, with one level per harmonic."""
    angle, out = phase(frequency), np.zeros(len(frequency))
    for number, level in enumerate(levels, 1):
        if number * frequency.max() < HIGHEST_PARTIAL:
            out += level * np.sin(number * angle)
    return out


def modes(pitch: float, seconds: float, partials: Iterable[tuple[float, float, float]]) -> Signal:
    """A struck body, from (frequency ratio, level, decay time) for each partial."""
    t, out = clock(seconds), silence(seconds)
    for ratio, level, decay in partials:
        if pitch * ratio < HIGHEST_PARTIAL:
            out += level * np.sin(TAU * pitch * ratio * t) * np.exp(-t / decay)
    return out


def band(signal: Signal, low: float, high: float) -> Signal:
    """Butterworth slopes: 12 dB per octave below `low`, 24 above `high`."""
    s = 1j * np.fft.rfftfreq(len(signal), 1 / RATE)
    below, above = s / low, s / high
    response = below**2 / (below**2 + 1.414 * below + 1)
    response /= (above**2 + 0.765 * above + 1) * (above**2 + 1.848 * above + 1)
    return np.fft.irfft(np.fft.rfft(signal) * response, len(signal))


def noise(rng: Rng, seconds: float, low: float, high: float) -> Signal:
    """Band-limited noise with an RMS of one."""
    out = band(rng.standard_normal(frames(seconds)), low, high)
    return out / float(out.std())


def place(track: Signal, at: float, signal: Signal) -> None:
    """Adds a signal to a loop; what runs past the end comes round to the start."""
    start = frames(at) % len(track)
    head = min(len(signal), len(track) - start)
    track[start : start + head] += signal[:head]
    track[: len(signal) - head] += signal[head:]


def layer(*events: tuple[float, Signal]) -> Signal:
    """Sums (start time, signal) pairs into a buffer just long enough."""
    out = np.zeros(max(frames(at) + len(signal) for at, signal in events))
    for at, signal in events:
        place(out, at, signal)
    return out


def reverb(rng: Rng, signal: Signal, seconds: float) -> Signal:
    """The wet part only. It falls 60 dB in `seconds`, the treble sooner, as in a real room."""
    t = clock(seconds)
    impulse = noise(rng, seconds, 220, 1400) * np.exp(-6.9 * t / seconds)
    impulse += 0.8 * noise(rng, seconds, 1400, 5000) * np.exp(-12 * t / seconds)
    impulse = fade(impulse, 0.03, 0.05)
    response = np.fft.rfft(impulse, len(signal))
    wet = np.fft.irfft(np.fft.rfft(signal) * response, len(signal))
    return wet * float(signal.std() / wet.std())
