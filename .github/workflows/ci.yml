# Hosted CI. This file passes actionlint, but it has not run yet.
#
# Linux runs all of .ci/run. The tests need Linux's software drivers, so macOS and Windows build umber,
# run the demo, and read the files that earlier releases stored.
name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    container:
      image: debian:12
      options: --security-opt seccomp=unconfined # ThreadSanitizer needs `setarch -R`.
    steps:
      - name: Install what the next two steps need
        run: apt-get update && apt-get install -y --no-install-recommends bzip2 ca-certificates curl git
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - name: Let git read a checkout that another user owns
        run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run

  macos:
    runs-on: macos-15
    timeout-minutes: 20
    env:
      CMAKE_INCLUDE_PATH: ${{ github.workspace }}/build-dtl
    steps:
      - uses: actions/checkout@v4
      - uses: actions/checkout@v4
        with: {repository: cubicdaiya/dtl, ref: v1.20, path: build-dtl}
      - run: brew install bash coreutils jansson spirv-headers spirv-tools
      - run: scripts/demo
      - run: python3 test/released/stored_test.py build/umber
      - name: Give the MSL to Apple's compiler
        run: |
          build/umber samples/shaders/blur.wgsl -o build/blur.metal
          build/umber samples/shaders/sprite.wgsl --entry-point place -o build/place.metal
          build/umber samples/shaders/sprite.wgsl --entry-point shade -o build/shade.metal
          for file in build/*.metal; do xcrun --sdk macosx metal -c "$file" -o "$file.air"; done

  windows:
    runs-on: windows-2022
    timeout-minutes: 20
    defaults:
      run:
        shell: msys2 {0}
    env:
      CMAKE_GENERATOR: Ninja
      CMAKE_INCLUDE_PATH: ${{ github.workspace }}/build-dtl
    steps:
      - name: Keep the scripts' line ends
        run: git config --global core.autocrlf false
        shell: pwsh
      - uses: actions/checkout@v4
      - uses: actions/checkout@v4
        with: {repository: cubicdaiya/dtl, ref: v1.20, path: build-dtl}
      - uses: msys2/setup-msys2@v2
        with:
          msystem: ucrt64
          pacboy: gcc:p cmake:p ninja:p python:p jansson:p spirv-headers:p spirv-tools:p
      - run: scripts/demo
      - run: python3 test/released/stored_test.py build/umber.exe
