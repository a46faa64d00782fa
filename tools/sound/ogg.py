"""Encodes and decodes Ogg Vorbis."""

import io

import numpy as np
import soundfile

from .measure import seam
from .synth import RATE, Signal

# libsndfile crashes on one long write to Ogg.
BLOCK = 8192


def crc_entry(byte: int) -> int:
    value = byte << 24
    for _ in range(8):
        value = (value << 1) ^ (0x104C11DB7 if value >> 31 else 0)
    return value


CRC_TABLE = [crc_entry(byte) for byte in range(256)]


def with_serial(stream: bytes, serial: int) -> bytes:
    """Replaces the encoder's random stream number, so the same sound gives the same bytes."""
    out = bytearray()
    while (start := len(out)) < len(stream):
        body = start + 27 + stream[start + 26]
        page = bytearray(stream[start : body + sum(stream[start + 27 : body])])
        page[14:18] = serial.to_bytes(4, "little")
        page[22:26] = bytes(4)
        crc = 0
        for byte in page:
            crc = ((crc << 8) & 0xFFFFFFFF) ^ CRC_TABLE[(crc >> 24) ^ byte]
        page[22:26] = crc.to_bytes(4, "little")
        out += page
    return bytes(out)


def encode(signal: Signal, compression: float) -> bytes:
    buffer = io.BytesIO()
    with soundfile.SoundFile(
        buffer, "w", RATE, signal.ndim, "VORBIS", format="OGG", compression_level=compression
    ) as file:
        for start in range(0, len(signal), BLOCK):
            file.write(signal[start : start + BLOCK])
    return with_serial(buffer.getvalue(), 1)


def encode_loop(signal: Signal, compression: float) -> bytes:
    """The codec errs differently at each end, so this nudges the seam until the ends meet."""
    for shift in range(0, 1000, 50):
        stream = encode(np.roll(signal, shift, axis=0), compression)
        if seam(decode(stream)) < 1:
            break
    return stream


def decode(stream: bytes) -> Signal:
    return np.asarray(soundfile.read(io.BytesIO(stream))[0], dtype=np.float64)
