"""Figures that describe a mono or stereo signal."""

import numpy as np

from .synth import RATE, Signal, frames


def decibels(amplitude: float) -> float:
    return float(20 * np.log10(max(amplitude, 1e-12)))


def peak(signal: Signal) -> float:
    return decibels(float(np.abs(signal).max()))


def offset(signal: Signal) -> float:
    """The DC offset of the worse channel, as a share of full scale."""
    return float(np.abs(signal.mean(axis=0)).max())


def loudness(signal: Signal) -> float:
    """A-weighted RMS in dBFS, leaving out pauses. The weighting suits quiet listening."""
    channels = signal.reshape(len(signal), -1).T
    f2 = np.fft.rfftfreq(len(signal), 1 / RATE) ** 2
    weight = 1.259 * 12194**2 * f2**2 / ((f2 + 20.6**2) * (f2 + 12194**2))
    weight /= np.sqrt((f2 + 107.7**2) * (f2 + 737.9**2))
    power = (np.fft.irfft(np.fft.rfft(channels) * weight, len(signal)) ** 2).mean(axis=0)
    count = max(1, len(power) // frames(0.4))
    blocks = np.array([block.mean() for block in np.array_split(power, count)])
    return decibels(float(np.sqrt(blocks[blocks >= blocks.mean() / 20].mean())))


def seam(signal: Signal) -> float:
    """The step from a loop's last sample to its first, over the RMS step within 50 ms of it."""
    reach = frames(0.05)
    steps = np.diff(np.concatenate([signal[-reach:], signal[:reach]]), axis=0)
    usual = np.sqrt((steps**2).mean(axis=0))
    return float(np.max(np.abs(steps[reach - 1]) / np.maximum(usual, 1e-12)))


def seam_level(signal: Signal) -> float:
    """The quieter 20 ms beside the seam, in dB against the whole loop. A gap reads very low."""
    reach = frames(0.02)
    return decibels(float(min(signal[:reach].std(), signal[-reach:].std()) / signal.std()))
