"""The ruins: a drone on B, a slow pulse, and a few notes that lean on it and don't resolve."""

from .instruments import bell, metal, pad, plucked, thump
from .sequencer import Part, Song
from .synth import Rng, Signal

DRONE = Part(pad, -9, -0.2, 0.7)
HAZE = Part(pad, -13, 0.4, 1.0)
PULSE = Part(thump, -12, 0, 0.2)
STRING = Part(plucked, -3, -0.3, 0.9)
PIPES = Part(metal, -10, 0.6, 1.6)
DRIPS = Part(bell, -13, -0.6, 1.6)

BARS = 12
BEATS = 4
LINE = """r:4 | r:1 B3:1 F#4:2 | G4:3 r:1 | r:4 | r:2 E4:.5 D4:1.5 | C4:3 r:1 |
r:4 | r:1 B3:1 F#4:1 B4:1 | C5:3 r:1 | r:4 | r:1 G4:1 F4:2 | r:4"""


def compose(rng: Rng) -> Signal:
    song = Song(rng, tempo=50, beats=BEATS, bars=BARS)
    for bar in range(BARS):
        start = bar * BEATS
        # From the middle of a bar, so that it carries over the loop's seam.
        song.note(DRONE, start + 2, "B1+F#2" if bar % 4 < 3 else "B1+G2", BEATS)
        if bar % 6 < 4:
            song.note(PULSE, start, "B1", 0.3)
            song.note(PULSE, start + 0.3, "B1", 0.3, 0.6)
    for beat, chord in (12.0, "D4+E4"), (23.0, "B3+C4"), (36.0, "F#4+G4"):
        song.note(HAZE, beat, chord, 5)
    for beat, name in (2.6, "F4"), (14.3, "C4"), (14.8, "C4"), (26.4, "F#3"), (45.2, "F4"):
        song.note(PIPES, beat, name, 1.2)
    for beat, name in (7.4, "B5"), (17.1, "F#6"), (24.7, "E6"), (38.5, "B5"), (39.2, "C6"):
        song.note(DRIPS, beat, name, 0.4)
    song.melody(STRING, LINE)
    song.bar = BARS
    return song.mix(hall=4.5)
