name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  binary:
    strategy:
      matrix:
        include:
          - { os: ubuntu-22.04, name: linux-x86_64 }
          - { os: ubuntu-22.04-arm, name: linux-aarch64 }
          - { os: macos-14, name: macos-aarch64 }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup default 1.95
      - run: cargo build --release --locked
      - run: tar -czf "moo-$GITHUB_REF_NAME-${{ matrix.name }}.tar.gz" LICENSE .env.example -C target/release moo
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: moo-*.tar.gz

  publish:
    needs: binary
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v4
      - run: docker build -f deploy/Dockerfile -t "moo:$GITHUB_REF_NAME" .
      - run: docker save "moo:$GITHUB_REF_NAME" | gzip > "moo-$GITHUB_REF_NAME-image.tar.gz"
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --notes-file CHANGELOG.md moo-*.tar.gz
