"""One-shot effects of incidents and upkeep. `NAME/ID` is played for that id in place of `NAME`."""

from .effects import Effect, ratchet, rubble, run
from .instruments import (
    bell,
    burst,
    electric_piano,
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
from .synth import Rng, Signal, fade, hz, layer


def clang(rng: Rng, note: str, held: float) -> Signal:
    """A blow on heavy steel."""
    return layer(
        (0, 0.4 * thump(hz(note) / 2, 0.25)),
        (0, 0.6 * metal(hz(note), held)),
        (0, 0.6 * metal(hz(note) * 2.37, 0.8 * held)),
        (0, 0.7 * burst(rng, 0.09, 250, 2400)),
    )


def incident(_: Rng) -> Signal:
    """Three low whoops of a siren, over a gong."""
    whoop = fade(glide(hz("B3"), hz("F#4"), 0.48), 0.1, 0.14)
    return layer((0, 0.7 * metal(hz("B3"), 1.4)), (0.05, whoop), (0.6, whoop), (1.15, 0.8 * whoop))


def war_horn(rng: Rng) -> Signal:
    """A horn calls twice from the hills, over a drum."""
    drum = layer((0, thump(hz("B2"), 0.35)), (0, 0.4 * burst(rng, 0.1, 150, 900)))
    return layer(
        (0, horn(hz("B2"), 0.4)),
        (0.42, horn(hz("F#3"), 0.75)),
        (1.35, horn(hz("B2"), 0.22)),
        (1.6, horn(hz("F#3"), 1.1)),
        (1.6, 0.5 * horn(hz("B3"), 1.1)),
        *((time, 0.7 * drum) for time in (0, 1.35, 1.6)),
    )


def spread(rng: Rng) -> Signal:
    """A rush of air, and one short whoop."""
    whoop = fade(glide(hz("D4"), hz("F#4"), 0.3), 0.08, 0.12)
    return layer((0, swish(rng, 0.55, 200, 1500)), (0.2, 0.4 * whoop))


def quelled(rng: Rng) -> Signal:
    return layer((0, 0.5 * burst(rng, 0.6, 900, 3000)), (0.12, run(marimba, "A4 D5", 0.1, 0.3)))


def beaten(_: Rng) -> Signal:
    return layer(
        (0, run(horn, "A3 D4 E4", 0.15, 0.1)),
        (0.45, 0.6 * run(horn, "D4 F#4 A4", 0.01, 0.7)),
        (0.45, 0.7 * thump(hz("D3"), 0.3)),
        (0.47, 0.3 * bell(hz("D6"), 1.0)),
    )


def endured(_: Rng) -> Signal:
    """Down to an open fifth: it is over, and nothing was won."""
    return layer(
        (0, run(electric_piano, "A4 F#4 E4", 0.26, 0.2)),
        (0.85, 0.6 * run(electric_piano, "B2 B3 F#4", 0.03, 0.9)),
    )


def hit(rng: Rng) -> Signal:
    return layer(
        (0, thump(hz("D3"), 0.12)),
        (0, 0.5 * wood(hz("E4"), 0.06)),
        (0, 1.2 * burst(rng, 0.08, 300, 1800)),
    )


def door_broken(rng: Rng) -> Signal:
    """A last blow, a groaning hinge, and the leaf comes down."""
    return layer(
        (0, clang(rng, "F#3", 0.6)),
        (0.1, 0.25 * fade(glide(hz("A3"), hz("B2"), 0.65), 0.2, 0.2)),
        (0.7, 1.1 * clang(rng, "D3", 1.2)),
        (0.7, roll(rng, 1.3, 900)),
        (0.8, 0.3 * rubble(rng, 12, 0.9, 300, 1100)),
    )


def seal(rng: Rng) -> Signal:
    """A bulkhead slides, slams and hisses tight."""
    return layer(
        (0, 0.25 * fade(glide(hz("A3"), hz("D3"), 0.4), 0.08, 0.06)),
        (0, 0.4 * swish(rng, 0.4, 200, 1100)),
        (0.36, clang(rng, "D3", 0.4)),
        (0.5, 0.4 * burst(rng, 0.6, 1200, 3200)),
    )


def unseal(rng: Rng) -> Signal:
    return layer(
        (0, 0.7 * wood(hz("A3"), 0.12)),
        (0.04, 0.5 * burst(rng, 0.5, 1000, 3000)),
        (0.2, 0.25 * fade(glide(hz("D3"), hz("A3"), 0.5), 0.12, 0.2)),
    )


def service(_: Rng) -> Signal:
    """Two pulls of a spanner, and a tap."""
    pull = 0.6 * ratchet(5, 0.04, 700)
    return layer((0, pull), (0.3, pull), (0.62, 0.6 * metal(hz("A5"), 0.4)))


def reinforce(rng: Rng) -> Signal:
    """Three rivets, and a bolt shot home."""
    rivets = [(0.16 * i, 0.6 * metal(hz(n), 0.2)) for i, n in enumerate(("D5", "E5", "F#5"))]
    return layer(*rivets, (0.35, 0.4 * swish(rng, 0.25, 400, 1600)), (0.58, clang(rng, "D4", 0.9)))


def revive(_: Rng) -> Signal:
    """A heart starts, and the knell of a death is rung upward."""
    beat = layer((0, thump(hz("D3"), 0.14)), (0.17, 0.7 * thump(hz("A2"), 0.16)))
    return layer(
        (0, beat),
        (0.55, beat),
        (0.5, 0.2 * run(pad, "D4 A4", 0.02, 0.8)),
        (0.9, 0.5 * run(bell, "B3 F#4 D5", 0.16, 1.1)),
    )


def catastrophe(rng: Rng) -> Signal:
    """A deep blow, and two long blasts of horns that clash."""
    blast = layer((0, horn(hz("B2"), 0.75)), (0, 0.8 * horn(hz("F3"), 0.75)))
    blow = layer((0, thump(hz("B1"), 0.8)), (0, 0.5 * burst(rng, 0.3, 100, 900)))
    ring = 0.5 * metal(hz("B2"), 2.0)
    return layer((0, blow), (0, ring), (0.1, blast), (1.1, blow), (1.2, blast))


DANGER_EFFECTS: dict[str, Effect] = {
    "catastrophe": (-11, 1.0, catastrophe),
    "incident": (-14, 0.7, incident),
    "incident/raid": (-11, 1.4, war_horn),
    "spread": (-17, 0.4, spread),
    "quelled": (-18, 0.4, quelled),
    "all_clear": (-16, 0.7, lambda _: run(vibraphone, "A4 F#4 D4", 0.18, 0.2)),
    "all_clear/beaten": (-12, 0.8, beaten),
    "all_clear/endured": (-14, 0.9, endured),
    "hit": (-18, 0.15, hit),
    "batter": (-12, 0.5, lambda rng: clang(rng, "F#3", 0.45)),
    "door_broken": (-10.5, 0.8, door_broken),
    "seal": (-12, 0.5, seal),
    "unseal": (-16, 0.4, unseal),
    "service": (-16, 0.3, service),
    "reinforce": (-12, 0.6, reinforce),
    "revive": (-14, 0.9, revive),
}
