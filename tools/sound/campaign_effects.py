"""One-shot effects of trade, decisions, research, goals and the turning weather."""

from .effects import Effect, ratchet, rubble, run
from .instruments import (
    bell,
    burst,
    electric_piano,
    flute,
    glide,
    horn,
    marimba,
    metal,
    pad,
    plucked,
    roll,
    swish,
    thump,
    vibraphone,
    wood,
)
from .synth import Rng, Signal, fade, hz, layer


def trader(_: Rng) -> Signal:
    """A pack animal's hooves and bells, and a jaunty strum."""
    hooves = [(0.2 * i, 0.4 * wood((520, 390)[i % 2], 0.06)) for i in range(4)]
    return layer(
        *hooves,
        (0.02, 0.3 * run(metal, "B5 A5 B5 A5", 0.2, 0.3)),
        (0.8, 0.6 * run(plucked, "D4 F#4 A4", 0.03, 0.05)),
        (1.05, 0.6 * run(plucked, "E4 A4 D5", 0.03, 0.4)),
    )


def deal(rng: Rng) -> Signal:
    """A sack on the counter, and tokens counted out."""
    sack = layer((0, 0.7 * thump(hz("D3"), 0.14)), (0, burst(rng, 0.12, 200, 1200)))
    return layer((0, sack), (0.12, 0.4 * run(metal, "D6 B5 E6 A6", 0.065, 0.22)))


def friendly(_: Rng) -> Signal:
    return layer((0, run(flute, "D5 E5", 0.16, 0.1)), (0.32, 0.6 * run(flute, "F#5 A4", 0, 0.5)))


def hostile(_: Rng) -> Signal:
    return layer(
        (0, horn(hz("D3"), 0.25)),
        (0.3, 0.8 * run(horn, "B2 F#3", 0, 0.7)),
        (0.3, 0.8 * thump(hz("B2"), 0.4)),
    )


def question(rng: Rng) -> Signal:
    """A note is unfolded, and the tune ends in the air."""
    return layer(
        (0, 0.3 * swish(rng, 0.18, 900, 3000)), (0.1, run(vibraphone, "D5 B4 E5", 0.19, 0.15))
    )


def answer(rng: Rng) -> Signal:
    """A stamp, and the question's tune comes home."""
    stamp = layer((0, wood(hz("D3"), 0.12)), (0, burst(rng, 0.06, 300, 1800)))
    return layer((0, stamp), (0.07, 0.45 * run(vibraphone, "E5 D5", 0.12, 0.05)))


def leave(_: Rng) -> Signal:
    """The chord of a welcome, unpicked, and steps that fade."""
    steps = [(0.7 + 0.32 * i, 0.5 * 0.65**i * wood(220 - 12 * (i % 2), 0.1)) for i in range(4)]
    return layer((0, run(plucked, "B4 F#4 D4 B3", 0.2, 0.35)), *steps)


def discovery(_: Rng) -> Signal:
    return layer(
        (0, 0.6 * run(marimba, "D4 E4 A4 B4 D5 E5", 0.055, 0.2)),
        (0.1, 0.15 * run(pad, "A3 E4 F#4", 0.02, 0.8)),
        (0.42, 0.45 * run(bell, "A5 D6 F#6", 0.02, 1.4)),
    )


def dig(rng: Rng) -> Signal:
    """A drill bites, and rock gives way."""
    blows = [(0.06 * i, 0.4 * wood(rng.uniform(230, 300), 0.06)) for i in range(12)]
    return layer(
        (0, 0.25 * fade(glide(hz("D2"), hz("A2"), 0.85), 0.15, 0.2)),
        *blows,
        (0.65, roll(rng, 1.2, 700)),
        (0.75, 0.35 * rubble(rng, 14, 0.8, 200, 700)),
    )


def crafted(_: Rng) -> Signal:
    return layer((0, 0.7 * run(metal, "A4 A4", 0.13, 0.14)), (0.3, 0.7 * metal(hz("D5"), 0.7)))


def equip(rng: Rng) -> Signal:
    """Cloth, and a buckle."""
    return layer(
        (0, 0.6 * swish(rng, 0.2, 500, 2200)),
        (0.16, 0.6 * wood(hz("E5"), 0.04)),
        (0.22, 0.6 * metal(hz("B5"), 0.14)),
    )


def objective(_: Rng) -> Signal:
    return layer(
        (0, run(marimba, "A4 A4 B4", 0.1, 0.2)), (0.33, 0.5 * run(vibraphone, "D5 A5", 0.01, 0.3))
    )


def load_sent(rng: Rng) -> Signal:
    """A crate set on the hoist, and the winch."""
    return layer(
        (0, 0.5 * wood(hz("A3"), 0.25) + 0.5 * burst(rng, 0.25, 150, 1200)),
        (0.2, 0.5 * fade(ratchet(10, 0.075, 480), 0.05, 0.4)),
        (0.2, 0.15 * fade(glide(hz("A2"), hz("E3"), 0.9), 0.2, 0.5)),
    )


def stage(_: Rng) -> Signal:
    """A girder lands, and horns give the first notes of the victory."""
    return layer(
        (0, 0.8 * thump(hz("D3"), 0.4) + 0.5 * metal(hz("D4"), 0.4)),
        (0.25, run(horn, "A3 D4", 0.22, 0.17)),
        (0.69, 0.6 * run(horn, "D3 F#4 A4", 0.01, 1.1)),
        (0.69, 0.3 * run(bell, "D5 A5 D6", 0.12, 1.4)),
    )


def season(rng: Rng) -> Signal:
    return layer(
        (0, 0.4 * swish(rng, 1.4, 300, 1400)), (0.3, 0.4 * run(flute, "A4 B4 E5", 0.25, 0.2))
    )


def storm(rng: Rng) -> Signal:
    """A gust, over a low chord."""
    return layer(
        (0, swish(rng, 2.2, 150, 900)),
        (0.4, 0.4 * swish(rng, 1.4, 600, 2000)),
        (0.2, 0.2 * run(pad, "B2 F#3 E4", 0.15, 1.3)),
    )


def thunderclap(rng: Rng) -> Signal:
    return layer((0, 0.6 * roll(rng, 0.9, 2200)), (0.12, roll(rng, 3.2, 450)))


def long_winter(rng: Rng) -> Signal:
    """A great bell tolls twice in the wind, and ice answers."""
    toll = run(bell, "B2 B3 D4", 0, 2.2)
    return layer(
        (0, 0.5 * toll),
        (1.2, 0.4 * toll),
        (0, 0.5 * swish(rng, 3.4, 250, 1300)),
        (1.8, 0.12 * run(bell, "F#6 E6 B5", 0.3, 1.0)),
    )


CAMPAIGN_EFFECTS: dict[str, Effect] = {
    "trader": (-14, 0.5, trader),
    "deal": (-16, 0.3, deal),
    "stance": (-18, 0.5, lambda _: run(electric_piano, "E4 A4", 0.2, 0.25)),
    "stance/friendly": (-17, 0.7, friendly),
    "stance/hostile": (-13, 0.8, hostile),
    "question": (-15, 0.7, question),
    "answer": (-16, 0.4, answer),
    "leave": (-15, 0.8, leave),
    "discovery": (-14, 0.9, discovery),
    "dig": (-13, 0.7, dig),
    "crafted": (-19, 0.4, crafted),
    "equip": (-18, 0.15, equip),
    "objective": (-15, 0.6, objective),
    "load_sent": (-17, 0.4, load_sent),
    "stage": (-11, 1.2, stage),
    "season": (-19, 0.9, season),
    "storm": (-14, 0.8, storm),
    "storm/thunder": (-11, 1.0, thunderclap),
    "long_winter": (-11, 1.3, long_winter),
}
