PYTHON ?= python3
SOURCE ?=
MOTION ?= ../shared/cmu
SEED ?= 0

SCRIPTS := $(if $(filter Windows_NT,$(OS)),Scripts,bin)
BIN := .venv/$(SCRIPTS)
TRAIN := .venv-train/$(SCRIPTS)
DASHBOARD := service/static/index.html
WEB_SOURCES := $(wildcard web/*.html web/*.ts web/*/*.* web/src/*/*.* web/examples/*/*.*)

.PHONY: run test bench wheel train

run: .venv/installed $(DASHBOARD)
	$(BIN)/posewire serve $(if $(SOURCE),"$(SOURCE)")

test: .venv/dev-installed $(DASHBOARD)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	cd web && npm run --silent lint
	$(BIN)/pyright
	$(BIN)/python -m pytest --numprocesses 2 --dist worksteal

bench: .venv/installed $(DASHBOARD)
	$(BIN)/posewire bench

# setuptools would pack whatever an earlier build left in build/.
wheel: .venv/installed
	rm -rf build
	$(BIN)/python -m pip wheel --no-deps --wheel-dir dist .

train: .venv-train/installed
	$(TRAIN)/python -m posewire.training.body_model --seed $(SEED)
	$(TRAIN)/python -m posewire.training.pose_prior "$(MOTION)" --seed $(SEED)
	$(TRAIN)/python -m posewire.training.depth_networks "$(MOTION)" --seed $(SEED)
	$(TRAIN)/python -m posewire.training.hand_network "$(MOTION)" --seed $(SEED)
	$(TRAIN)/python -m posewire.training.parts_model "$(MOTION)" --seed $(SEED)

.venv/installed: pyproject.toml constraints.txt
	@echo "Installing Posewire and its libraries into .venv. This happens once, and takes a minute or two."
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable .
	touch $@

.venv/dev-installed: .venv/installed
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable ".[dev]"
	-$(BIN)/python -m pip install --quiet --constraint constraints.txt --no-deps pyorbbecsdk2
	touch $@

.venv-train/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv-train
	$(TRAIN)/python -m pip install --quiet --constraint constraints.txt --editable ".[train]"
	touch $@

web/node_modules/.package-lock.json: web/package-lock.json
	cd web && npm ci --no-audit --no-fund

$(DASHBOARD): web/node_modules/.package-lock.json $(filter-out web/node_modules/%,$(WEB_SOURCES))
	cd web && npm run --silent build
