# Runs every check on each push and pull request. A tag such as v0.2.0 also becomes a release, with the packages,
# and its page is published on GitHub Pages.
name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    container:
      image: debian:12
      # The installed program is tried with an empty folder mounted over the checkout.
      options: --init --cap-add SYS_ADMIN --security-opt apparmor=unconfined --shm-size 1g
    steps:
      - run: |
          apt-get update -qq
          apt-get install -y -qq --no-install-recommends git ca-certificates
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v4
      - run: .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: dist
          if-no-files-found: error
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: screenshots
          path: build/ports/*/*.png

  # Advisory, until someone has seen it pass on a Mac.
  macos:
    runs-on: macos-latest
    timeout-minutes: 30
    continue-on-error: true
    steps:
      - uses: actions/checkout@v4
      - run: brew install ninja pkgconf glfw assimp pipx && pipx install glad2
      - run: scripts/run render orbit --path cpu -o orbit.png
      - run: scripts/run compare

  release:
    if: github.ref_type == 'tag'
    needs: check
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: packages
          path: dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

  # In the repository's settings, give Pages the source "GitHub Actions", and let tags deploy to its environment.
  pages:
    if: github.ref_type == 'tag'
    needs: check
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: packages
          path: dist
      - run: mkdir site && cp dist/southpaw.html site/ && cp dist/southpaw.html site/index.html
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site
      - id: deployment
        uses: actions/deploy-pages@v4
