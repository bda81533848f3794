# Options pass through ARGS, as in: make serve ARGS="--host 0.0.0.0"
PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt -e
BUNDLE := voidsite/static/app/table.js
FRONTEND := $(shell find frontend -name node_modules -prune -o -type f ! -name '*.pyc' -print)

.PHONY: serve test lint bundle

serve: bundle
	@$(BIN)/voidsite serve $(ARGS)

test: .venv/dev-installed bundle
	$(BIN)/pytest -n 2 --dist worksteal $(ARGS)

lint: .venv/dev-installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python frontend/generate_types.py --check
	$(BIN)/python hatch_build.py check lint

bundle: .venv/installed $(BUNDLE)

$(BUNDLE): $(FRONTEND) | .venv/installed
	$(BIN)/python hatch_build.py

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing into .venv; the first time takes a minute or two."
	$(INSTALL) ".[bundle]"
	@touch $@

.venv/dev-installed: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) ".[dev]"
	@touch .venv/installed $@
