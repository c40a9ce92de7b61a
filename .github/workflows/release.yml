# Builds the download on each system. A tag such as v0.1.0 also gathers them in a draft release, for a person to publish.
name: Release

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
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          package-manager-cache: false
      - name: Check that the tag is the package's version
        if: github.ref_type == 'tag'
        run: |
          version=$(node -p 'require("./package.json").version')
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "The tag is $GITHUB_REF_NAME, but package.json says $version."
            exit 1
          fi
      - run: npm run package -- --out downloads
      - name: Unpack it away from the checkout, and start it
        run: |
          archive=$(echo "$PWD"/downloads/*)
          test "$(wc -c <"$archive")" -lt 60000000
          cd "$(mktemp -d)"
          mkdir "my games"
          cd "my games"
          case $RUNNER_OS in
            Windows) unzip -q "$archive"; launcher=./odd-word-out.cmd ;;
            macOS) tar -xzf "$archive" --strip-components 1; launcher=./odd-word-out.command ;;
            *) tar -xzf "$archive" --strip-components 1; launcher=./odd-word-out ;;
          esac
          "$launcher" --no-open --host 127.0.0.1 --port 2567 --data-dir parties >log 2>&1 &
          trap 'cat log' EXIT
          curl --fail --silent --show-error --retry 30 --retry-delay 1 --retry-connrefused http://127.0.0.1:2567/tv
          curl --fail --silent --show-error --request POST http://127.0.0.1:2567/api/parties
      - uses: actions/upload-artifact@v7
        with:
          name: download-${{ matrix.os }}
          path: downloads/
          if-no-files-found: error
          compression-level: 0

  release:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: downloads
          pattern: download-*
          merge-multiple: true
      - name: Draft the release
        working-directory: downloads
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum odd-word-out-* >SHA256SUMS.txt
          gh release create "$GITHUB_REF_NAME" ./* --draft --verify-tag --generate-notes --title "Odd Word Out $GITHUB_REF_NAME"
