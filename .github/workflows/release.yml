# Builds an archive for each system. A tag such as v0.2.0 also attaches them to a draft release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest runner, so that the programs need no newer C library.
          - { runner: ubuntu-22.04, target: x86_64-unknown-linux-gnu, name: linux-x64 }
          - { runner: windows-latest, target: x86_64-pc-windows-msvc, name: windows-x64 }
          - { runner: macos-latest, target: aarch64-apple-darwin, name: macos-arm64 }
          - { runner: macos-latest, target: x86_64-apple-darwin, name: macos-x64 }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      FOLDER: keymaze-${{ matrix.name }}
      # So that Windows needs no Visual C++ runtime installed.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v5
      - name: Build
        run: |
          rustup toolchain install stable --profile minimal --target "$TARGET"
          cargo +stable build --release --locked --target "$TARGET"
      - name: Pack
        run: |
          mkdir "$FOLDER" dist
          cp -r README.md LICENSE assets docs levels "$FOLDER"
          if [ "$RUNNER_OS" = Windows ]; then
            cp "target/$TARGET/release/"keymaze{,-editor}.exe "$FOLDER"
            7z a "dist/$FOLDER.zip" "$FOLDER"
          else
            cp "target/$TARGET/release/keymaze" "$FOLDER"
            tar -czf "dist/$FOLDER.tar.gz" "$FOLDER"
          fi
      - name: Try it
        if: matrix.name != 'macos-x64'
        run: test "$("$FOLDER/keymaze" solve levels/sample.txt)" = $'16\n-1'
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.name }}
          path: dist/*

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes keymaze-*
