"""The win: the menu's waltz, which began in B minor, comes home to D major with horns and bells."""

import numpy as np

from .instruments import horn
from .menu_score import BELLS, FLOWING, FLUTE, RISING, WALTZ, section
from .sequencer import Part, Song
from .synth import Rng, Signal, fade

HORN = Part(horn, -2, -0.15, 0.7)

# The first bar is left to the last stage's fanfare, and to the fade from the vault's music.
CALL = "r:3 | r:2 A3:.5 D4:.5 | A4:2 G4:.5 F#4:.5 | E4:2 A3:1"
THEME_CHORDS = "D Bm G A D/F# G Em A"
THEME = """F#5:1.5 E5:.5 A4:1 | D5:2 E5:.5 F#5:.5 | B5:1.5 A5:.5 G5:1 | A5:2.5 r:.5 |
    A4:.5 D5:.5 A5:2 | B5:1.5 A5:.5 G5:1 | E5:1 G5:1 B5:1 | A5:2 C#6:1"""
COUNTER = "D4:3 | F#4:3 | G4:2 D4:1 | E4:2 C#4:1 | D4:2 F#4:1 | G4:3 | G4:2 E4:1 | E4:1 A4:1 G4:1"
CLOSE = "D6:3 | B5:1.5 A5:.5 G5:1 | F#5:3"
CLOSE_COUNTER = "F#4:3 | G4:2 B4:1 | A4:3"
PEAL = "D6:.5 A5:.5 F#5:.5 D5:.5 A5:1 | D6:.5 B5:.5 G5:.5 D5:.5 B5:1 | A5:1 D6:2"


def compose(rng: Rng) -> Signal:
    song = Song(rng, tempo=84, beats=3, bars=17)
    song.melody(HORN, CALL)
    section(song, "D D D/F# Asus", RISING, 0.7)
    song.melody(FLUTE, THEME)
    song.melody(HORN, COUNTER, 0.65)
    section(song, THEME_CHORDS, WALTZ, 0.95)
    song.melody(FLUTE, CLOSE, 0.9)
    song.melody(HORN, CLOSE_COUNTER, 0.8)
    song.melody(BELLS, PEAL)
    section(song, "D G", FLOWING, 1)
    song.note(HORN, 0, "D3+F#4", 4, 0.5)
    section(song, "D", "1234:3", 1)
    # A song wraps round, so the last chord needs empty bars to die away in.
    song.bar += 2
    return np.stack([fade(side, 0.05, 1.0) for side in song.mix(hall=3.0).T], axis=1)
