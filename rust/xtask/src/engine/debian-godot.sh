#!/usr/bin/env bash
# Unpacks Debian testing's Godot 4, its export templates and Mesa into DIR. The engine is then DIR/godot.
# For Debian releases that package only Godot 3. Needs no root and changes nothing outside DIR.
# Usage: debian-godot.sh DIR
set -euo pipefail

home=$(realpath -m "${1:?usage: debian-godot.sh DIR}")
root=$home/root apt=$home/apt
lib=$root/usr/lib/$(uname -m)-linux-gnu
suite=${DEBIAN_SUITE:-forky}

fail() {
    echo "$1" >&2
    exit 1
}

# The mirror that serves this machine's own release.
host_mirror() {
    apt-get indextargets --no-release-info --format '$(REPO_URI)' \
        "Release: $(. /etc/os-release && echo "$VERSION_CODENAME")" | sed -n 1p
}

download() {
    local mirror=${DEBIAN_MIRROR:-$(host_mirror)}
    [[ $mirror ]] || fail "No Debian mirror is configured: set DEBIAN_MIRROR."
    rm -rf "$home/godot" "$root"
    mkdir -p "$apt"/{lists/partial,cache/archives/partial,none} "$root"
    : >"$apt/status"
    echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $suite main" >"$apt/sources.list"
    # The host's apt settings apply; only its sources, lists and package state are replaced.
    local private=(-o Dir::Etc::sourcelist="$apt/sources.list" -o Dir::Etc::sourceparts="$apt/none"
        -o Dir::State::lists="$apt/lists" -o Dir::State::status="$apt/status" -o Dir::Cache="$apt/cache")
    echo "apt will speak of installing. It only downloads: all goes into $home, and nothing into the system."
    local install=(--yes --no-install-recommends install
        godot godot-template-debug godot-template-release patchelf
        libgl1 libegl1 libglx-mesa0 libgl1-mesa-dri libvulkan1 mesa-vulkan-drivers)
    apt-get "${private[@]}" -o APT::Update::Error-Mode=any update ||
        fail "Cannot read the list of $suite's packages. Check the connection, DEBIAN_MIRROR and DEBIAN_SUITE."
    apt-get "${private[@]}" --simulate "${install[@]}" >/dev/null ||
        fail "Debian $suite cannot supply a package that is needed: it was renamed, removed or is broken for now."
    apt-get "${private[@]}" --download-only "${install[@]}" ||
        fail "Cannot download the packages. Check the connection and the free disk space."
    echo "Unpacking..."
    # An export ships some of the libraries, and has to say where each came from.
    for deb in "$apt"/cache/archives/*.deb; do
        origin=$(dpkg-deb --show --showformat '${Package} ${Version}' "$deb")
        dpkg-deb --vextract "$deb" "$root" | sed -n "/\\.so/s|.*/\\(.*\\)|\\1 $origin|p"
    done >"$home/libraries.txt"
    rm -rf "$apt"
}

# Points the programs at the unpacked loader and libraries, so that child processes keep the host's.
relink() {
    local loader
    loader=$(echo "$lib"/ld-linux-*.so.*)
    patchelf() { "$loader" --library-path "$lib" "$root/usr/bin/patchelf" "$@"; }
    # A library's own RUNPATH would hide the programs' RPATH from its dependencies.
    for so in "$lib"/libpulse*.so.* "$lib"/libLLVM*.so.*; do
        [[ -L $so ]] || patchelf --remove-rpath "$so"
    done
    for program in "$root"/usr/bin/godot*; do
        patchelf --set-interpreter "$loader" --force-rpath --set-rpath "$lib:$lib/pulseaudio" "$program"
    done
}

write_launcher() {
    cat >"$home/godot" <<LAUNCHER
#!/bin/sh
export XDG_DATA_DIRS="$root/usr/share:\${XDG_DATA_DIRS:-/usr/local/share:/usr/share}"
exec "$root/usr/bin/godot" "\$@"
LAUNCHER
    chmod +x "$home/godot"
}

# The launcher comes last, so that an interrupted run is simply repeated.
download
relink
write_launcher
