"""The files to make for the terminal's cartridges, with their levels and limits."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from . import meadow_score, measure, sky_score
from .catalogue import SFX, Kind, Shelf, Sound, effect
from .effects import run
from .instruments import marimba
from .meadow_effects import MEADOW_EFFECTS
from .sky_effects import SKY_EFFECTS
from .synth import Rng, Signal, gain

CARTRIDGES = Shelf("godot/cartridges", 900_000)
EXAMPLE = Shelf("rust/arcade/example", 6_000)

# In dB(A), between the menu's music and the vault's.
LOUDNESS = -31

LOOP = Kind("", 2, (30, 60), -9, loops=True, compression=0.9, loudness=LOUDNESS, shelf=CARTRIDGES)
MEADOW = replace(LOOP, folder="meadow-dash/sounds")
SKY = replace(LOOP, folder="sky-angel/sounds")


def music(compose: Callable[[Rng], Signal], rng: Rng) -> Signal:
    signal = compose(rng)
    return signal * gain(LOUDNESS - measure.loudness(signal))


def sounds() -> Iterator[Sound]:
    yield Sound(MEADOW, "music", partial(music, meadow_score.compose))
    yield Sound(SKY, "background", partial(music, sky_score.compose))
    for loop, effects in (MEADOW, MEADOW_EFFECTS), (SKY, SKY_EFFECTS):
        kind = replace(SFX, folder=loop.folder, shelf=CARTRIDGES)
        for name, (level, tail, recipe) in effects.items():
            yield Sound(kind, name, partial(effect, level, tail, recipe))
    blip = partial(effect, -18, 0, lambda _: run(marimba, "E5 B5", 0.05, 0.14))
    yield Sound(replace(SFX, folder="sounds", shelf=EXAMPLE), "catch", blip)
