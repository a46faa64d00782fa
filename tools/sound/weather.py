"""What each storm sounds like at the surface, in place of the usual wind."""

from collections.abc import Callable

from .instruments import bell, burst, glide, metal, roll, wood
from .synth import Rng, Signal, fade, hz
from .textures import air, bubbles, hum, room, scatter, thrice, wander, wave, wind


def rain(rng: Rng) -> Signal:
    sheet = 0.1 * air(rng, 500, 3200) * (0.7 + 0.3 * wander(rng, 5))
    drops = scatter(rng, 700, lambda: burst(rng, 0.01, 900, 4000))
    return sheet + 0.7 * drops + 0.07 * air(rng, 100, 500)


def downpour(rng: Rng) -> Signal:
    """Hard rain on a tin roof, and a running gutter."""
    tin = scatter(rng, 90, lambda: metal(rng.uniform(700, 1500), 0.05))
    return rain(rng) + 0.3 * tin + 0.25 * bubbles(rng, 160, 400, 1200, 0.04)


def thunder(rng: Rng) -> Signal:
    """Lighter rain, and thunder near and far."""
    bed = 0.5 * rain(rng) + 0.1 * air(rng, 60, 300) * (0.4 + wander(rng, 4))
    rolls = (2, 0.9, 5.5, 550), (11.5, 0.6, 4.5, 280), (17, 0.8, 6, 380)
    return thrice(bed, *((at, force * roll(rng, held, high)) for at, force, held, high in rolls))


def heat(rng: Rng) -> Signal:
    """A dry, even wind, cicadas, and metal ticking in the sun."""
    breath = 0.2 * air(rng, 250, 1100) * (0.5 + 0.5 * wander(rng, 3))
    cicadas = 0.07 * air(rng, 2400, 3300) * wave(240) ** 2 * wave(2) ** 2
    ticks = scatter(rng, 6, lambda: metal(rng.uniform(900, 1400), 0.06))
    return breath + cicadas + room(rng, 0.5 * ticks, 0.5, 0.3)


def ash(rng: Rng) -> Signal:
    """A choked, low wind that throws grit, and a loose sheet of iron."""
    gust = wander(rng, 7)
    grit = scatter(rng, 1100, lambda: burst(rng, 0.005, 1400, 4200)) * (0.15 + gust**2)
    sheet = scatter(rng, 7, lambda: wood(rng.uniform(170, 240), 0.2)) * gust
    return wind(rng, gust, "B2 D3 E3 F#3", 0.3) + 2.2 * grit + room(rng, 1.5 * sheet, 0.8, 0.4)


def blizzard(rng: Rng) -> Signal:
    """A high howl in quick gusts, and driven snow."""
    gust = wander(rng, 6)
    snow = 0.14 * air(rng, 1400, 3800) * (0.3 + gust)
    return wind(rng, gust, "A4 B4 D5 E5 F#5 A5", 0.55) + snow


def long_winter(rng: Rng) -> Signal:
    """A slow, hollow wind, with ice that groans and rings. It lasts for days, so it is sparse."""
    bed = wind(rng, wander(rng, 2), "B3 D4 E4 F#4", 0.4) + 0.12 * hum("B1", [1, 0.7, 0.4])
    groan = fade(glide(hz("F#3"), hz("B2"), 2.2), 0.6, 1.4)
    ice = (7.3, "F#6"), (7.7, "B5"), (19.2, "E6")
    return thrice(
        bed,
        (3, 0.4 * groan),
        (14, 1.2 * roll(rng, 3, 350)),
        *((at, 0.3 * bell(hz(note), 2.0)) for at, note in ice),
    )


def default(rng: Rng) -> Signal:
    """A gale."""
    return wind(rng, wander(rng, 8), "D4 E4 A4 B4", 0.3) + 0.12 * air(rng, 400, 2200)


WEATHER: tuple[Callable[[Rng], Signal], ...] = (
    downpour,
    thunder,
    heat,
    ash,
    blizzard,
    long_winter,
    default,
)
