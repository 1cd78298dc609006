BIN := .venv/bin

.PHONY: setup setup-dev demo test lint bench schemas

setup:
	@scripts/setup.sh

setup-dev:
	@scripts/setup.sh --dev

# exec, so that a signal sent to make reaches the stack.
demo: setup
	@exec $(BIN)/vitrina demo $(if $(PORT),--port $(PORT))

test: lint
	$(BIN)/pytest -ra

lint: setup-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/sqlfluff lint db tests/db
	node_modules/.bin/eslint
	shellcheck .ci/run scripts/*.sh deploy/*/*.sh

bench: setup-dev
	$(BIN)/python -m benchmarks

schemas: setup-dev
	$(BIN)/python -m tests.schema_dump
