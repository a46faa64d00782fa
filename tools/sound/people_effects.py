"""One-shot effects of the dwellers' lives, the laws, and the neighbours' fortunes."""

from .effects import Effect, rubble, run
from .instruments import (
    bell,
    burst,
    electric_piano,
    flute,
    horn,
    marimba,
    metal,
    pad,
    plucked,
    swish,
    thump,
    vibraphone,
    wood,
)
from .synth import Rng, Signal, band, fade, hz, layer
from .textures import syllable


def law(rng: Rng) -> Signal:
    """Two raps of a gavel, and a suspended chord that resolves."""
    rap = layer((0, wood(hz("A4"), 0.09)), (0, 0.6 * wood(hz("D4"), 0.14)))
    gavel = layer((0, rap), (0, 0.6 * burst(rng, 0.03, 600, 3000)))
    return layer(
        (0, 0.8 * gavel),
        (0.19, gavel),
        (0.42, 0.35 * run(horn, "D3 A3 E4", 0.01, 0.2)),
        (0.7, 0.4 * run(horn, "D3 A3 F#4", 0.01, 0.6)),
    )


def breaking_point(rng: Rng) -> Signal:
    """A tin bowl is flung and bounces, and two notes grate a semitone apart."""
    bounces = [
        (0.52 - 0.5 * 0.68**i, 0.7 * 0.8**i * metal(rng.uniform(620, 900), 0.16)) for i in range(7)
    ]
    return layer(
        (0, 0.6 * thump(hz("D3"), 0.16)),
        (0.02, 0.7 * burst(rng, 0.1, 400, 3000)),
        *bounces,
        (0.05, 0.35 * rubble(rng, 8, 0.45, 300, 1000)),
        (0.42, 0.4 * run(electric_piano, "B3 C4", 0.05, 0.7)),
    )


def high_point(_: Rng) -> Signal:
    """A quick skip upward, and a sparkle on top."""
    return layer(
        (0, 0.6 * run(plucked, "A4 D5 F#5 E5", 0.07, 0.05)),
        (0.3, 0.7 * marimba(hz("A5"), 0.4)),
        (0.32, 0.3 * run(bell, "D6 F#6 A6", 0.06, 0.7)),
    )


def achievement(_: Rng) -> Signal:
    """A medal clinks, two horns step up, and bells ring over them."""
    return layer(
        (0, 0.35 * metal(hz("A6"), 0.15)),
        (0.06, 0.4 * run(horn, "A3 E4", 0, 0.1)),
        (0.24, 0.4 * run(horn, "D4 F#4 A4", 0, 0.45)),
        (0.26, 0.35 * run(bell, "A5 D6 F#6 A6", 0.07, 0.8)),
    )


def funeral(_: Rng) -> Signal:
    """A bell tolls twice, and a low horn walks down to rest."""
    toll = layer((0, bell(hz("B3"), 2.0)), (0, 0.35 * run(bell, "B2 D4 F#4", 0, 1.6)))
    return layer(
        (0, toll),
        (0.6, 0.8 * run(horn, "F#3 E3 D3", 0.5, 0.45)),
        (2.1, 0.7 * toll),
        (2.1, 0.7 * horn(hz("B2"), 1.4)),
        (1.9, 0.12 * pad(hz("F#3"), 1.3)),
    )


def demand(rng: Rng) -> Signal:
    """A crowd mutters behind a door, and a fist strikes it three times."""
    voices = [
        (0.2 * i + rng.uniform(0, 0.18), syllable(rng, pitch * rng.uniform(0.92, 1.12), 0.26))
        for pitch in (98, 112, 128, 147, 185, 215)
        for i in range(10)
    ]
    crowd = fade(band(layer(*voices), 160, 1400), 0.4, 1.1)
    fist = layer(
        (0, wood(hz("F#3"), 0.22)),
        (0, 0.6 * thump(hz("B2"), 0.2)),
        (0, burst(rng, 0.05, 300, 1800)),
    )
    return layer((0, 0.2 / float(crowd.std()) * crowd), *((t, fist) for t in (1.1, 1.42, 1.74)))


def pact(rng: Rng) -> Signal:
    """Paper slides, a stamp comes down, and a fifth swells."""
    stamp = layer((0, wood(hz("A3"), 0.12)), (0, burst(rng, 0.06, 300, 1800)))
    return layer(
        (0, 0.25 * swish(rng, 0.18, 900, 3000)),
        (0.18, stamp),
        (0.18, 0.6 * thump(hz("D3"), 0.2)),
        (0.34, 0.6 * run(vibraphone, "D4 A4", 0.03, 0.6)),
        (0.3, 0.35 * run(pad, "D3 A3", 0, 0.7)),
    )


def neighbour_fell(rng: Rng) -> Signal:
    """A tune sinks on the wind from across the valley, and the hills return it."""
    tune = layer((0, run(flute, "B4 A4 F#4 D4", 0.36, 0.3)), (1.44, horn(hz("B3"), 0.9)))
    far = band(tune, 200, 900)
    return layer((0, 0.3 * swish(rng, 2.8, 200, 800)), (0.15, far), (0.42, 0.25 * far))


PEOPLE_EFFECTS: dict[str, Effect] = {
    "law": (-12, 0.7, law),
    "breaking_point": (-12, 0.5, breaking_point),
    "high_point": (-16, 0.7, high_point),
    "achievement": (-13, 0.8, achievement),
    "funeral": (-11, 1.2, funeral),
    "demand": (-11, 0.6, demand),
    "wish": (-20, 0.8, lambda _: run(bell, "E5 B5", 0.2, 0.9)),
    "pact": (-13, 0.7, pact),
    "neighbour_fell": (-17, 1.8, neighbour_fell),
}
