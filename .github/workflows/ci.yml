name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    name: Test on Godot ${{ matrix.godot }}
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        godot: ["4.6.3", "4.7"]
    env:
      GODOT_VERSION: ${{ matrix.godot }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable
      - uses: Swatinem/rust-cache@v2
        with:
          workspaces: . -> rust/target
      # The test command installs these by itself only as root.
      - name: Install a virtual display
        run: |
          sudo apt-get update
          sudo apt-get install --yes xvfb xdotool openbox x11-xkb-utils libgl1 libgl1-mesa-dri mesa-vulkan-drivers
      # The runner has Node.js, Chrome and Firefox.
      - run: .ci/run

  export:
    name: Export on ${{ matrix.system }}
    runs-on: ${{ matrix.system }}
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        # The library needs a C library as new as the one that it was built on, so this Linux is old.
        system: [ubuntu-22.04, windows-latest, macos-latest]
    env:
      GODOT_VERSION: "4.6.3"
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable --no-self-update
      - uses: Swatinem/rust-cache@v2
        with:
          workspaces: . -> rust/target
          key: ${{ matrix.system }}
      - run: cargo xtask export
      - run: cargo xtask export --project
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: |
            dist/g-world-*
            dist/project/g-world-*
          if-no-files-found: error

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [test, export]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: dist
          merge-multiple: true
      # A tag that isn't the game's version matches no file, and so fails.
      - name: Attach the archives to the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          name="g-world-${GITHUB_REF_NAME#v}"
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes dist/"$name"-* dist/project/"$name"-*
