"""The vault: a lightly swung tune in D major for electric piano, vibraphone and brushes."""

from .instruments import bass, burst, electric_piano, pad, plucked, swish, thump, vibraphone, wood
from .sequencer import Part, Song
from .synth import Rng, Signal, seeded


def brush(pitch: float, held: float) -> Signal:
    return burst(seeded("brush"), held, pitch, 4500)


def shaker(pitch: float, held: float) -> Signal:
    return swish(seeded("shaker"), held, pitch, 6500)


VIBES = Part(vibraphone, 0, 0.25, 0.45)
GUITAR = Part(plucked, -1, -0.15, 0.45)
SOLO = Part(electric_piano, -1.5, 0.15, 0.5)
PIANO = Part(electric_piano, -5.5, -0.3, 0.3)
PICKING = Part(plucked, -11, 0.55, 0.4)
PAD = Part(pad, -13, 0.1, 1.0)
BASS = Part(bass, -15, 0, 0.02)
KICK = Part(thump, -26, 0, 0.02)
BRUSH = Part(brush, -18, -0.15, 0.35)
RIM = Part(wood, -19, -0.4, 0.5)
SHAKER = Part(shaker, -23, 0.45, 0.2)

# The bass note and its answer, then four voices from low to high.
CHORDS = {
    "Dmaj9": "D2 A2 F#3 A3 C#4 E4",
    "D6": "D2 A2 F#3 A3 B3 E4",
    "D/F#": "F#2 A2 F#3 A3 D4 E4",
    "Bm7": "B1 F#2 F#3 A3 D4 F#4",
    "Gmaj7": "G2 D2 G3 B3 D4 F#4",
    "Gm6": "G2 D2 G3 Bb3 D4 E4",
    "Em9": "E2 B2 G3 B3 D4 F#4",
    "F#m7": "F#2 C#2 F#3 A3 C#4 E4",
    "A6": "A2 E2 E3 A3 C#4 F#4",
    "Asus": "A1 E2 G3 B3 D4 E4",
}

THEME_CHORDS = "Dmaj9 Bm7 Gmaj7 Asus F#m7 Bm7 Em9 Asus"
THEME = """r:.5 A4:.5 B4:.5 F#5:1.5 E5:1 | D5:1.5 B4:.5 A4:2 | r:.5 A4:.5 B4:.5 D5:1.5 B4:1 |
    E5:3 r:1 | r:.5 A4:.5 C#5:.5 A5:1.5 F#5:1 | E5:1 D5:.5 F#5:2.5 |
    r:.5 B4:.5 D5:.5 F#5:1 E5:.5 D5:1 | B4:1 A4:2 r:1"""
ANSWER_CHORDS = "Dmaj9 Bm7 Gmaj7 Gm6 D/F# Em9 Asus D6"
ANSWER = """r:.5 A4:.5 B4:.5 F#5:1.5 E5:.5 F#5:.5 | A5:1.5 F#5:.5 D5:2 |
    r:.5 B4:.5 D5:.5 A5:1.5 F#5:1 | E5:1.5 D5:.5 Bb4:2 | r:.5 A4:.5 D5:.5 F#5:1.5 E5:1 |
    D5:1 B4:2 r:1 | r:.5 A4:.5 B4:.5 E5:1.5 B4:1 | D5:3 r:1"""
BRIDGE_CHORDS = "Gmaj7 A6 F#m7 Bm7 Em9 F#m7 Gmaj7 Asus"
BRIDGE = """B4:1 D5:.5 B4:.5 F#5:2 | E5:1.5 C#5:.5 A4:2 | A4:1 C#5:.5 A4:.5 E5:2 |
    D5:1.5 B4:.5 F#4:2 | B4:1 D5:.5 E5:.5 F#5:1 E5:1 | C#5:1 E5:.5 F#5:.5 A5:2 |
    B5:1.5 A5:.5 F#5:1 D5:1 | E5:3 r:1"""
BRIDGE_IN_THIRDS = """B4+D5:1.5 B4:.5 D5+F#5:2 | C#5+E5:1.5 F#5:.5 A4+C#5:2 |
    A4+C#5:1.5 A4:.5 C#5+E5:2 | B4+D5:1.5 E5:.5 F#4+B4:2 | B4:.5 D5:.5 E5:.5 D5+F#5:1.5 E5:1 |
    C#5:.5 E5:.5 F#5:.5 C#5+A5:2.5 | D5+B5:1.5 A5:.5 D5+F#5:1 B4+D5:1 | B4+E5:3 r:1"""
NIGHT_CHORDS = "Bm7 Gmaj7 D/F# Em9 Bm7 Gmaj7 Em9 F#m7"
NIGHT = """r:1 B4:1 F#5:2 | E5:1 D5:3 | r:1 A4:1 E5:2 | D5:1 B4:3 |
    r:1 D5:1 A5:2 | F#5:3 r:1 | r:1 E5:1 D5:1 B4:1 | C#5:3 r:1"""
REPLIES = """r:4 | r:2.5 B4:.5 F#4:1 | r:4 | r:2 G4:.5 E4:.5 G4:1 |
    A4:2 r:2 | r:2.5 F#4:.5 E4:1 | r:4 | r:2 A4:.5 F#4:.5 E4:1"""
FAREWELL = "r:.5 A4:.5 B4:.5 F#5:2.5 | r:4 | r:.5 A4:.5 B4:.5 E5:2.5 | r:4"

HELD = "2345:4"
LILTING = "2345:1.5 345:2 r:.5"
PUSHED = "2345:2.5 345:1.5"


def drums(song: Song, bars: int, busy: bool) -> None:
    for bar in range(bars):
        start = 4 * bar
        song.note(KICK, start, "D2", 0.35)
        song.note(KICK, start + 2.5, "D2", 0.35, 0.6)
        for beat in 1, 3:
            song.note(BRUSH, start + beat, "A5", 0.4)
        if bar % 4 == 3:
            song.note(BRUSH, start + 3.5, "A5", 0.3, 0.6)
        if busy:
            song.note(RIM, start + (1.5 if bar % 2 else 3), "A4", 0.12)
            for eighth in range(8):
                song.note(SHAKER, start + eighth / 2, "A7", 0.1, 0.55 if eighth % 2 else 1)


def section(song: Song, names: str, figure: str, energy: int) -> None:
    """Energy 0 floats on a pad, 1 adds a pulse, 2 adds picking and a busier bass."""
    chords = [CHORDS[name] for name in names.split()]
    song.accompany(PIANO, chords, figure, 0.9 if energy else 1)
    song.accompany(BASS, chords, ("0:4", "0:2.5 1:1.5", "0:1.5 0:1 1:1 1:.5")[energy])
    song.accompany(PAD, chords, "35:4", (1, 0.4, 0.75)[energy])
    if energy:
        drums(song, len(chords), busy=energy == 2)
    if energy == 2:
        song.accompany(PICKING, chords, "r:.5 3:.5 5:1 4:.5 3:.5 5:1", ring=1)
    song.bar += len(chords)


def compose(rng: Rng) -> Signal:
    song = Song(rng, tempo=80, beats=4, bars=56, swing=0.09)
    section(song, "Dmaj9 Gmaj7 Em9 Asus", PUSHED, 0)
    song.melody(VIBES, THEME, 0.9)
    section(song, THEME_CHORDS, LILTING, 1)
    song.melody(VIBES, ANSWER)
    section(song, ANSWER_CHORDS, PUSHED, 1)
    song.melody(GUITAR, BRIDGE)
    section(song, BRIDGE_CHORDS, LILTING, 2)
    song.melody(SOLO, NIGHT)
    section(song, NIGHT_CHORDS, HELD, 0)
    song.melody(VIBES, BRIDGE_IN_THIRDS, 0.75)
    section(song, BRIDGE_CHORDS, PUSHED, 2)
    song.melody(GUITAR, ANSWER)
    song.melody(VIBES, REPLIES, 0.55)
    section(song, ANSWER_CHORDS, LILTING, 1)
    song.melody(SOLO, FAREWELL, 0.8)
    section(song, "Gmaj7 D/F# Em9 Asus", HELD, 0)
    return song.mix(hall=2.4)
