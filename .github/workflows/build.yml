name: build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  CARGO_TARGET_DIR: ${{ github.workspace }}/target

jobs:
  linux:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - uses: Swatinem/rust-cache@v2
      - run: scripts/test
      - run: scripts/lint
      - run: scripts/package linux
      - uses: actions/upload-artifact@v4
        with:
          name: lianliankan-Linux
          path: packages/*.tar.gz

  desktop:
    strategy:
      fail-fast: false
      matrix:
        system: [windows, macos]
    runs-on: ${{ matrix.system }}-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - uses: Swatinem/rust-cache@v2
      - run: cargo test --release --locked
      - run: scripts/package ${{ matrix.system }}
        shell: bash
      - uses: actions/upload-artifact@v4
        with:
          name: lianliankan-${{ runner.os }}
          path: packages/*.zip

  web:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - uses: Swatinem/rust-cache@v2
      - run: scripts/web lint
      - run: scripts/test web
      - run: scripts/package web
      - uses: actions/upload-artifact@v4
        with:
          name: lianliankan-web
          path: packages/*.zip
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist

  publish:
    if: github.event_name == 'push'
    needs: [linux, web]
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    concurrency: pages
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
