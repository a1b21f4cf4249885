name: bundle

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: .ci/run

  bundle:
    strategy:
      fail-fast: false
      matrix:
        # macos-latest is Apple silicon.
        system: [ubuntu-latest, windows-latest, macos-latest, macos-15-intel]
        include:
          # A Linux bundle needs a C library no older than its builder's, so Debian 12 builds it on any runner.
          - system: ubuntu-latest
            container: python:3.11-bookworm
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        if: ${{ !matrix.container }}
        with:
          python-version: "3.11"
      - run: python run.py bundle
      - uses: actions/upload-artifact@v6
        with:
          name: sixgun-saloon-${{ matrix.system }}
          path: dist/
          if-no-files-found: error
