PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo studio test lint screenshot clean

demo: .venv/.installed
	$(BIN)/cardlang demo

studio: .venv/.installed
	$(BIN)/cardlang studio

test: .venv/.installed-dev
	$(BIN)/pytest -n 2 --dist worksteal

lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict cardlang
	$(BIN)/lint-imports

screenshot: .venv/.installed-dev
	CARDLANG_REQUIRE_BROWSER=1 $(BIN)/pytest -q tests/studio/screenshot.py

clean:
	rm -rf .venv build dist .mypy_cache .ruff_cache .pytest_cache .hypothesis .import_linter_cache

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and \
		"cardlang needs Python 3.11 or later: run make PYTHON=/path/to/python")'
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/.installed-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@ .venv/.installed
