name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    env:
      # Ubuntu's own Chromium is a snap, and the runner has Chrome.
      CHROMIUM: /usr/bin/google-chrome
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/moo-ci
            ~/.cargo/registry
          key: ci-${{ hashFiles('Cargo.lock', '.ci/run') }}
          restore-keys: ci-
      - run: rustup default 1.95
      - run: .ci/run
