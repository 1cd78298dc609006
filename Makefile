BIN := .venv/bin
PYTEST := $(BIN)/pytest -ra -m 'not deep'
export PATH := $(CURDIR)/.tools/node/bin:$(PATH)

# A pytest for each folder, so that its servers end with it.
FOLDERS := $(addprefix test-,$(notdir $(patsubst %/,%,$(sort $(dir $(wildcard tests/*/test_*.py))))))
LINTERS := $(addprefix lint-,sql typescript python shell)
# These are slow by nature, and run under test-deep.
DEEP := $(addprefix test-,shipping fuzzing drills postgres18)
# So are the tests marked deep, in these folders.
MARKED := $(addprefix deep-,$(sort $(shell grep -lF pytest.mark.deep tests/*/test_*.py | cut -d/ -f2)))
# These only compute. They run at a low priority, in the time that the rest spend waiting.
COMPUTING := $(addprefix test-,db model parsing top simulator)
# The slowest start first.
SLOWEST := $(addprefix test-,storefront offices sync access orders media upgrade operations stack)
WAITING := $(SLOWEST) $(filter-out $(SLOWEST) $(COMPUTING) $(DEEP),$(FOLDERS))
TOGETHER := --no-print-directory --keep-going --output-sync
# Unlike eslint's rules, it counts imports of types too.
CIRCLES := node_modules/.bin/dpdm --no-tree --no-warning --no-progress --exit-code circular:1

.PHONY: setup setup-dev demo test test-deep computing lint $(LINTERS) $(FOLDERS) $(COMPUTING) $(WAITING)
.PHONY: $(MARKED) drills bench bench-scale schemas

setup:
	@scripts/setup.sh

setup-dev:
	@scripts/setup.sh --dev

# exec, so that a signal sent to make reaches the stack.
demo: setup
	@exec $(BIN)/vitrina demo $(if $(PORT),--port $(PORT))

test: lint
	@$(MAKE) $(TOGETHER) --jobs=7 computing $(WAITING)

test-deep: setup-dev
	@$(MAKE) $(TOGETHER) --jobs=3 $(MARKED) $(DEEP) test-model MODEL_SEEDS=12

computing:
	@nice $(MAKE) $(TOGETHER) --jobs=2 $(COMPUTING)

$(FOLDERS): test-%:
	$(PYTEST) tests/$*

$(MARKED): deep-%:
	$(BIN)/pytest -ra -m deep tests/$*

test-top:
	$(PYTEST) $(wildcard tests/test_*.py)

lint: setup-dev
	@$(MAKE) $(TOGETHER) --jobs=2 $(LINTERS)

lint-python:
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

lint-sql:
	$(BIN)/sqlfluff lint db tests/db

lint-typescript:
	node_modules/.bin/eslint --max-warnings 0
	node_modules/.bin/prettier --check --log-level warn admin storefront
	node_modules/.bin/tsc -p admin
	node_modules/.bin/tsc -p storefront
	$(CIRCLES) --tsconfig admin/tsconfig.json 'admin/**/*.{ts,tsx}'
	$(CIRCLES) --tsconfig storefront/tsconfig.json 'storefront/**/*.{ts,tsx}'

lint-shell:
	shellcheck .ci/run scripts/*.sh deploy/*/*.sh

# Without DRILL_ROUNDS, as under `make test-deep`, these tests run one short drill.
drills: setup-dev
	DRILL_ROUNDS=$(or $(DRILL_ROUNDS),1) $(BIN)/pytest -x -s -v tests/drills

bench:
	@scripts/setup.sh --bench
	$(BIN)/python -m benchmarks

bench-scale: setup-dev
	$(BIN)/python -m benchmarks.scale

schemas: setup-dev
	$(BIN)/python -m tests.schema_dump
