"""What the storms that test each act of the campaign sound like at the surface."""

from collections.abc import Callable

from .instruments import bell, burst, metal, roll, thump, wood
from .synth import Rng, Signal, hz
from .textures import air, at, hum, murmur, room, scatter, thrice, wander, wind


def frost(rng: Rng) -> Signal:
    """Almost no wind: a thin ring in the air, ice dust, and timber that cracks in the cold."""
    still = 0.1 * air(rng, 120, 600) + 0.035 * air(rng, 1800, 4200) * (0.4 + wander(rng, 3))
    ring = 0.035 * hum("F#5", [1]) * wander(rng, 2) + 0.03 * hum("B5", [1]) * wander(rng, 3)
    notes = ["B5", "D6", "E6", "F#6", "A6"]
    dust = scatter(rng, 13, lambda: bell(hz(notes[rng.integers(len(notes))]), 0.5))
    cracks = at((1.7, 5.4, 5.55), lambda: wood(rng.uniform(380, 620), 0.09))
    return still + ring + room(rng, 0.1 * dust + 0.4 * cracks, 1.6, 0.7)


def ashfall(rng: Rng) -> Signal:
    """A muffled weight of air, ash that sifts without end, and heaps that slide off the roof."""
    weight = 0.35 * air(rng, 60, 260) * (0.6 + 0.4 * wander(rng, 2)) + 0.08 * hum("B1", [1, 0.6])
    sifting = 0.06 * air(rng, 700, 2600) * (0.5 + wander(rng, 5))
    grains = scatter(rng, 500, lambda: burst(rng, 0.008, 600, 2200))
    slides = at((1.2, 5.1), lambda: roll(rng, 2.2, 900))
    return weight + sifting + 0.35 * grains + 0.8 * slides


def siege(rng: Rng) -> Signal:
    """A camp: fires, low voices, a drum, and somebody at an anvil."""
    fires = 0.07 * air(rng, 100, 700) + 0.5 * scatter(rng, 110, lambda: burst(rng, 0.01, 900, 4000))
    voices = murmur(rng, 105, (0.4, 4.6)) + murmur(rng, 135, (2.3, 6.2))
    drum = at((0, 1, 1.5, 2, 4, 5, 5.5, 6), lambda: thump(hz("B2"), 0.45))
    anvil = at((2.7, 3.2, 6.9), lambda: metal(hz("F#5"), 0.25))
    return fires + room(rng, 0.2 * voices + 0.45 * drum + 0.12 * anvil, 1.1, 0.5)


def last_storm(rng: Rng) -> Signal:
    """Two winds that howl against each other, thunder overhead, and the Spire ringing with it."""
    gust = wander(rng, 9)
    bed = wind(rng, gust, "B4 C5 F5 F#5 B5", 0.5) + wind(rng, wander(rng, 4), "B2 C3 F#3 G3", 0.5)
    bed += 0.16 * air(rng, 1200, 3800) * (0.3 + gust)
    strikes = (2.0, "B3"), (9.5, "F#3"), (17.5, "C4")
    return thrice(
        bed,
        *((time, 3.0 * roll(rng, 4.5, 800)) for time, _ in strikes),
        *((time + 0.1, 0.7 * metal(hz(note), 3.5)) for time, note in strikes),
    )


ORDEALS: tuple[Callable[[Rng], Signal], ...] = (frost, ashfall, siege, last_storm)
