"""The menu: a slow waltz in B minor for flute and strings, which opens out into D major."""

from .instruments import bass, bell, flute, pad, plucked, vibraphone
from .sequencer import Part, Song
from .synth import Rng, Signal

FLUTE = Part(flute, -1, 0.12, 0.6)
VIBES = Part(vibraphone, -1.5, 0.3, 0.6)
STRINGS = Part(plucked, -4, -0.3, 0.45)
BELLS = Part(bell, -10, 0.5, 1.0)
PAD_LEFT = Part(pad, -14, -0.7, 0.9)
PAD_RIGHT = Part(pad, -14, 0.7, 0.9)
BASS = Part(bass, -17, 0, 0.05)

# The bass note, then four voices from low to high.
CHORDS = {
    "Bm": "B1 F#3 B3 D4 F#4",
    "Bm/A": "A1 F#3 B3 D4 F#4",
    "G": "G2 G3 B3 D4 F#4",
    "D": "D2 F#3 A3 D4 F#4",
    "D/F#": "F#2 D3 A3 D4 E4",
    "Em": "E2 E3 B3 D4 G4",
    "A": "A2 E3 A3 C#4 E4",
    "Asus": "A2 E3 A3 D4 E4",
    "F#m": "F#2 F#3 A3 C#4 E4",
    "F#sus": "F#2 F#3 B3 C#4 E4",
}

THEME_CHORDS = "Bm Bm/A G D/F# Em Bm G F#sus"
THEME = """F#5:1.5 E5:.5 B4:1 | D5:2 r:.5 E5:.5 | F#5:1.5 A5:.5 F#5:1 | E5:2.5 r:.5 |
    E5:1.5 D5:.5 G4:1 | B4:2 C#5:.5 D5:.5 | E5:1 D5:1 B4:1 | C#5:2 r:1"""
ANSWER_CHORDS = "Bm Bm/A G D Em F#m G Bm"
ANSWER = """F#5:1.5 E5:.5 B4:1 | D5:2 E5:.5 F#5:.5 | B5:1.5 A5:.5 F#5:1 | A5:2.5 r:.5 |
    G5:1.5 E5:.5 B4:1 | C#5:1.5 E5:.5 A4:1 | B4:1 D5:1.5 A4:.5 | B4:2 r:1"""
HOPE_CHORDS = "G A D Bm Em D/F# G Asus"
HOPE = """B4:.5 D5:.5 A5:2 | r:.5 F#5:.5 E5:1 C#5:1 | A4:.5 D5:.5 F#5:2 | r:.5 E5:.5 D5:1 B4:1 |
    B4:.5 E5:.5 B5:2 | A5:1.5 F#5:.5 D5:1 | E5:1 F#5:1 B5:1 | A5:2 r:1"""
HOPE_ENDING = """B4:.5 D5:.5 A5:1.5 B5:.5 | A5:1 E5:1.5 r:.5 | A4:.5 D5:.5 F#5:1.5 A5:.5 |
    F#5:1 D5:1.5 r:.5 | B4:.5 E5:.5 B5:2 | A5:1.5 F#5:.5 E5:1 | D5:2 B4:1 | C#5:2 r:1"""
ORNAMENTED = """F#5:1 A5:.5 E5:.5 B4:1 | D5:1.5 B4:.5 D5:.5 E5:.5 | F#5:1 B5:.5 A5:.5 F#5:1 |
    E5:2 r:.5 F#5:.5 | E5:1 G5:.5 D5:.5 G4:1 | B4:1.5 F#4:.5 B4:.5 D5:.5 |
    E5:.5 F#5:.5 D5:1 B4:1 | C#5:3"""
DESCANT = "r:3 | r:1 B5:1 F#5:1 | r:3 | r:1 D6:1 F#5:1 | r:3 | r:3 | r:3 | r:1 F#5:1 B5:1"
CALL = "r:3 | F#5:1.5 E5:.5 B4:1 | r:3 | r:1 C#5:1 F#5:1"

SPARSE = "1:1 3:1 4:1"
RISING = "1:.5 2:.5 3:.5 4:1 2:.5"
FLOWING = "1:.5 2:.5 4:.5 3:.5 2:.5 3:.5"
WALTZ = "1:1 234:1 23:1"


def section(song: Song, names: str, figure: str, force: float) -> None:
    chords = [CHORDS[name] for name in names.split()]
    song.accompany(STRINGS, chords, figure, force, ring=0 if figure == WALTZ else 2)
    song.accompany(PAD_LEFT, chords, "13:3", force)
    song.accompany(PAD_RIGHT, chords, "24:3", force)
    song.accompany(BASS, chords, "0:3", force)
    song.bar += len(chords)


def compose(rng: Rng) -> Signal:
    song = Song(rng, tempo=70, beats=3, bars=56)
    section(song, "Bm G Em F#sus", SPARSE, 0.8)
    song.melody(FLUTE, THEME, 0.8)
    section(song, THEME_CHORDS, RISING, 0.8)
    song.melody(FLUTE, ANSWER, 0.9)
    section(song, ANSWER_CHORDS, RISING, 0.9)
    song.melody(VIBES, HOPE)
    section(song, HOPE_CHORDS, WALTZ, 0.85)
    song.melody(FLUTE, HOPE_ENDING)
    section(song, "G A D Bm Em D/F# G F#sus", FLOWING, 1)
    song.melody(VIBES, ORNAMENTED, 0.85)
    section(song, THEME_CHORDS, SPARSE, 0.75)
    song.melody(FLUTE, ANSWER, 0.9)
    song.melody(BELLS, DESCANT)
    section(song, ANSWER_CHORDS, FLOWING, 0.95)
    song.melody(BELLS, CALL)
    section(song, "G Bm Em F#m", RISING, 0.75)
    return song.mix(hall=3.4)
