name: Cards

on:
  push:
  pull_request:

permissions:
  contents: read

env:
  # Where pip finds cardlang: a git URL, or a wheel in this repository.
  CARDLANG: __SOURCE__

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 2  # a pull request is checked out as a merge into its base
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: pip install "$CARDLANG"
      - run: cardlang check . --play --format github
      - run: cardlang test . --format github
      - name: Show what changed in meaning
        if: github.event_name == 'pull_request'
        continue-on-error: true  # the base may have had mistakes
        run: cardlang diff HEAD^1 . --format markdown >> "$GITHUB_STEP_SUMMARY"
