name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  # Pinned, since a new clippy may warn of more, and that would block a release.
  RUST_VERSION: "1.95.0"
  GODOT_VERSION: "4.6.3"

jobs:
  test:
    name: Test on Linux, with Godot ${{ matrix.godot }}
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
      - uses: dtolnay/rust-toolchain@v1
        with:
          toolchain: ${{ env.RUST_VERSION }}
          components: clippy, rustfmt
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

  test-portable:
    name: Test on ${{ matrix.system }}
    runs-on: ${{ matrix.system }}
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    steps:
      - uses: actions/checkout@v5
      - uses: dtolnay/rust-toolchain@v1
        with:
          toolchain: ${{ env.RUST_VERSION }}
      - uses: Swatinem/rust-cache@v2
        with:
          workspaces: . -> rust/target
      - run: cargo xtask test --portable

  export:
    name: Export on ${{ matrix.system }}
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        include:
          # The library needs a C library as new as the one that it was built on, so this Linux is old.
          - system: ubuntu-24.04
            container: ubuntu:22.04
          - system: windows-latest
          - system: macos-latest
    steps:
      - name: Fill the container
        if: matrix.container
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends build-essential ca-certificates curl git libfontconfig1 zstd
      - uses: actions/checkout@v5
      - uses: dtolnay/rust-toolchain@v1
        with:
          toolchain: ${{ env.RUST_VERSION }}
      - uses: Swatinem/rust-cache@v2
        with:
          workspaces: . -> rust/target
      - run: cargo xtask export
      - run: cargo xtask start
      - run: cargo xtask export --project
      - run: cargo xtask start --project
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: |
            dist/g-world-*
            dist/project/g-world-*
          if-no-files-found: error

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [test, test-portable, export]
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
