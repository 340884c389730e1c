name: CI

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-go@v5
        with:
          go-version-file: go.mod
      # A pull request is checked out as a merge, whose first parent is its base.
      # A push is compared with the commit that it replaced, however many commits it brings.
      - name: Gate
        env:
          BASE: ${{ github.event_name == 'pull_request' && 'HEAD^' || github.event.created && 'HEAD' || github.event.before }}
        run: make --silent gate BASE="$BASE" | tee -a "$GITHUB_STEP_SUMMARY"

  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # apidiff needs the released commit
      - uses: actions/setup-go@v5
        with:
          go-version-file: go.mod
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run

  architectures:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version-file: go.mod
      - run: sudo apt-get update && sudo apt-get install --yes qemu-user
      - run: make test-architectures

  action:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version-file: go.mod
      - run: make build
      - uses: ./
        with:
          command: bin/canoncheck serve
