"""The opening: the menu's theme, slow and bare. The strings come in as the camera finds people."""

import numpy as np

from .menu_score import BELLS, FLOWING, FLUTE, RISING, section
from .sequencer import Song
from .synth import Rng, Signal, fade
from .victory_score import HORN

TOLL = "B4:3 | r:3 | F#4:3 | r:3"
LAMENT = "r:3 | F#5:1.5 E5:.5 B4:1 | D5:2 r:.5 E5:.5 | C#5:3"
HOPE = "B4:.5 D5:.5 A5:2 | F#5:1.5 E5:.5 D5:1 | E5:1 F#5:1 B5:1 | A5:3"
# The horn's call from the victory, left unanswered.
CALL = "r:3 | r:3 | r:2 A3:.5 D4:.5 | A4:3"


def compose(rng: Rng) -> Signal:
    song = Song(rng, tempo=60, beats=3, bars=10)
    song.melody(BELLS, TOLL)
    song.melody(FLUTE, LAMENT, 0.75)
    section(song, "Bm Bm/A G F#sus", "1:3", 0.5)
    song.melody(FLUTE, HOPE)
    song.melody(HORN, CALL, 0.7)
    section(song, "G D/F#", RISING, 0.8)
    section(song, "Em Asus", FLOWING, 0.9)
    # A song wraps round, so the last chord needs empty bars to die away in.
    song.bar += 2
    return np.stack([fade(side, 0.05, 1.0) for side in song.mix(hall=3.5).T], axis=1)
