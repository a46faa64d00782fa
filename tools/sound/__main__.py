"""Writes the sounds of the game and its cartridges, then decodes and checks them."""

import argparse
import sys

from . import cartridges, catalogue, measure, ogg, salt_road
from .catalogue import Shelf, Sound, faults
from .synth import RATE, seeded


def make(sound: Sound) -> bool:
    path = sound.path
    rendered = sound.render(seeded(sound.key))
    encode = ogg.encode_loop if sound.kind.loops else ogg.encode
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(encode(rendered, sound.kind.compression))
    decoded = ogg.decode(path.read_bytes())
    failed = faults(sound.kind, rendered, decoded)
    seam = f"{measure.seam(decoded):.2f}" if sound.kind.loops else "-"
    print(
        f"{sound.key:30}{path.stat().st_size:8} B {len(decoded) / RATE:7.2f} s"
        f"  peak {measure.peak(decoded):5.1f}  dB(A) {measure.loudness(decoded):5.1f}"
        f"  DC {measure.offset(decoded):.0e}  seam {seam:4}",
        f"FAILED: {', '.join(failed)}" if failed else "ok",
        flush=True,
    )
    return not failed


def fits(shelf: Shelf) -> bool:
    total = sum(path.stat().st_size for path in shelf.path.rglob("*.ogg"))
    good = total <= shelf.budget
    print(f"{total} B in {shelf.folder}, of {shelf.budget}", "ok" if good else "FAILED")
    return good


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m sound", description=__doc__)
    parser.add_argument("names", nargs="*", help="parts of names, such as sfx/ or menu")
    names: list[str] = parser.parse_args().names
    sounds = [*catalogue.sounds(), *cartridges.sounds(), *salt_road.sounds()]
    for name in names:
        if not any(name in sound.key for sound in sounds):
            parser.error(f"no sound matches '{name}'")
    chosen = [sound for sound in sounds if not names or any(n in sound.key for n in names)]
    results = [make(sound) for sound in chosen]
    results += [fits(shelf) for shelf in dict.fromkeys(sound.kind.shelf for sound in chosen)]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
