"""The effects of Meadow Dash. Those heard over its music are in G major, like it."""

from .effects import Effect, run
from .instruments import bass, bell, bubble, burst, marimba, swish, thump, wood
from .synth import Rng, Signal, hz, layer
from .toy_instruments import chip, chirp, quack, snare, ukulele


def land(rng: Rng) -> Signal:
    """Webbed feet on grass."""
    return layer((0, thump(hz("G3"), 0.08)), (0, 0.8 * burst(rng, 0.07, 500, 2400)))


def dash(rng: Rng) -> Signal:
    gusts = [(0.035 * i, swish(rng, 0.13, 450 * 1.6**i, 1100 * 1.6**i)) for i in range(3)]
    return layer((0, 0.3 * chirp(hz("G3"), hz("D5"), 0.16)), *gusts)


def coin(_: Rng) -> Signal:
    return layer((0, 0.7 * run(marimba, "G5 B5", 0.035, 0.09)), (0.07, bell(hz("D6"), 0.2)))


def firefly(rng: Rng) -> Signal:
    return layer(
        (0, run(bell, "D5 A5 G5 D6 B5 G6", 0.05, 0.4)),
        (0.05, 0.1 * swish(rng, 0.4, 3500, 6500)),
    )


def stomp(rng: Rng) -> Signal:
    """A squash, and the bounce off it."""
    return layer(
        (0, 0.8 * thump(hz("D3"), 0.12)),
        (0, 0.5 * burst(rng, 0.05, 400, 2000)),
        (0.04, bubble(hz("B4"), 0.16)),
    )


def hurt(_: Rng) -> Signal:
    return layer(
        (0, 0.8 * thump(hz("B2"), 0.12)),
        (0, quack(hz("B4"), 0.12)),
        (0.12, 0.8 * quack(hz("E4"), 0.2)),
    )


def flag(_: Rng) -> Signal:
    return layer(
        (0, run(chip, "D5 G5 E5 A5", 0.11, 0.11)),
        (0.44, chip(hz("B5"), 0.55)),
        (0.44, 0.5 * run(ukulele, "G3 D4 G4 B4", 0.018, 0.6)),
        (0.55, 0.3 * run(bell, "D6 G6", 0.11, 0.6)),
    )


def lose(_: Rng) -> Signal:
    """The tune's first leap sinks instead, and the duckling has the last word."""
    return layer(
        (0, run(chip, "G5 Eb5 C5", 0.24, 0.24)),
        (0, 0.4 * run(ukulele, "C4 Eb4 G4", 0.02, 0.6)),
        (0.78, chip(hz("B4"), 0.55)),
        (0.78, 0.4 * run(ukulele, "G3 D4 G4", 0.03, 0.7)),
        (1.4, 0.6 * quack(hz("D4"), 0.28)),
    )


def win(_: Rng) -> Signal:
    """The tune's first leap, three times and each higher, then home."""
    steps = (
        ("B4 D5 G5", "G2", "B3 D4 G4"),
        ("C5 E5 A5", "C3", "C4 E4 A4"),
        ("D5 F#5 A5", "D3", "D4 F#4 A4"),
    )
    events = []
    for index, (leap, root, chord) in enumerate(steps):
        at = 0.52 * index
        events += [
            (at, run(chip, leap, 0.13, 0.14)),
            (at, 0.5 * bass(hz(root), 0.3)),
            (at + 0.26, 0.35 * run(ukulele, chord, 0.015, 0.2)),
            (at + 0.26, 0.4 * snare(hz("G3"), 0)),
        ]
    return layer(
        *events,
        (1.56, 0.6 * run(chip, "G5 B5", 0, 1.0)),
        (1.56, 0.5 * bass(hz("G2"), 1.0)),
        (1.56, 0.35 * run(ukulele, "G3 D4 G4 B4", 0.02, 1.0)),
        (1.75, 0.25 * run(bell, "G5 B5 D6 E6 G6", 0.09, 0.8)),
        (2.6, 0.45 * run(quack, "D4 G4", 0.2, 0.16)),
    )


def button(_: Rng) -> Signal:
    return layer((0, 0.5 * wood(hz("G5"), 0.03)), (0, bubble(hz("D5"), 0.07)))


MEADOW_EFFECTS: dict[str, Effect] = {
    "jump": (-21, 0, lambda _: chirp(hz("D4"), hz("E5"), 0.13)),
    "land": (-21, 0, land),
    "dash": (-19, 0, dash),
    "coin": (-19, 0.1, coin),
    "firefly": (-15, 0.5, firefly),
    "stomp": (-14, 0.1, stomp),
    "hurt": (-12, 0.15, hurt),
    "flag": (-12, 0.5, flag),
    "lose": (-13, 0.5, lose),
    "win": (-11, 0.6, win),
    "button": (-21, 0, button),
}
