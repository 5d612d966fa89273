name: build

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version-file: go.mod
      - run: .ci/run

  # The packages need a C library as new as the one that they were built with, so they are built
  # in the oldest container that can. Without git, checkout would fetch no commit to take the
  # version from.
  linux-and-windows:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git make
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version-file: go.mod
      - run: make dist
      - uses: actions/upload-artifact@v4
        with:
          name: linux-and-windows
          path: dist/

  native:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version-file: go.mod
      - run: go build -o bin/ ./cmd/game ./cmd/server
      - run: bin/game --version
      - run: echo '1. f3 e5 2. g4 Qh4# 0-1' | bin/game check - | grep checkmate
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: bin/
