PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test axe lint bank generated reference-keys bench

# Two stamps, so that the demo does not wait for the test libraries.
.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	touch $@

.venv/installed-dev: .venv/installed
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	touch $@

demo: .venv/installed
	$(BIN)/quiz generate --seed 7
	$(BIN)/quiz check docs/sample-attempt.txt

test: .venv/installed-dev
	$(BIN)/pytest --numprocesses auto

axe: .venv/installed
	npm install --silent --no-audit --no-fund --prefix .venv/axe axe-core@4

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bank: .venv/installed
	$(BIN)/quiz validate --strict

generated: .venv/installed
	$(BIN)/python -m exactquiz.authoring.generated

reference-keys: .venv/installed
	$(BIN)/python tests/sheets/reference_keys.py

bench: .venv/installed
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[bench]'
	$(BIN)/python benchmarks/goals.py
	$(BIN)/python benchmarks/speed.py
	$(BIN)/python benchmarks/classes.py
	$(BIN)/python benchmarks/serve.py
	$(BIN)/python benchmarks/lab.py
