"""The effects of Sky Angel. Their notes are F major pentatonic, which sits on its music."""

import numpy as np

from .effects import Effect, run
from .instruments import bell, bubble, burst, marimba, metal, swish, thump, wood
from .synth import Rng, Signal, clock, fade, harmonics, hz, layer, phase
from .toy_instruments import quack


def hit(rng: Rng) -> Signal:
    """A bump on the cowling, a squawk and a flurry of wings."""
    wings = [(0.16 + 0.07 * i, 0.5 * 0.75**i * swish(rng, 0.06, 600, 2600)) for i in range(5)]
    return layer(
        (0, thump(hz("C3"), 0.2)),
        (0, 0.4 * metal(hz("F4"), 0.2)),
        (0, 0.7 * burst(rng, 0.1, 300, 2500)),
        (0.05, 0.55 * quack(hz("A5"), 0.1)),
        (0.15, 0.4 * quack(hz("F5"), 0.14)),
        *wings,
    )


def finish(rng: Rng) -> Signal:
    """The engine catches ever more briefly, and the propeller runs down in the wind."""
    t = clock(2.2)
    pitch = hz("F2") * (1 - 0.55 * (t / 2.2) ** 1.3)
    # Strong overtones carry it on small speakers, and over the music.
    motor = harmonics(pitch, [min(n / 5, 5 / n) for n in range(1, 21)])
    motor *= 1 + 0.5 * np.sin(phase(pitch / 4))
    catches = (0, 0.42), (0.55, 0.24), (0.95, 0.16), (1.35, 0.11), (1.85, 0.08)
    firing = np.zeros(len(t))
    coughs = []
    for index, (at, lasts) in enumerate(catches):
        force = 0.85**index
        firing += force * np.sin(np.pi * np.clip((t - at) / lasts, 0, 1)) ** 2
        cough = layer((0, 0.6 * thump(220 - 14 * index, 0.12)), (0, burst(rng, 0.2, 350, 2200)))
        coughs.append((at + 0.7 * lasts, 0.7 * force * cough))
    engine = layer(
        (0, 0.16 * fade(motor * (0.12 + firing), 0.02, 0.25)),
        (1.4, 0.12 * swish(rng, 1.3, 500, 2000)),
        *coughs,
    )
    # Rounding off the coughs' peaks lets the rest be louder.
    return np.tanh(4 * engine)


def fuel(rng: Rng) -> Signal:
    """Cloth, three glugs into the tank, and a chime."""
    return layer(
        (0, 0.5 * swish(rng, 0.1, 500, 2200)),
        (0.03, run(bubble, "C4 F4 A4", 0.07, 0.11)),
        (0.25, 0.4 * run(bell, "F5 C6", 0.02, 0.35)),
    )


def low(_: Rng) -> Signal:
    return fade(harmonics(np.full(len(clock(0.14)), hz("D5")), [1, 0.15, 0.12]), 0.012, 0.06)


def button(_: Rng) -> Signal:
    return layer((0, 0.5 * wood(hz("F5"), 0.03)), (0, marimba(hz("C6"), 0.08)))


SKY_EFFECTS: dict[str, Effect] = {
    "hit": (-11, 0.2, hit),
    "star": (-18, 0.25, lambda _: run(bell, "A5 C6 G6", 0.045, 0.22)),
    "finish": (-11, 0.4, finish),
    "fuel": (-15, 0.25, fuel),
    "low": (-22, 0, low),
    "button": (-21, 0, button),
}
