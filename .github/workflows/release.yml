name: Test and build on each system

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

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
          # An older Ubuntu gives a binary that runs on more systems.
          - { os: ubuntu-22.04, name: linux-x86_64, binary: thayam }
          - { os: macos-latest, name: macos-arm64, binary: thayam }
          - { os: windows-latest, name: windows-x86_64, binary: thayam.exe }
    runs-on: ${{ matrix.os }}
    steps:
      # The tests compare texts, so their line ends must stay as they are.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: rustup update stable && rustup default stable

      - run: cargo test --locked --no-fail-fast

      - name: Build the binary
        run: |
          cargo build --locked --release
          mkdir dist
          tar -czf "dist/thayam-${{ matrix.name }}.tar.gz" LICENSE -C target/release "${{ matrix.binary }}"

      # On Linux this builds in a manylinux container.
      - name: Build the wheel
        uses: PyO3/maturin-action@v1
        with:
          args: --release --out dist --target-dir target/wheel
          manylinux: "2_28"

      - name: Test the wheel
        run: |
          python -m pip install "$(echo dist/thayam-*.whl)[gymnasium,openspiel,pettingzoo]" --requirement python/requirements-dev.txt
          python -m pytest

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: dist

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --repo "$GITHUB_REPOSITORY" --notes "CHANGELOG.md lists the changes."
        env:
          GH_TOKEN: ${{ github.token }}
