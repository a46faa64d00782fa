#!/bin/sh
# Starts G-WORLD from any folder, and through a link. Its arguments go to the engine.
# The engine may name its loader by a relative path, so it has to start from its own folder.
cd "$(dirname "$(readlink -f "$0")")/bin" || exit
exec ./g-world.x86_64 "$@"
