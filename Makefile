# `make help` lists the targets. build, test, vectors and dist need only Go; test and gate use git too.

BASE ?= HEAD
FUZZTIME ?= 20s
SOUPS ?= 20000
DOCUMENTS ?= 20000
SEED ?= 1
PYTHON ?= python3
PLATFORMS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64
SHA256SUM ?= $(if $(shell command -v sha256sum),sha256sum,shasum -a 256)

JAVASCRIPT := reference/javascript
TRAVERSE := reference/snapshot/crosscheck
ANVIL := internal/records/chain/crosscheck
MISTAKES := tools/mistakes/javascript
MUTATE_STACK := tools/mutatestack
NODE_BIN := $(JAVASCRIPT)/node_modules/.bin

# The tables for debuggers would add a tenth to the binary. Stack traces do not need them.
BUILD := go build -ldflags=-w -o bin/ ./cmd/canoncheck

# .ci/tools installs the linters here. Without it, they come from the PATH.
tool = $(or $(wildcard .cache/tools/bin/$1),$1)

.PHONY: build help test test-slow test-browser test-architectures test-parsers vectors gate javascript traverse anvil variants \
	tool-libraries sweep unicode pump crosscheck apidiff lint fuzz bench mutate mutate-stack core mistakes measurements \
	check-measurements measure need-pages dist clean

build: ## Build bin/canoncheck
	$(BUILD)

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "%-22s%s\n", $$1, $$2 }' Makefile

test: ## Run the Go tests, the suite among them
	go test ./...

test-slow: ## Run the Go tests with the slow ones, which copy and rebuild the project
	go test -tags slow ./...

test-browser: ## Test the HTML reports in headless Chromium
	go test -count=1 -tags browser -run Browser ./cmd/canoncheck

# Go fuses floating-point operations on arm64, and int has 32 bits on 386.
test-architectures: ## Run the suite on 386, and on arm64 under qemu-user (from linux/amd64)
	@command -v qemu-aarch64 >/dev/null || { echo "qemu-aarch64 is missing: apt-get install qemu-user" >&2; exit 2; }
	CGO_ENABLED=0 GOARCH=386 go run ./cmd/canoncheck run
	CGO_ENABLED=0 GOARCH=arm64 go run -exec qemu-aarch64 ./cmd/canoncheck run

test-parsers: javascript ## Compare the Go parsers with jsdom and domino on SOUPS generated inputs, and each stage on PAGES
	CANONCHECK_PAGES="$(abspath $(PAGES))" go test -count=1 -timeout 0 -run AgainstLibraries ./reference/v1/internal/parse -soups $(SOUPS) -seed $(SEED)
	CANONCHECK_PAGES="$(abspath $(PAGES))" go test -count=1 -timeout 0 -run StagesMatchJavaScript ./reference

# The second build embeds the new outputs.
vectors: build ## Write the outputs of draft vectors, and the spec's links to vectors
	bin/canoncheck generate
	go run ./tools/speclinks
	$(BUILD)

gate: build ## Refuse a change since BASE that moves anything frozen
	@bin/canoncheck gate --base "$(BASE)"

javascript: $(JAVASCRIPT)/node_modules/.package-lock.json ## Install the JavaScript stack with npm

traverse: $(TRAVERSE)/node_modules/.package-lock.json

anvil: $(ANVIL)/node_modules/.package-lock.json

variants: $(MISTAKES)/node_modules/.package-lock.json

tool-libraries: $(MUTATE_STACK)/node_modules/.package-lock.json

# Bun's package needs its install script, which picks the binary for this platform.
$(TRAVERSE)/node_modules/.package-lock.json $(ANVIL)/node_modules/.package-lock.json: NPM_FLAGS := --ignore-scripts
$(MISTAKES)/node_modules/.package-lock.json: NPM_FLAGS := --ignore-scripts --loglevel error

# The old libraries go first, so that nothing is tested on them if npm refuses.
%/node_modules/.package-lock.json: %/package-lock.json %/package.json
	rm -rf $*/node_modules
	cd $* && npm ci --no-audit --no-fund $(NPM_FLAGS) || \
		{ echo "If you edited $*/package.json, run npm install there to bring its lock file into line." >&2; exit 2; }

sweep: javascript ## Compare NFC, letter case and host names with the stack, on every code point
	go test -count=1 -timeout 0 -v -run Sweep ./reference/v1 -stack

unicode: javascript ## Write the Unicode tables of reference/v1 from the stack
	$(NODE_BIN)/bun $(JAVASCRIPT)/unicode.ts reference/v1/internal/unidata

crosscheck: build javascript traverse anvil tool-libraries ## Check against the JavaScript stack, Traverse, a real node with the EAS contract, and pytest
	bin/canoncheck run -- $(JAVASCRIPT)/run
	bin/canoncheck compare --random 500 --seed 1 -- $(JAVASCRIPT)/run
	go test -count=1 -v -tags crosscheck -run Traverse ./reference/snapshot
	go test -count=1 -v -tags crosscheck -run RealNode ./cmd/canoncheck
	go test -count=1 -tags crosscheck -run OtherFrameworks ./cmd/canoncheck
	$(MAKE) test-parsers SOUPS=2000 PAGES=
	$(NODE_BIN)/bun test ./$(MUTATE_STACK)

apidiff: ## Refuse an incompatible change to a documented Go name since the last release
	.ci/apidiff

lint: javascript traverse tool-libraries ## Lint Go, TypeScript, Python and the workflow (.ci/tools installs the linters)
	$(call tool,golangci-lint) run
	$(NODE_BIN)/biome ci
	$(NODE_BIN)/tsc -p $(JAVASCRIPT)
	$(NODE_BIN)/tsc -p $(TRAVERSE)
	$(NODE_BIN)/tsc -p $(MISTAKES)
	$(NODE_BIN)/tsc -p $(MUTATE_STACK)
	$(call tool,ruff) check --no-cache --line-length 110 adapter/examples examples/export tools/core
	$(call tool,ruff) format --no-cache --line-length 110 --check adapter/examples examples/export tools/core
	$(call tool,mypy) --strict --cache-dir .cache/mypy adapter/examples examples/export tools/core
	$(call tool,actionlint)

# go test fuzzes one target at a time.
fuzz: ## Run each fuzz target for FUZZTIME
	@set -e; for package in $$(go list -f '{{.Dir}}' ./...); do \
		for target in $$(grep -hos '^func Fuzz[A-Za-z0-9_]*' "$$package"/*_test.go | cut -c6-); do \
			echo "$$target"; go test -run '^$$' -fuzz "^$$target\$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 100x "$$package"; \
		done; \
	done

need-pages:
	@test -n "$(PAGES)" || { echo "usage: make $(MAKECMDGOALS) PAGES=DIR" >&2; exit 2; }

bench: need-pages build ## Measure the verifiers side by side on the pages in PAGES
	go run ./tools/bench $(ARGS) "$(PAGES)"

pump: ## Search for small pages that cost the reference much time (options in ARGS)
	go run ./tools/pump $(ARGS)

mutate: ## Run the mutants of reference/v1 against the vectors (options in ARGS)
	go run ./tools/mutate $(ARGS)

mutate-stack: build javascript tool-libraries ## Run the mutants of Readability and Turndown (real pages in PAGES, options in ARGS)
	go run ./tools/webpages --seed 2 --count 200 --out .cache/mutate-stack/generated
	$(NODE_BIN)/bun $(MUTATE_STACK)/main.ts --generated .cache/mutate-stack/generated $(if $(PAGES),--pages "$(PAGES)") $(ARGS)

core: mistakes ## Tag the eligible vectors @core (PYTHON needs html5lib)
	go run ./tools/core --python "$(PYTHON)"

mistakes: javascript variants ## Find which vectors each named mistake fails, where that is not yet known
	go run ./tools/mistakes record $(ARGS)

# The last build embeds the new hints.
measurements: vectors mistakes ## After a change to the vectors or the reference: renew outputs, links, hints and figures
	go run ./tools/figures
	$(BUILD)

check-measurements: javascript variants ## Fail if make measurements would change anything, or a named mistake is not caught
	go run ./tools/mistakes check
	go run ./tools/figures --check

# The long measurements. CI runs none of them: see tools/README.md.
WHAT ?= pages generated mistakes mutants core footprints speed
measure.pages = go run ./tools/agreement pages --record "$(PAGES)"
measure.generated = go run ./tools/agreement generated --record --documents $(DOCUMENTS) --seed $(SEED)
measure.mistakes = go run ./tools/mistakes pages --pages "$(PAGES)"
measure.mutants = go run ./tools/mutate --record --pages "$(PAGES)"
measure.core = go run ./tools/mutate --record --core --pages "$(PAGES)"
measure.footprints = go run ./tools/mutate footprints
measure.speed = go run ./tools/bench --record "$(PAGES)"

measure: need-pages build javascript variants ## Repeat the long measurements in WHAT on the real pages in PAGES
	$(foreach what,$(WHAT),$(or $(measure.$(what)),$(error there is no measurement $(what))) $(ARGS) &&) $(MAKE) measurements ARGS=

dist: ## Build static binaries for PLATFORMS in dist/, with checksums
	rm -rf dist
	@set -e; for platform in $(PLATFORMS); do \
		export GOOS=$${platform%/*} GOARCH=$${platform#*/} CGO_ENABLED=0; \
		binary=dist/canoncheck-$$GOOS-$$GOARCH$$(go env GOEXE); echo "$$binary"; \
		go build -trimpath -ldflags '-s -w' -o "$$binary" ./cmd/canoncheck; \
	done
	cd dist && $(SHA256SUM) canoncheck-* > SHA256SUMS

clean: ## Remove bin/ and dist/
	rm -rf bin dist
