PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: demo test lint docs weights library clean

demo: $(VENV)/.installed
	$(BIN)/graphfuse demo

test: $(VENV)/.installed-dev
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal $(ARGS)

lint: $(VENV)/.installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

docs: $(VENV)/.installed
	$(BIN)/python benchmarks/reference.py

# DATA is the folder of corpora; see graphfuse/data/README.md.
weights: $(VENV)/.installed-dev
	$(BIN)/python -m graphfuse.training.shipped "$(DATA)"

# It adds what the shipped file lacks. Delete that to freeze the models of today.
library: $(VENV)/.installed-dev
	$(BIN)/python benchmarks/library.py --data "$(DATA)"

clean:
	rm -rf $(VENV) build dist demo.*

$(BIN)/pip:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --editable .
	touch $@

$(VENV)/.installed-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --editable '.[dev]'
	touch $@ $(VENV)/.installed
