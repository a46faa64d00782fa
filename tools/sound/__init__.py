"""Synthesises all the music, effects and ambience of G-WORLD."""
