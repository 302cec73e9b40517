name: Cards

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Install cardlang
        run: pip install "${CARDLANG:?set this repository variable to a git URL or a wheel}"
        env:
          CARDLANG: ${{ vars.CARDLANG }}
      - run: cardlang check . --format github
      - run: cardlang test . --format github
