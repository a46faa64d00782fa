"""One-shot effects of the ruins, and of leaving for them and coming home."""

from collections.abc import Callable
from functools import partial

from .danger_effects import clang
from .effects import Effect, ratchet, rubble, run
from .instruments import (
    bell,
    bubble,
    burst,
    electric_piano,
    flute,
    glide,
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
from .synth import Rng, Signal, fade, hz, layer


def footstep(rng: Rng) -> Signal:
    """A heel, a toe and some grit. Each file has a stream of its own, so no two are alike."""
    return layer(
        (0, 0.6 * wood(rng.uniform(150, 210), 0.07)),
        (0, burst(rng, 0.06, 200, rng.uniform(1000, 1600))),
        (rng.uniform(0.035, 0.06), 0.5 * burst(rng, 0.07, 700, rng.uniform(2200, 3400))),
    )


def blow(rng: Rng) -> Signal:
    """A short swing that dents a casing."""
    return layer((0, 0.4 * swish(rng, 0.07, 400, 1800)), (0.05, clang(rng, "A3", 0.16)))


def throw(rng: Rng) -> Signal:
    """A blade that turns over three times."""
    return layer(*((0.05 * i, 0.7**i * swish(rng, 0.07, 1300, 4200 - 600 * i)) for i in range(3)))


def knife_hit(rng: Rng) -> Signal:
    quiver = [(0.03 * i, 0.4 * 0.7**i * metal(hz("E6"), 0.06)) for i in range(6)]
    return layer((0, wood(hz("D4"), 0.08)), (0, burst(rng, 0.05, 800, 3600)), *quiver)


def knife_miss(rng: Rng) -> Signal:
    """It flies, and skitters over the floor."""
    bounces = zip((0.2, 0.31, 0.38, 0.42), (1, 0.6, 0.35, 0.2), strict=True)
    return layer(
        (0, throw(rng)),
        *((time, 0.6 * level * metal(rng.uniform(1700, 2100), 0.12)) for time, level in bounces),
    )


def wreck(rng: Rng) -> Signal:
    """Sparks, a motor that runs down, and loose parts."""
    return layer(
        *((t, 0.7 * burst(rng, 0.025, 1500, 5000)) for t in rng.uniform(0.05, 0.35, 6)),
        (0.04, 0.3 * fade(glide(hz("A4"), hz("B1"), 0.6), 0.02, 0.3)),
        (0.32, 0.8 * clang(rng, "D3", 0.3)),
        (0.36, 0.35 * rubble(rng, 7, 0.4, 600, 1700)),
    )


def chirp(start: str, end: str, seconds: float) -> Signal:
    return fade(glide(hz(start), hz(end), seconds), 0.01, seconds / 3)


def skulker(_: Rng) -> Signal:
    """Many small legs, and a snigger."""
    giggle = [(0.24 + 0.07 * i, 0.3 * chirp(n, "A5", 0.05)) for i, n in enumerate(("F#6", "E6"))]
    return layer((0.02, 0.6 * ratchet(9, 0.026, 1200)), *giggle)


def patroller(rng: Rng) -> Signal:
    """Two stamps, and a horn that says halt."""
    stamp = clang(rng, "B2", 0.1)
    return layer(
        (0, 0.5 * stamp),
        (0.16, 0.5 * stamp),
        (0.28, horn(hz("B3"), 0.06)),
        (0.44, horn(hz("E4"), 0.18)),
    )


def sentry(rng: Rng) -> Signal:
    """A heavy arm is wound back, and latches."""
    return layer(
        (0, 0.5 * fade(glide(hz("B1"), hz("B2"), 0.55), 0.15, 0.1)),
        (0.05, 0.4 * ratchet(6, 0.08, 300)),
        (0.55, 0.6 * clang(rng, "F#3", 0.2)),
    )


def gunner(rng: Rng) -> Signal:
    """A bolt is drawn back, and shot home."""
    return layer((0, 0.6 * ratchet(3, 0.04, 700)), (0.2, clang(rng, "E4", 0.08)))


def ram(rng: Rng) -> Signal:
    """An engine that catches."""
    return layer(*((0.4 * (i / 8) ** 0.7, clang(rng, "B2", 0.06)) for i in range(9)))


def siren(_: Rng) -> Signal:
    return layer((0, chirp("B4", "E5", 0.14)), (0.18, chirp("B4", "E5", 0.14)))


def lurker(rng: Rng) -> Signal:
    """Scrap that shifts by itself."""
    return layer((0, rubble(rng, 5, 0.3, 500, 1400)), (0.3, 0.3 * chirp("F#3", "D3", 0.2)))


def fuse(_: Rng) -> Signal:
    return run(wood, "A4 D5 A4 D5 F#5", 0.07, 0.05)


def armoured(rng: Rng) -> Signal:
    step = layer((0, thump(hz("B2"), 0.2)), (0, 0.7 * clang(rng, "D3", 0.2)))
    return layer((0, step), (0.4, step))


def fired(rng: Rng) -> Signal:
    return layer((0, burst(rng, 0.14, 400, 4500)), (0, 0.5 * chirp("B5", "B3", 0.12)))


def charged(rng: Rng) -> Signal:
    return layer((0, 0.6 * swish(rng, 0.16, 200, 1400)), (0.12, clang(rng, "B2", 0.35)))


def leapt(rng: Rng) -> Signal:
    return layer((0, 0.4 * chirp("B3", "B4", 0.1)), (0.09, clang(rng, "F#4", 0.1)))


def howled(_: Rng) -> Signal:
    return layer((0, chirp("B3", "B5", 0.5)), (0.36, chirp("B5", "E4", 0.6)))


def blast(rng: Rng) -> Signal:
    return layer(
        (0, thump(hz("A2"), 0.4)),
        (0, 1.5 * burst(rng, 0.6, 150, 2000)),
        (0.2, 0.3 * rubble(rng, 8, 0.4, 600, 1700)),
    )


def flare(rng: Rng) -> Signal:
    return layer((0, 0.4 * chirp("B4", "B6", 0.25)), (0.22, burst(rng, 0.45, 1200, 5000)))


def smoke(rng: Rng) -> Signal:
    return layer((0, 0.6 * wood(hz("D4"), 0.06)), (0.04, swish(rng, 0.6, 900, 3600)))


def trap(rng: Rng) -> Signal:
    return layer((0, 0.6 * ratchet(4, 0.06, 600)), (0.28, clang(rng, "A4", 0.08)))


def wound(rng: Rng) -> Signal:
    """Dull and low, with nothing of metal in it."""
    return layer(
        (0, thump(hz("B2"), 0.22)),
        (0, 1.3 * burst(rng, 0.1, 200, 1300)),
        (0.05, 0.3 * chirp("F#3", "B2", 0.18)),
    )


def glance(rng: Rng) -> Signal:
    return layer((0, clang(rng, "B4", 0.3)), (0.02, 0.4 * swish(rng, 0.14, 2000, 5000)))


def rummage(rng: Rng) -> Signal:
    return layer((0, 0.5 * swish(rng, 0.1, 500, 2200)), (0.07, 0.6 * wood(hz("A3"), 0.07)))


def salvage(rng: Rng) -> Signal:
    return layer(
        (0, 0.5 * rubble(rng, 6, 0.18, 700, 1600)), (0.14, run(marimba, "A4 D5", 0.07, 0.2))
    )


def knife(rng: Rng) -> Signal:
    return layer((0, 0.5 * swish(rng, 0.13, 2400, 5500)), (0.09, 0.6 * metal(hz("A6"), 0.3)))


def plate(rng: Rng) -> Signal:
    return layer((0, clang(rng, "D4", 0.14)), (0.14, 0.6 * ratchet(3, 0.04, 800)))


def bandage(rng: Rng) -> Signal:
    rip = [(0.014 * i, 0.5 * burst(rng, 0.02, 1200, 4000)) for i in range(11)]
    return layer(*rip, (0.18, 0.4 * run(electric_piano, "D4 A4", 0.08, 0.1)))


def medicine(_: Rng) -> Signal:
    return layer((0, 0.5 * run(bell, "E6 F#6", 0.08, 0.2)), (0.18, 0.6 * bubble(hz("A4"), 0.09)))


def gear(_: Rng) -> Signal:
    return layer(
        (0, 0.7 * ratchet(2, 0.07, 520)), (0.14, 0.6 * run(plucked, "D4 A4 D5", 0.06, 0.1))
    )


def papers(rng: Rng) -> Signal:
    leaves = [(0.1 * i, 0.5 * swish(rng, 0.12, 1000, 3800)) for i in range(2)]
    return layer(*leaves, (0.2, 0.5 * run(bell, "B5 E6", 0.1, 0.4)))


def survivor(_: Rng) -> Signal:
    """A knock from inside, and the only breath in the ruins."""
    return layer(
        (0, run(wood, "A3 A3", 0.13, 0.08)), (0.3, 0.5 * run(flute, "A4 D5 F#5", 0.13, 0.14))
    )


def level_up(_: Rng) -> Signal:
    return layer(
        (0.2, run(marimba, "D4 F#4 A4 D5", 0.07, 0.3)), (0.48, 0.5 * run(bell, "A5 D6", 0.02, 0.7))
    )


def won(rng: Rng) -> Signal:
    """A door gives, and there is daylight."""
    return layer(
        (0, 0.5 * clang(rng, "D3", 0.25)),
        (0.2, 0.8 * run(plucked, "B3 D4 E4 A4", 0.11, 0.15)),
        (0.66, 0.5 * run(horn, "D4 F#4 A4", 0.01, 0.7)),
        (0.68, 0.3 * run(bell, "D6 F#6", 0.18, 0.9)),
    )


def died(_: Rng) -> Signal:
    """A heart that slows and stops, under a falling line."""
    beats = [
        (time, level * thump(hz("B2"), 0.22)) for time, level in ((0, 1), (0.5, 0.7), (1.2, 0.4))
    ]
    return layer(
        *beats,
        (0.2, 0.5 * run(electric_piano, "F#4 D4 B3", 0.38, 0.35)),
        (0.9, 0.2 * run(pad, "B2 F#3", 0, 1.0)),
    )


def turned_back(rng: Rng) -> Signal:
    steps = [(0.17 * i, 0.75**i * footstep(rng)) for i in range(5)]
    return layer(*steps, (0.2, 0.4 * run(vibraphone, "A4 F#4 E4", 0.22, 0.15)))


def set_out(rng: Rng) -> Signal:
    """A wheel is spun, the air goes out, and steps go after it."""
    return layer(
        (0, 0.5 * ratchet(6, 0.05, 420)),
        (0.32, 0.7 * clang(rng, "D3", 0.3)),
        (0.36, 0.5 * burst(rng, 0.8, 900, 3200)),
        *((0.9 + 0.22 * i, 0.5 * 0.7**i * footstep(rng)) for i in range(3)),
    )


def homecoming(notes: str, rng: Rng) -> Signal:
    """The airlock shuts, and a sack is set down."""
    return layer(
        (0, 0.4 * burst(rng, 0.4, 900, 3000)),
        (0.2, 0.6 * clang(rng, "D3", 0.25)),
        (0.45, 0.5 * thump(hz("A2"), 0.15)),
        (0.55, 0.6 * run(plucked, notes, 0.13, 0.35)),
    )


def no_answer(rng: Rng) -> Signal:
    """A call on the radio, and only static."""
    call = 0.25 * chirp("E5", "E5", 0.12)
    return layer(
        (0, call), (0.2, call), (0.3, 0.3 * swish(rng, 1.0, 600, 2600)), (0.8, bell(hz("B3"), 1.2))
    )


PICKUPS: tuple[Callable[[Rng], Signal], ...] = (
    knife,
    plate,
    bandage,
    salvage,
    medicine,
    gear,
    papers,
    survivor,
)

RUINS_EFFECTS: dict[str, Effect] = {
    "footstep": (-24, 0.25, footstep),
    **{f"footstep/{number}": (-24, 0.25, footstep) for number in (1, 2, 3)},
    "blow": (-12.5, 0.3, blow),
    "throw": (-20, 0.15, throw),
    "knife_hit": (-13, 0.3, knife_hit),
    "knife_miss": (-19, 0.4, knife_miss),
    "wreck": (-14, 0.5, wreck),
    "spotted": (-20, 0.4, lambda _: chirp("B4", "F#5", 0.16)),
    "spotted/coward": (-19, 0.4, skulker),
    "spotted/brave": (-17, 0.5, patroller),
    "spotted/passive": (-16, 0.5, sentry),
    **{
        f"spotted/{make.__name__}": (-18, 0.3, make)
        for make in (gunner, ram, siren, lurker, fuse, armoured)
    },
    "machine": (-20, 0.2, lambda _: layer(*((0.08 * i, chirp("E5", "F#5", 0.06)) for i in (0, 1)))),
    **{f"machine/{make.__name__}": (-16, 0.3, make) for make in (fired, charged, leapt, howled)},
    "machine/burst": (-14, 0.4, blast),
    "use": (-18, 0.2, trap),
    **{f"use/{make.__name__}": (-17, 0.3, make) for make in (flare, smoke)},
    "ruins_story": (-18, 0.5, lambda _: run(vibraphone, "B3 F#4 E4", 0.16, 0.2)),
    "wound": (-12, 0.2, wound),
    "glance": (-16, 0.3, glance),
    "pickup": (-19, 0.2, rummage),
    **{f"pickup/{make.__name__}": (-18, 0.3, make) for make in PICKUPS},
    "level_up": (-14, 0.6, level_up),
    "bump": (-21, 0.1, lambda _: run(wood, "F#3 D3", 0.07, 0.08)),
    "ruins_end": (-15, 0.7, turned_back),
    "ruins_end/won": (-12, 0.8, won),
    "ruins_end/died": (-12, 1.0, died),
    "set_out": (-14, 0.5, set_out),
    "homecoming": (-15, 0.5, partial(homecoming, "A4 F#4 E4")),
    "homecoming/won": (-14, 0.5, partial(homecoming, "D4 F#4 A4 D5")),
    "homecoming/died": (-16, 0.7, no_answer),
}
