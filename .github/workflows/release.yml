name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux program needs a glibc about as new as its builder's. A container keeps that old as runners retire.
          - os: ubuntu-latest
            container: python:3.11-bookworm
          - os: windows-latest
          - os: macos-latest
          - os: macos-15-intel
            optional: true # the last Intel runner, due to retire in 2027, which must not stop a release
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    continue-on-error: ${{ matrix.optional == true }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        if: runner.os != 'Linux'
        with:
          python-version: "3.11"

      - name: Check, test, build and play
        if: runner.os == 'Linux'
        run: |
          bash .ci/run
          apt-get install -y ./dist/spades-game_*.deb
          xvfb-run --auto-servernum python build/smoke.py /usr/games/spades

      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress

      - name: Test and build
        if: runner.os != 'Linux'
        run: |
          python build/test.py
          python build/release.py

      - name: Play the portable program and the installed one
        if: runner.os == 'Windows'
        run: |
          python build/smoke.py dist/spades-*-portable.exe
          cp dist/spades-*-setup.exe setup.exe
          MSYS_NO_PATHCONV=1 ./setup.exe /S
          python build/smoke.py "$LOCALAPPDATA/Programs/Spades/spades.exe"

      - name: Play from the disk image
        if: runner.os == 'macOS'
        run: |
          for wait in 2 4 8 16 32; do # a new image is now and then busy
            hdiutil attach dist/spades-*.dmg -mountpoint "$RUNNER_TEMP/Spades" && break
            sleep "$wait"
          done
          python build/smoke.py "$RUNNER_TEMP/Spades/Spades.app/Contents/MacOS/spades"

      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.os }}
          if-no-files-found: error
          path: |
            dist/*.tar.gz
            dist/*.deb
            dist/*.exe
            dist/*.dmg

  publish:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: files
          merge-multiple: true
      - name: Attach the files to the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1 || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" files/* --clobber
