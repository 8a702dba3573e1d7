PYTHON ?= python3
BIN := .venv/bin

.PHONY: example test lint generated pins

example: .venv/installed
	$(BIN)/spacewright build examples/forecasting

test: .venv/installed
	$(BIN)/pytest -n auto

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

generated: .venv/installed
	$(BIN)/python docs/cli.py
	$(BIN)/python docs/screenshot.py
	$(BIN)/python -m spacewright.pipeline.export.file_schemas docs/schemas

# Run after changing the dependencies in pyproject.toml.
pins: .venv/installed
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --all-extras --no-header \
		--no-annotate pyproject.toml --output-file requirements.txt

.venv/installed: pyproject.toml requirements.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --no-compile --requirement requirements.txt --editable .
	touch $@
