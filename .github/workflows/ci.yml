name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    container:
      image: node:20-bookworm
      # The tests make network namespaces, and run bubblewrap.
      options: --privileged --init
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - run: git config --global --add safe.directory '*'
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - run: echo "NODE_24_BIN=$(dirname "$(command -v node)")" >>"$GITHUB_ENV"
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          package-manager-cache: false
      - run: .ci/run
