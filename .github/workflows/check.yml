# Runs the tests on Linux, Windows and macOS, and builds each one's bundle as a download.
name: Check and build

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: requirements*.txt
      - name: Style, types, tests and the wheel
        if: runner.os == 'Linux'
        run: bash .ci/run
      - name: OpenMP, which LightGBM needs
        if: runner.os == 'macOS'
        run: brew install libomp
      - name: Tests
        if: runner.os != 'Linux'
        run: |
          python -m pip install -r requirements-dev.txt
          python -m pytest -rs

  bundle:
    strategy:
      fail-fast: false
      matrix:
        # A Linux bundle runs only on systems as new as the one that built it.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: requirements*.txt
      - name: Build
        run: |
          python -m pip install -r requirements-bundle.txt
          python bundle.py
      # An artifact keeps neither links nor the right to run, so these two are packed first.
      - name: Pack for Linux
        if: runner.os == 'Linux'
        run: mkdir download && tar -C dist -czf download/Evenmatch.tar.gz Evenmatch
      - name: Pack for macOS
        if: runner.os == 'macOS'
        run: mkdir download && ditto -c -k --keepParent dist/Evenmatch.app download/Evenmatch.zip
      - name: Pack for Windows
        if: runner.os == 'Windows'
        run: mkdir download && cp -r dist/Evenmatch download/
      - name: Try it
        run: bash .ci/bundle
      - uses: actions/upload-artifact@v6
        with:
          name: Evenmatch-${{ runner.os }}-${{ runner.arch }}
          path: download
          include-hidden-files: true
          if-no-files-found: error
          retention-days: 30
