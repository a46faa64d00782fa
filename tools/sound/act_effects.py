"""One-shot effects of the acts, their tests, and the work and losses that they bring."""

from .danger_effects import clang
from .effects import Effect, ratchet, rubble, run
from .instruments import (
    bell,
    burst,
    glide,
    horn,
    marimba,
    metal,
    pad,
    roll,
    swish,
    thump,
    vibraphone,
    wood,
)
from .synth import Rng, Signal, band, fade, hz, layer


def act_begins(_: Rng) -> Signal:
    """A drum, and slow horns that climb to a bare fifth."""
    return layer(
        (0, thump(hz("B2"), 0.7)),
        (0, 0.7 * run(horn, "B2 D3", 0.55, 0.5)),
        (1.1, 0.8 * thump(hz("B2"), 0.7)),
        (1.1, 0.55 * run(horn, "B2 F#3 B3", 0.02, 1.3)),
        (1.1, 0.3 * bell(hz("B4"), 1.8)),
    )


def test_begins(rng: Rng) -> Signal:
    """Drums that quicken under a rising wind, and two blasts on a clashing chord."""
    drums = [(t, (0.4 + 0.5 * t) * thump(hz("B2"), 0.25)) for t in (0, 0.32, 0.56, 0.74, 0.88)]
    return layer(
        *drums,
        (0, 0.4 * swish(rng, 2.2, 200, 1200)),
        (1.0, 0.55 * run(horn, "B2 F#3 G3", 0, 0.2)),
        (1.35, 0.6 * run(horn, "B2 F#3 G3", 0, 0.9)),
    )


def test_passed(_: Rng) -> Signal:
    """The warning's clash comes to rest, and bells answer."""
    return layer(
        (0, 0.5 * run(horn, "D3 A3 G4", 0.01, 0.45)),
        (0.5, 0.55 * run(horn, "D3 A3 F#4", 0.01, 1.1)),
        (0.5, 0.15 * run(pad, "D4 A4", 0, 1.2)),
        (0.6, 0.3 * run(bell, "A4 D5 F#5 A5", 0.14, 1.2)),
    )


def insulate(rng: Rng) -> Signal:
    """Felt is unrolled, stapled and patted flat."""
    staple = layer((0, wood(hz("A5"), 0.03)), (0, burst(rng, 0.04, 900, 3500)))
    return layer(
        (0, 0.7 * swish(rng, 0.4, 250, 1300)),
        *((time, 0.6 * staple) for time in (0.36, 0.5)),
        (0.68, 0.7 * thump(hz("D3"), 0.2)),
    )


def survey(rng: Rng) -> Signal:
    """A thump, which the rock returns duller each time."""
    blow = layer(
        (0, 0.6 * thump(hz("A2"), 0.4)),
        (0, 0.7 * wood(hz("A3"), 0.4)),
        (0, burst(rng, 0.3, 200, 1800)),
    )
    echoes = [(0.45 * i, 0.5**i * fade(band(blow, 60, 1500 / i), 0.015, 0.1)) for i in (1, 2, 3)]
    return layer((0, blow), *echoes)


def revealed(rng: Rng) -> Signal:
    """Stones fall away from a hollow, and something glints."""
    return layer(
        (0, 0.5 * rubble(rng, 7, 0.3, 300, 800)),
        (0.1, 0.3 * swish(rng, 0.9, 200, 700)),
        (0.25, 0.5 * run(vibraphone, "E4 B4 F#5", 0.12, 0.35)),
        (0.6, 0.2 * bell(hz("B5"), 0.8)),
    )


def seam_spent(rng: Rng) -> Signal:
    """A pick rings once, then strikes dead stone."""
    return layer(
        (0, 0.6 * metal(hz("D6"), 0.2)),
        (0.3, wood(hz("B3"), 0.1) + 0.7 * burst(rng, 0.1, 200, 1500)),
        (0.38, 0.25 * rubble(rng, 6, 0.4, 500, 1100)),
        (0.6, 0.6 * run(marimba, "F#4 D4 B3", 0.17, 0.4)),
    )


def douse(rng: Rng) -> Signal:
    """Water is thrown, and hisses away."""
    return layer(
        (0, 0.5 * swish(rng, 0.25, 300, 1400)),
        (0.18, burst(rng, 0.4, 250, 2400)),
        (0.25, 0.5 * fade(burst(rng, 1.6, 1800, 5000), 0.12, 0.4)),
    )


def room_lost(rng: Rng) -> Signal:
    """A girder groans and snaps, and the roof comes down."""
    return layer(
        (0, 0.25 * fade(glide(hz("F#3"), hz("B2"), 0.7), 0.2, 0.15)),
        (0.55, 0.6 * clang(rng, "B3", 0.5)),
        (0.7, 1.2 * roll(rng, 2.2, 800)),
        (0.75, thump(hz("B1"), 0.7)),
        (0.8, 0.45 * rubble(rng, 26, 1.6, 150, 700)),
    )


def switch_thrown(rng: Rng) -> Signal:
    """A great lever creaks and slams home, an arc spits, and the hum rises."""
    sparks = [(0.45 + t, 0.5 * burst(rng, 0.04, 1500, 5000)) for t in rng.uniform(0, 0.5, 9)]
    return layer(
        (0, 0.4 * ratchet(5, 0.07, 300)),
        (0.42, clang(rng, "D3", 0.7)),
        (0.42, 0.7 * thump(hz("D2"), 0.5)),
        *sparks,
        (0.55, 0.45 * fade(glide(hz("D2"), hz("D3"), 2.9), 1.0, 0.8)),
        (0.55, 0.25 * fade(glide(hz("A2"), hz("A4"), 2.9), 1.8, 0.8)),
    )


def choice_made(rng: Rng) -> Signal:
    """A bolt slides home, on a chord that has made up its mind."""
    return layer(
        (0, 0.4 * swish(rng, 0.14, 700, 2600)),
        (0.12, wood(hz("D3"), 0.16) + 0.4 * metal(hz("D5"), 0.16)),
        (0.2, 0.4 * run(vibraphone, "D4 A4 D5", 0.03, 0.3)),
    )


ACT_EFFECTS: dict[str, Effect] = {
    "act_begins": (-11, 1.2, act_begins),
    "test_begins": (-11, 0.9, test_begins),
    "test_passed": (-12, 1.0, test_passed),
    "insulate": (-16, 0.2, insulate),
    "survey": (-12, 1.0, survey),
    "revealed": (-15, 1.0, revealed),
    "seam_spent": (-16, 0.7, seam_spent),
    "douse": (-15, 0.4, douse),
    "room_lost": (-11, 0.9, room_lost),
    "switch_thrown": (-11, 1.0, switch_thrown),
    "choice_made": (-15, 0.5, choice_made),
}
