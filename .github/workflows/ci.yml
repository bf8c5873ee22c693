name: CI
on: [push, pull_request]
permissions:
  contents: read
jobs:
  ci:
    runs-on: ubuntu-latest
    container: gcc:16
    steps:
      - uses: actions/setup-node@v6
        with:
          node-version: 26
      - uses: mamba-org/setup-micromamba@v2
      - uses: actions/checkout@v5
      - run: git config --global safe.directory '*' && .ci/run
  macos:
    runs-on: macos-latest # Apple's compiler has no OpenMP, and its make is 3.81
    steps:
      - uses: actions/checkout@v5
      - run: make -j3 run verify test OPENMP=
