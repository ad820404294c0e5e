name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    name: ./dev ${{ matrix.command }}
    runs-on: ubuntu-latest
    # The formatters and linters give other findings in other versions, so this pins Debian 12, with Node.js.
    container: node:20-bookworm
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        command: [test cpp, test python, test web, demo, portability, fuzz, bench check, lint]
    steps:
      - uses: actions/checkout@v6
      - name: Let git read a checkout that another user owns
        run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: ./dev ${{ matrix.command }}
