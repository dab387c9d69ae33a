# Packages pirbridge, tests the packages on real machines, and attaches them to the release of a tag such as v0.2.0.
name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  package:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: tools/install_packages bzip2 ca-certificates
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: tools/package --tests
      - name: Check that the tag is the project's version
        if: github.ref_type == 'tag'
        run: test -f "dist/pirbridge-${GITHUB_REF_NAME#v}.tar.gz"
      - name: Gather the tests, in an archive that keeps their modes
        run: tar -cf tests.tar --exclude='*.lib' --exclude='*.a' build-cross/*-*/{pirbridge,unit_tests,golden_tests}*
      - uses: actions/upload-artifact@v4
        with:
          name: dist
          path: dist/
      - uses: actions/upload-artifact@v4
        with:
          name: tests
          path: tests.tar

  expected-numbers:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Run the example model on Paddle 2.6
        run: |
          paddle=$(python tests/e2e/interpreters.py 2.6)
          "$paddle" tests/e2e/scripts/run_example.py expected.txt
      - uses: actions/upload-artifact@v4
        with:
          name: expected
          path: expected.txt

  test:
    needs: [package, expected-numbers]
    strategy:
      fail-fast: false
      matrix:
        include:
          - {target: windows-x86_64, runner: windows-2022}
          - {target: macos-arm64, runner: macos-15}
          - {target: macos-x86_64, runner: macos-15-intel}
          - {target: linux-x86_64, runner: ubuntu-24.04}
          - {target: linux-aarch64, runner: ubuntu-24.04-arm}
    runs-on: ${{ matrix.runner }}
    env:
      PIRBRIDGE_SOURCE_DIR: ${{ github.workspace }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/download-artifact@v4
        with:
          path: packaged
      - name: Run the unit and golden tests
        run: |
          tar -xf packaged/tests/tests.tar
          build-cross/${{ matrix.target }}/unit_tests --gtest_brief=1
          build-cross/${{ matrix.target }}/golden_tests
      - name: Use the wheel with Paddle 3
        run: |
          python -m pip install 'paddlepaddle>=3' setuptools
          python -m pip install --no-index --find-links packaged/dist --only-binary :all: pirbridge
          python tests/systems/use_wheel.py packaged/expected/expected.txt

  # The packages do not come from these compilers, so the release does not wait for them.
  own-compilers:
    strategy:
      fail-fast: false
      matrix:
        runner: [windows-2022, macos-15]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - name: Build and test with MSVC or Apple's Clang
        run: |
          cmake -B build -DPIRBRIDGE_ARCHIVES=OFF -DPIRBRIDGE_SELF_CONTAINED=ON -Dgtest_force_shared_crt=ON
          cmake --build build --config Release --parallel 4
          ctest --test-dir build --build-config Release --output-on-failure

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: dist
          path: dist
      - name: Attach the packages
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" dist/pirbridge-* dist/SHA256SUMS

  # It runs if the repository has the variable PUBLISH_PAGE, with the value `true`.
  page:
    if: github.ref_type == 'tag' && vars.PUBLISH_PAGE == 'true'
    needs: release
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: dist
          path: dist
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/web
      - id: deployment
        uses: actions/deploy-pages@v4
