"""Turns written bars into a mixed stereo loop."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from .instruments import Instrument
from .measure import loudness
from .synth import Rng, Signal, band, gain, hz, place, reverb, silence

# The first downbeat comes this late, so the loop's seam never cuts an attack.
LEAD_IN = 0.06


@dataclass(frozen=True)
class Part:
    """A player's place in the mix: loudness while playing in dB, pan from -1 to 1, reverb."""

    instrument: Instrument
    level: float
    pan: float
    wet: float


def read(line: str, beats: int) -> Iterator[tuple[float, str, float]]:
    """Yields (beat, word, length) from bars such as `A4:1.5 r:.5 D5:2 | E5:4`; `r` rests."""
    for number, bar in enumerate(line.split("|")):
        beat = 0.0
        for token in bar.split():
            word, length = token.split(":")
            if word != "r":
                yield number * beats + beat, word, float(length)
            beat += float(length)
        if beat != beats:
            raise ValueError(f"the bar '{bar.strip()}' has {beat} beats, not {beats}")


class Song:
    """A loop being written. `bar` is where the current section starts."""

    def __init__(self, rng: Rng, tempo: float, beats: int, bars: int, swing: float = 0) -> None:
        self.rng = rng
        self.beat = 60 / tempo
        self.beats = beats
        self.bars = bars
        self.swing = swing
        self.bar = 0
        self.stems: dict[Part, Signal] = {}

    def time(self, beat: float) -> float:
        late = self.swing if beat % 1 == 0.5 else 0
        return (self.bar * self.beats + beat + late) * self.beat

    def note(self, part: Part, beat: float, name: str, length: float, force: float = 1) -> None:
        """Plays a note, or a rolled chord such as `D4+F#4`, a little unevenly."""
        if part not in self.stems:
            self.stems[part] = silence(self.bars * self.beats * self.beat)
        held = round(self.time(beat + length) - self.time(beat), 2)
        start = LEAD_IN + self.time(beat) + self.rng.uniform(-0.008, 0.008)
        for index, pitch in enumerate(name.split("+")):
            sound = part.instrument(hz(pitch), held) * force * self.rng.uniform(0.87, 1)
            place(self.stems[part], start + 0.014 * index, sound)

    def melody(self, part: Part, line: str, force: float = 1) -> None:
        for beat, name, length in read(line, self.beats):
            # Each four-bar phrase swells, and passing notes stay light.
            swell = 0.85 + 0.15 * np.sin(np.pi * (beat / (4 * self.beats) % 1))
            self.note(part, beat, name, length, force * swell * (0.8 if length < 1 else 1))

    def accompany(
        self, part: Part, chords: list[str], figure: str, force: float = 1, ring: float = 0
    ) -> None:
        """Plays a figure over one chord a bar. Its words are indexes into the chord's notes.

        A note may sound for `ring` beats, but never into the next chord.
        """
        for bar, chord in enumerate(chords):
            notes = chord.split()
            for beat, word, length in read(figure, self.beats):
                name = "+".join(notes[int(index)] for index in word)
                held = min(max(length, ring), self.beats - beat)
                accent = 1 if beat == 0 else 0.72
                self.note(part, bar * self.beats + beat, name, held, force * accent)

    def mix(self, hall: float) -> Signal:
        if self.bar != self.bars:
            raise ValueError(f"{self.bar} of {self.bars} bars are written")
        left, right, send = (silence(self.bars * self.beats * self.beat) for _ in range(3))
        for part, stem in self.stems.items():
            levelled = stem * gain(part.level - loudness(stem))
            angle = (part.pan + 1) * np.pi / 4
            left += np.cos(angle) * levelled
            right += np.sin(angle) * levelled
            send += part.wet * levelled
        sides = [side + 0.7 * reverb(self.rng, send, hall) for side in (left, right)]
        return np.stack([band(side, 38, 9000) for side in sides], axis=1)
