PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: demo test lint docs weights clean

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
	$(call train,gist,google-compression)
	$(call train,trim,clarke-written)
	$(call train,intersection,pyramid-fusion)

train = $(BIN)/graphfuse train weights --input "$(DATA)/en/$(2)/train.jsonl" --output $(VENV)/$(1).zip \
	&& mv $(VENV)/$(1).zip graphfuse/data/weights-$(1).zip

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
