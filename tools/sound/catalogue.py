"""Every file to make, its level, and the limits it must meet once decoded."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np

from . import measure, menu_score, opening_score, ruins_score, vault_score, victory_score
from .act_effects import ACT_EFFECTS
from .ambience import AMBIENCE
from .campaign_effects import CAMPAIGN_EFFECTS
from .danger_effects import DANGER_EFFECTS
from .effects import EFFECTS, finish
from .incidents import INCIDENTS
from .ordeals import ORDEALS
from .people_effects import PEOPLE_EFFECTS
from .ruins_effects import RUINS_EFFECTS
from .site_rooms import SITE_ROOMS
from .site_storms import SITE_STORMS
from .synth import RATE, Rng, Signal, band, gain
from .weather import WEATHER
from .winter_rooms import WINTER_ROOMS

MUSIC_PEAK = -10
# The ruins are played by ear, so their music keeps under the effects.
DRONE_PEAK = -15


@dataclass(frozen=True)
class Shelf:
    """A folder of the repository, and the bytes that the sounds under it may take."""

    folder: str
    budget: int

    @property
    def path(self) -> Path:
        return Path(__file__).resolve().parents[2] / self.folder


GAME = Shelf("godot/audio", 8_500_000)


@dataclass(frozen=True)
class Kind:
    folder: str
    channels: int
    seconds: tuple[float, float]
    ceiling: float
    loops: bool
    compression: float
    # In dB(A), for loops that must match each other.
    loudness: float | None = None
    shelf: Shelf = GAME


MUSIC = Kind("music", 2, (125, 240), -9, loops=True, compression=0.7)
DRONE = Kind("music", 2, (45, 90), -12, loops=True, compression=0.9)
PIECE = Kind("music", 2, (20, 60), -9, loops=False, compression=0.7)
SFX = Kind("sfx", 1, (0.03, 5), -9, loops=False, compression=0.5)
ROOM = Kind("ambience", 1, (6, 10), -15, loops=True, compression=0.7, loudness=-40)
INCIDENT = Kind("ambience/incidents", 1, (6, 10), -10, loops=True, compression=0.7, loudness=-35)
STORM = Kind("ambience/weather", 1, (6, 25), -12, loops=True, compression=0.7, loudness=-38)


@dataclass(frozen=True)
class Sound:
    kind: Kind
    name: str
    render: Callable[[Rng], Signal]

    @property
    def key(self) -> str:
        return f"{self.kind.folder}/{self.name}"

    @property
    def path(self) -> Path:
        return self.kind.shelf.path / f"{self.key}.ogg"


def at_peak(level: float, signal: Signal) -> Signal:
    return signal * gain(level - measure.peak(signal))


def music(compose: Callable[[Rng], Signal], rng: Rng) -> Signal:
    return at_peak(MUSIC_PEAK, compose(rng))


def effect(level: float, tail: float, make: Callable[[Rng], Signal], rng: Rng) -> Signal:
    return at_peak(level, finish(rng, make(rng), tail))


def ambience(loudness: float, make: Callable[[Rng], Signal], rng: Rng) -> Signal:
    signal = band(make(rng), 45, 6000)
    return signal * gain(loudness - measure.loudness(signal))


def sounds() -> Iterator[Sound]:
    yield Sound(MUSIC, "menu", partial(music, menu_score.compose))
    yield Sound(MUSIC, "vault", partial(music, vault_score.compose))
    yield Sound(PIECE, "opening", partial(music, opening_score.compose))
    yield Sound(PIECE, "victory", partial(music, victory_score.compose))
    yield Sound(DRONE, "ruins", lambda rng: at_peak(DRONE_PEAK, ruins_score.compose(rng)))
    effects = EFFECTS | DANGER_EFFECTS | CAMPAIGN_EFFECTS | RUINS_EFFECTS | ACT_EFFECTS
    for name, (level, tail, recipe) in (effects | PEOPLE_EFFECTS).items():
        yield Sound(SFX, name, partial(effect, level, tail, recipe))
    rooms, storms = AMBIENCE + WINTER_ROOMS + SITE_ROOMS, WEATHER + ORDEALS + SITE_STORMS
    for kind, loops in (ROOM, rooms), (INCIDENT, INCIDENTS), (STORM, storms):
        assert kind.loudness is not None
        for make in loops:
            yield Sound(kind, make.__name__, partial(ambience, kind.loudness, make))


def faults(kind: Kind, rendered: Signal, decoded: Signal) -> list[str]:
    """Names each check that the decoded file fails."""
    shortest, longest = kind.seconds
    passed = {
        "channels": decoded.ndim == kind.channels,
        "length": len(decoded) == len(rendered) and shortest <= len(decoded) / RATE <= longest,
        "peak": -40 < measure.peak(decoded) <= kind.ceiling,
        "DC offset": measure.offset(decoded) < 0.0005,
    }
    if kind.loops:
        passed["click at the seam"] = measure.seam(decoded) < 2
        passed["gap at the seam"] = measure.seam_level(decoded) > -20
    else:
        passed["hard edge"] = bool(np.abs(decoded[[0, -1]]).max() < 0.003)
    if kind.loudness is not None:
        passed["loudness"] = abs(measure.loudness(decoded) - kind.loudness) < 1
    return [name for name, good in passed.items() if not good]
