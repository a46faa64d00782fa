"""Sky Angel: a flute that climbs over harp and a propeller, in F major with a raised fourth."""

import numpy as np

from .instruments import bass, bell, flute, horn, pad, plucked
from .measure import loudness
from .sequencer import Part, Song
from .synth import RATE, TAU, Rng, Signal, clock, gain, harmonics, hz, noise

FLUTE = Part(flute, 0, 0.1, 0.7)
HORN = Part(horn, -9, -0.2, 0.7)
HARP = Part(plucked, -5, -0.35, 0.55)
BELLS = Part(bell, -11, 0.5, 1.0)
PAD_LEFT = Part(pad, -10, -0.7, 0.9)
PAD_RIGHT = Part(pad, -10, 0.7, 0.9)
BASS = Part(bass, -18, 0, 0.05)
# In dB(A) against the music.
PROPELLER = -19
WIND = -23

# The bass note, then four voices from low to high. Each sits well on the propeller's F.
CHORDS = {
    "F": "F2 F3 C4 F4 A4",
    "G/F": "F2 G3 D4 G4 B4",
    "Dm": "D2 F3 D4 F4 A4",
    "Bb": "Bb1 F3 D4 F4 Bb4",
    "F/A": "A1 F3 C4 F4 A4",
    "Gm": "G2 G3 D4 F4 Bb4",
    "Csus": "C2 G3 C4 F4 G4",
}

CLIMB_CHORDS = "F G/F F G/F Dm Bb Gm Csus"
CLIMB = """C5:1 F5:.5 G5:.5 A5:2 | B5:1.5 A5:.5 G5:1 D5:1 | F5:1 A5:.5 G5:.5 C6:2 | B5:3 r:1 |
    A5:1.5 G5:.5 F5:1 D5:1 | F5:1.5 G5:.5 Bb5:2 | A5:1 G5:1 D5:1 F5:1 | G5:3 r:1"""
SOAR_CHORDS = "Bb F/A Gm Dm Bb F/A Gm Csus"
SOAR = """F5:.5 Bb5:.5 D6:3 | C6:1.5 A5:.5 F5:2 | D5:.5 G5:.5 Bb5:2 C6:1 | A5:3 r:1 |
    F5:.5 Bb5:.5 D6:2 E6:1 | F6:1.5 C6:.5 A5:2 | Bb5:1.5 A5:.5 G5:1 D5:1 | G5:2.5 r:1.5"""
UNDERCURRENT = "D4:2 F4:2 | A4:3 F4:1 | G4:2 D4:2 | F4:3 r:1 | D4:2 F4:2 | C4:2 F4:2 | D4:4 | C4:4"
GLINTS = "r:4 | r:4 | r:4 | r:2 D6:.5 G6:.5 D6:1 | r:4 | r:4 | r:4 | r:2 C6:.5 F6:.5 G6:1"

RISING = "1:.5 2:.5 3:.5 4:1 3:.5 2:.5 3:.5"
ROLLING = "1:.5 2:.5 3:.5 4:.5 2:.5 3:.5 4:.5 3:.5"


def swell(seconds: float, per_second: float) -> Signal:
    """A sine at about that rate, rounded to whole cycles so that the loop closes."""
    return np.asarray(np.sin(TAU * round(per_second * seconds) * clock(seconds) / seconds))


def propeller(rng: Rng, seconds: float) -> Signal:
    pitch = round(hz("F2") * seconds) / seconds * (1 + 0.002 * swell(seconds, 0.2))
    motor = harmonics(pitch, [0.6, 1, 0.6, 0.4, 0.12, 0.15])
    blades = swell(seconds, hz("F2") / 4)
    return motor * (1 + 0.3 * blades) + 0.25 * noise(rng, seconds, 200, 800) * (1 + 0.8 * blades)


def wind(rng: Rng, seconds: float, gusts: float) -> Signal:
    return noise(rng, seconds, 500, 2600) * (1 + 0.5 * swell(seconds, gusts))


def section(song: Song, names: str, figure: str, force: float) -> None:
    chords = [CHORDS[name] for name in names.split()]
    song.accompany(HARP, chords, figure, force, ring=2)
    song.accompany(PAD_LEFT, chords, "13:4", force)
    song.accompany(PAD_RIGHT, chords, "24:4", force)
    song.accompany(BASS, chords, "0:4", force)
    song.bar += len(chords)


def compose(rng: Rng) -> Signal:
    song = Song(rng, tempo=96, beats=4, bars=16)
    song.melody(FLUTE, CLIMB)
    song.melody(BELLS, GLINTS)
    section(song, CLIMB_CHORDS, RISING, 0.9)
    song.melody(FLUTE, SOAR, 0.9)
    song.melody(HORN, UNDERCURRENT)
    section(song, SOAR_CHORDS, ROLLING, 1)
    music = song.mix(hall=3.0)
    seconds, level = len(music) / RATE, loudness(music)
    hum = np.stack([propeller(rng, seconds)] * 2, axis=1)
    air = np.stack([wind(rng, seconds, gusts) for gusts in (0.1, 0.13)], axis=1)
    for bed, under in (hum, PROPELLER), (air, WIND):
        music += bed * gain(level + under - loudness(bed))
    return music
