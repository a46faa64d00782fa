"""Meadow Dash: a skipping tune in G major, with a duckling that quacks between its phrases."""

from .instruments import bass, bell, flute, marimba, pad, thump
from .sequencer import Part, Song
from .synth import Rng, Signal
from .toy_instruments import chip, quack, shaker, snare, ukulele

LEAD = Part(chip, 0, 0.08, 0.22)
FLUTE = Part(flute, 0, 0.15, 0.35)
MARIMBA = Part(marimba, -7, 0.45, 0.25)
BELLS = Part(bell, -10, -0.45, 0.5)
DUCK = Part(quack, -8, -0.25, 0.2)
UKULELE = Part(ukulele, -6, -0.4, 0.2)
PAD = Part(pad, -14, 0.3, 0.7)
BASS = Part(bass, -13, 0, 0.02)
KICK = Part(thump, -25, 0, 0)
SNARE = Part(snare, -17, -0.1, 0.2)
SHAKER = Part(shaker, -20, 0.5, 0.1)

# Two bass notes, then three voices from low to high.
CHORDS = {
    "G": "G2 D2 B3 D4 G4",
    "Em": "E2 B2 B3 E4 G4",
    "C": "C3 G2 C4 E4 G4",
    "Cm": "C3 G2 C4 Eb4 G4",
    "Am": "A2 E2 C4 E4 A4",
    "A7": "A2 E2 C#4 E4 G4",
    "Bm": "B2 F#2 B3 D4 F#4",
    "D": "D3 A2 A3 D4 F#4",
    "D7": "D3 F#2 C4 D4 F#4",
}

OPENING = """B4:.5 D5:.5 r:.5 G5:1 D5:.5 E5:.5 D5:.5 | B4:.5 E5:.5 r:.5 G5:1.5 r:1 |
    C5:.5 E5:.5 r:.5 A5:1 G5:.5 E5:.5 G5:.5 | D5:1.5 B4:.5 D5:1 r:1"""
THEME_CHORDS = "G Em C G Am G A7 D7"
THEME = f"""{OPENING} | C5:.5 E5:.5 r:.5 A5:1 E5:.5 D5:.5 C5:.5 |
    B4:.5 D5:.5 r:.5 G5:1 A5:.5 B5:1 | A5:.5 G5:.5 E5:.5 C#5:1 D5:.5 E5:1 | D5:2 r:2"""
ANSWER_CHORDS = "G Em C G C G D G"
ANSWER = f"""{OPENING} | E5:.5 G5:.5 r:.5 C6:1 B5:.5 A5:.5 G5:.5 |
    B5:1 G5:.5 D5:1 E5:.5 G5:1 | A5:.5 B5:.5 A5:.5 F#5:1 D5:.5 F#5:1 | G5:2 r:2"""
BRIDGE_CHORDS = "C D Bm Em Am Cm G D7"
BRIDGE = """G5:2.5 E5:.5 G5:1 | A5:1.5 F#5:1.5 D5:1 | F#5:2.5 D5:.5 F#5:1 | G5:1.5 E5:1.5 B4:1 |
    C5:1 E5:1 A5:1.5 B5:.5 | C6:1.5 G5:1.5 Eb5:1 | D5:1 G5:1 B5:1.5 G5:.5 | A5:2 r:2"""
DESCANT = """r:4 | r:2.5 B5:.5 E6:.5 B5:.5 | r:4 | r:2.5 G5:.5 B5:.5 D6:.5 |
    E6:4 | D6:4 | D6:2 A5:2 | B5:2 r:2"""

STRUM = "r:.5 234:.5 r:.5 234:.5 r:.5 234:.5 34:.5 234:.5"
LAZY_STRUM = "234:1.5 234:1.5 34:1"
HOP = "0:.5 r:.5 1:.5 r:.5 0:.5 r:.5 1:.5 r:.5"
STROLL = "0:1.5 0:.5 1:1.5 r:.5"
RIPPLE = "2:.5 3:.5 4:.5 3:.5 2:.5 4:.5 3:.5 4:.5"


def drums(song: Song, bars: int, backbeat: bool) -> None:
    song.accompany(KICK, ["G2"] * bars, "0:.5 r:1.5 0:.5 r:1.5")
    for eighth in range(8 * bars):
        song.note(SHAKER, eighth / 2, "D8", 0.5, 1 if eighth % 2 else 0.55)
    if backbeat:
        song.accompany(SNARE, ["G3"] * bars, "r:1 0:1 r:1 0:1")
    # A fill leads into the next section.
    for beat, force in (1.5, 0.4), (0.5, 0.6):
        song.note(SNARE, 4 * bars - beat, "G3", 0.5, force)


def verse(song: Song, names: str, tune: str, quacks: str, ripple: bool) -> None:
    chords = [CHORDS[name] for name in names.split()]
    song.melody(LEAD, tune)
    for beat, note in zip((30, 31), quacks.split(), strict=True):
        song.note(DUCK, beat, note, 0.4)
    song.accompany(UKULELE, chords, STRUM)
    song.accompany(BASS, chords, HOP)
    if ripple:
        song.accompany(MARIMBA, chords, RIPPLE, 0.8, ring=1)
    drums(song, len(chords), backbeat=True)
    song.bar += len(chords)


def bridge(song: Song) -> None:
    chords = [CHORDS[name] for name in BRIDGE_CHORDS.split()]
    song.melody(FLUTE, BRIDGE)
    song.melody(LEAD, "r:4 | " * 7 + "r:2 F#5:.5 E5:.5 D5:.5 C5:.5")
    song.accompany(UKULELE, chords, LAZY_STRUM, 0.7)
    song.accompany(MARIMBA, chords, RIPPLE, ring=1)
    song.accompany(PAD, chords, "234:4")
    song.accompany(BASS, chords, STROLL, 0.7)
    drums(song, len(chords), backbeat=False)
    song.bar += len(chords)


def compose(rng: Rng) -> Signal:
    song = Song(rng, tempo=140, beats=4, bars=32, swing=0.08)
    verse(song, THEME_CHORDS, THEME, "A4 F#4", ripple=False)
    verse(song, ANSWER_CHORDS, ANSWER, "G4 B4", ripple=True)
    bridge(song)
    song.melody(BELLS, DESCANT)
    verse(song, ANSWER_CHORDS, ANSWER, "G4 D4", ripple=True)
    return song.mix(hall=1.3)
