.DEFAULT_GOAL := help
.DELETE_ON_ERROR:
.PHONY: help play site preview test test-slow pythons lint types routes format bench strength prove shapes model plots screenshots pins

PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check

help: ## List what you can do
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-12s %s\n", $$1, $$2 }' Makefile

play: .venv/play.installed ## Open the table in your browser (ARGS=--lan lets other devices join)
	@$(BIN)/collecting-dominoes serve $(ARGS)

site: .venv/play.installed ## Write the game to site/, as files for any web host (needs Node)
	@sh scripts/npm-run.sh
	$(BIN)/python -m collecting_dominoes.site.build site

PORT ?= 8080
preview: site ## Serve site/ to this computer alone, at http://127.0.0.1:8080/
	@$(BIN)/python -m http.server $(PORT) --bind 127.0.0.1 --directory site

PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal
test: lint ## Run the checks and the tests, but for the slow ones
	$(PYTEST) -m "not slow" $(ARGS)

test-slow: .venv/test.installed ## Run the long tests: every screen, and all of the site in three browsers
	@sh scripts/npm-run.sh
	$(PYTEST) -m slow $(ARGS)

pythons: .venv/test.installed ## Test the wheel on the oldest and newest Python (PYTHONS= names others)
	@$(BIN)/python scripts/try_pythons.py $(PYTHONS) -- $(ARGS)

lint: types ## Run the linters, the type checkers and the layer check
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python scripts/check_page_order.py
	@sh scripts/npm-run.sh check

types: .venv/test.installed ## Generate the page's types from the API's OpenAPI document
	@$(BIN)/python scripts/print_openapi.py | sh scripts/npm-run.sh types

routes: .venv/test.installed ## Write the tables of docs/routes.md again
	$(BIN)/python scripts/write_routes.py

format: .venv/test.installed ## Format the code
	$(BIN)/ruff check --fix-only --quiet
	$(BIN)/ruff format
	@sh scripts/npm-run.sh format

bench: .venv/bench.installed benchmarks/peer/node_modules ## Measure speed and memory against the targets
	@sh scripts/npm-run.sh
	@missed=0; for name in scoring commands speed load neighbours strangers sheets site dragging photos journey; do \
		$(BIN)/python -m benchmarks.$$name || missed=1; \
	done; exit $$missed

strength: .venv/play.installed ## Measure the expert against other bots (20 minutes on two cores)
	@$(BIN)/python -m benchmarks.strength

prove: .venv/play.installed ## Check the batch scorer on all 2^28 hands
	@$(BIN)/python scripts/prove_scores.py

shapes: .venv/play.installed ## Make the batch scorer's table again
	$(BIN)/python scripts/make_shapes.py

model: .venv/play.installed ## Train the photograph reader again (half an hour on two cores)
	@$(INSTALL) torch==2.13.0
	OMP_NUM_THREADS=1 $(BIN)/python -m training $(ARGS)

plots: .venv/bench.installed ## Draw the strategy page's plots again
	$(BIN)/python scripts/strategy_plots.py

screenshots: .venv/test.installed ## Take the manual's screenshots again
	$(BIN)/python -m tests.support.screenshots

PIN := uv pip compile pyproject.toml --quiet --universal --python-version 3.11 --no-header --no-annotate
PIN_SITE := -c build/site-constraints.txt --generate-hashes --quiet --python-version 3.14 --no-header --no-annotate
pins: ## Pin the dependencies again (needs uv)
	$(PIN) --all-extras --group test --group bench -o requirements/bench.txt
	$(PIN) --all-extras --group test -c requirements/bench.txt -o requirements/test.txt
	$(PIN) -c requirements/bench.txt -o requirements/play.txt
	@mkdir -p build
	grep -v '^numpy' requirements/play.txt > build/site-constraints.txt
	{ grep '^#' requirements/site.in && uv pip compile requirements/site.in $(PIN_SITE); } > build/site.txt
	mv build/site.txt requirements/site.txt

benchmarks/peer/node_modules: benchmarks/peer/package.json
	cd $(@D) && npm install --no-package-lock --ignore-scripts --no-audit --no-fund

.venv/pyvenv.cfg:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed. Name one: make play PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/%.installed: requirements/%.txt pyproject.toml .venv/pyvenv.cfg
	@echo "Installing what is needed. This happens once."
	@$(INSTALL) --requirement $<
	@$(INSTALL) --no-deps --editable .
	@touch $@
