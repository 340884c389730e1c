name: CI

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

# The browser tests take the runner's Chrome. Ubuntu lets no other build start its sandbox.
env:
  CHROMIUM: google-chrome

defaults:
  run:
    shell: bash

jobs:
  gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      # The gate asks the JavaScript stack about a new erratum.
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: make javascript
      - name: Gate
        env:
          EVENT_BASE: ${{ github.event.pull_request.base.sha || github.event.before }}
          EVENT_HEAD: ${{ github.event.pull_request.head.sha }}
          DEFAULT_BRANCH: ${{ github.event.repository.default_branch }}
        run: |
          base=$(bash .ci/action-base) || { echo "::error::$base"; exit 2; }
          make --silent gate BASE="$base" | tee -a "$GITHUB_STEP_SUMMARY"

  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0 # apidiff needs the released commit
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - name: Install micromamba, with the runner's own conda
        run: |
          "$CONDA/bin/conda" create --yes --quiet --prefix "$RUNNER_TEMP/mamba" --override-channels --channel conda-forge micromamba
          echo "$RUNNER_TEMP/mamba/bin" >>"$GITHUB_PATH"
      - run: .ci/run

  browser:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - run: make test-browser

  architectures:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - run: sudo apt-get update && sudo apt-get install --yes qemu-user
      - run: make test-architectures

  systems:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - run: go test ./...

  action:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - run: make build
      - uses: ./
        with:
          command: bin/canoncheck serve
      - id: gate
        uses: ./
        with:
          mode: gate
          vectors: examples/owner/fixtures
          base: HEAD
          command: bin/canoncheck serve
      - id: compare
        uses: ./
        with:
          mode: compare
          random: 20
          command: bin/canoncheck serve
      - name: Check the outputs
        env:
          OUTPUTS: ${{ steps.gate.outputs.verdict }} ${{ steps.compare.outputs.agreed }} ${{ steps.compare.outputs.moved }}
        run: test "$OUTPUTS" = "passed 20 0"
