"""One-shot effects. Their notes are D major pentatonic, which sits on both pieces."""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np

from .instruments import (
    Instrument,
    bell,
    burst,
    electric_piano,
    flute,
    glide,
    marimba,
    metal,
    pad,
    plucked,
    swish,
    thump,
    vibraphone,
    wood,
)
from .synth import Rng, Signal, band, fade, hz, layer, reverb, silence

# Peak in dBFS, reverb tail in seconds, and the recipe.
Effect: TypeAlias = tuple[float, float, Callable[[Rng], Signal]]


def run(instrument: Instrument, notes: str, gap: float, held: float) -> Signal:
    """Notes one after another, `gap` seconds apart."""
    return layer(*((i * gap, instrument(hz(note), held)) for i, note in enumerate(notes.split())))


def rubble(rng: Rng, count: int, seconds: float, low: float, high: float) -> Signal:
    """Pieces that land, the later the lighter."""
    times = rng.uniform(0, seconds, count)
    return layer(
        *((t, (1 - 0.8 * t / seconds) * wood(rng.uniform(low, high), 0.08)) for t in times)
    )


def ratchet(count: int, gap: float, pitch: float) -> Signal:
    return layer(*((i * gap, wood(pitch * (1 + 0.02 * i), 0.035)) for i in range(count)))


def finish(rng: Rng, dry: Signal, tail: float) -> Signal:
    # The padding keeps the reverb and the filter from wrapping round to the start.
    out = np.concatenate([dry, silence(tail + 0.03)])
    if tail:
        out += 0.22 * reverb(rng, out, tail)
    out = band(out, 55, 7000)
    audible = np.flatnonzero(np.abs(out) > 0.002 * np.abs(out).max())
    return np.concatenate([fade(out[: audible[-1]], 0.001, 0.015), silence(0.02)])


def build(rng: Rng) -> Signal:
    return layer(
        (0, 0.6 * wood(hz("A3"), 0.12)),
        (0.11, 0.7 * wood(hz("D4"), 0.12)),
        (0.24, 0.8 * thump(hz("D3"), 0.25)),
        (0.24, 0.4 * burst(rng, 0.15, 300, 2200)),
        (0.26, 0.35 * run(marimba, "D5 A5", 0.015, 0.5)),
    )


def demolish(rng: Rng) -> Signal:
    pieces = [
        (at, (0.55 - 0.65 * at) * wood(rng.uniform(180, 620), 0.08))
        for at in rng.uniform(0.06, 0.7, 15)
    ]
    return layer((0, 0.8 * thump(hz("B2"), 0.4)), (0, burst(rng, 0.9, 120, 1300)), *pieces)


def merge(rng: Rng) -> Signal:
    """Two tones slide into one, then latch."""
    slide = glide(hz("A3"), hz("D4"), 0.32) + glide(hz("F#4"), hz("D4"), 0.32)
    return layer(
        (0, 0.2 * fade(slide, 0.12, 0.1)),
        (0, 0.2 * swish(rng, 0.3, 300, 1500)),
        (0.27, 0.5 * wood(hz("D4"), 0.1)),
        (0.28, 0.4 * run(electric_piano, "D4 A4", 0.01, 0.2)),
    )


def rush(rng: Rng) -> Signal:
    """A ratchet that gathers speed over a rising motor."""
    teeth = [(0.75 * (i / 9) ** 0.7, 0.4 * wood(440 + 35 * i, 0.05)) for i in range(9)]
    return layer(
        (0, 0.35 * fade(glide(hz("A2"), hz("A4"), 0.85), 0.4, 0.2)),
        (0.3, 0.25 * swish(rng, 0.6, 700, 2800)),
        (0.74, 0.6 * marimba(hz("A5"), 0.3)),
        *teeth,
    )


def breakdown(rng: Rng) -> Signal:
    """A clank, escaping steam and a few last coughs."""
    coughs = [(0.2 + 0.11 * i**1.4, 0.6 * 0.75**i * thump(150 - 14 * i, 0.15)) for i in range(4)]
    return layer(
        (0, 0.7 * metal(hz("B3"), 0.5)),
        (0, 0.6 * burst(rng, 0.2, 200, 2500)),
        (0.13, 0.5 * metal(hz("E3"), 0.6)),
        (0.15, 0.25 * swish(rng, 1.0, 1200, 3600)),
        *coughs,
    )


def knock(rng: Rng) -> Signal:
    def rap() -> Signal:
        door = wood(hz("A3"), 0.26) + 0.6 * metal(hz("D4"), 0.26)
        return layer((0, door), (0, burst(rng, 0.04, 400, 2000)))

    return layer((0, rap()), (0.21, 0.8 * rap()), (0.41, rap()))


def unlock(rng: Rng) -> Signal:
    return layer(
        (0, 0.8 * burst(rng, 0.03, 800, 3000)),
        (0.07, 0.6 * wood(hz("A4"), 0.07)),
        (0.16, 0.5 * run(bell, "A4 E5 A5 B5 E6", 0.07, 0.9)),
    )


def defeat(_: Rng) -> Signal:
    """The menu's first three notes, an octave down, over a last chord."""
    return layer(
        (0, run(electric_piano, "F#4 E4", 0.6, 0.5)),
        (1.2, electric_piano(hz("B3"), 2.0)),
        (1.0, 0.25 * run(pad, "B2 F#3 D4", 0.05, 2.0)),
    )


def power_down(rng: Rng) -> Signal:
    return layer(
        (0, 0.7 * thump(hz("A2"), 0.18)),
        (0, 0.5 * burst(rng, 0.05, 400, 2500)),
        (0, 0.6 * fade(glide(hz("D4"), hz("D2"), 1.4), 0.04, 1.1)),
    )


def power_up(rng: Rng) -> Signal:
    return layer(
        (0, 0.6 * burst(rng, 0.05, 400, 2500)),
        (0, 0.5 * fade(glide(hz("D2"), hz("D4"), 1.2), 0.6, 0.4)),
        (0.85, 0.35 * run(bell, "A4 D5", 0.09, 0.7)),
    )


def hatch(rng: Rng, notes: str, low: float) -> Signal:
    air = 0.25 * swish(rng, 0.15, low, 3 * low)
    return layer((0, air), (0.01, run(marimba, notes, 0.06, 0.17)))


EFFECTS: dict[str, Effect] = {
    "click": (-22, 0, lambda _: wood(hz("A5"), 0.045)),
    "focus": (-29, 0, lambda _: marimba(hz("D6"), 0.04)),
    "open": (-17, 0.2, lambda rng: hatch(rng, "A4 E5", 800)),
    "close": (-17, 0.2, lambda rng: hatch(rng, "A4 D4", 400)),
    "refuse": (-14, 0.15, lambda _: run(marimba, "B3 B3", 0.12, 0.16)),
    "select": (-24, 0.15, lambda _: marimba(hz("F#5"), 0.15)),
    "build": (-11, 0.4, build),
    "demolish": (-11, 0.5, demolish),
    "merge": (-15, 0.4, merge),
    "upgrade": (-12, 0.7, lambda _: run(electric_piano, "D4 A4 D5 E5 F#5", 0.075, 0.25)),
    "undo": (-18, 0.2, lambda _: run(marimba, "B4 E5", 0.09, 0.18)[::-1]),
    "assign": (-17, 0.25, lambda _: run(plucked, "A4 D5", 0.08, 0.04)),
    "rush": (-14, 0.3, rush),
    "breakdown": (-11, 0.5, breakdown),
    "alert": (-14, 0.6, lambda _: run(bell, "B5 F#5", 0.16, 0.6)),
    "alarm": (-14, 0.5, lambda _: run(flute, "E5 B4 E5 B4 E5 B4", 0.22, 0.16)),
    "knock": (-11, 0.6, knock),
    "hire": (-12, 0.5, lambda _: run(plucked, "D3 A3 D4 F#4 B4", 0.045, 0.55)),
    "unlock": (-14, 0.8, unlock),
    "birth": (-16, 1.0, lambda _: run(bell, "D5 F#5 A5 B5 A5 D6", 0.17, 0.8)),
    "death": (-13, 1.2, lambda _: run(bell, "F#4 B3", 0.55, 2.0)),
    "defeat": (-11, 1.6, defeat),
    "power_down": (-12, 0.4, power_down),
    "power_up": (-13, 0.5, power_up),
    "lift_stop": (
        -23,
        0.3,
        lambda _: layer((0, 0.7 * thump(hz("A2"), 0.12)), (0.06, bell(hz("A5"), 0.55))),
    ),
    "step_done": (-14, 0.6, lambda _: run(vibraphone, "F#5 E5 A5", 0.11, 0.08)),
}
