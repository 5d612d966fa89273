# make run [ARGS='--mode hotseat']   build the game and play
# make build                         only build it, as bin/game
# make test                          run every test
# make api                           check that every released Go name still works
# make references                    renew the reference images of the window
# make soak [SEED=7]                 maltreat the real window for half an hour
# make dist                          build the packages for Linux and Windows in dist/
# make dist-check                    also check them, and play a move with each
# make lint                          check all the code with golangci-lint
# make pictures                      retake the pictures in docs/
# make clean                         remove bin/ and dist/

EXE := $(if $(filter Windows_NT,$(OS)),.exe)

# The linter and apidiff are built apart from go.mod, which lists only what the game needs.
LINT_VERSION := v2.15.0
LINT := bin/lint-$(LINT_VERSION)/golangci-lint$(EXE)
APIDIFF_VERSION := v0.0.0-20261211212107-2c960c75c82f
APIDIFF := bin/apidiff-$(APIDIFF_VERSION)/apidiff$(EXE)

# Go can be set to record no commit, so the linker is told it.
COMMIT := $(shell git describe --always --abbrev=12 --exclude '*' --dirty=-modified 2>/dev/null)
STAMP := -X grandmastergrid/internal/version.stamped=$(COMMIT)

SEED := 1
INPUTS := 20000
GAMES := 200

.PHONY: run build test api references soak dist dist-check lint pictures clean

run: build
	@bin/game$(EXE) $(ARGS)

build:
	@sh .ci/prepare run
	go build -ldflags '$(STAMP)' -o bin/ ./cmd/game

# One package at a time: windows drawn in software would starve each other.
test:
	@sh .ci/prepare test
	@$(MAKE) --no-print-directory api
	go test -p 1 -timeout 30m ./...

# apidiff exits with 0 whatever it finds, so any line of its report is a failure.
api:
	@sh .ci/prepare build
	@test -x $(APIDIFF) || GOBIN="$(CURDIR)/$(dir $(APIDIFF))" go install golang.org/x/exp/cmd/apidiff@$(APIDIFF_VERSION)
	@$(APIDIFF) -m -incompatible internal/released/testdata/api.zip grandmastergrid >bin/api.txt 2>bin/api.log || { cat bin/api.log; exit 1; }
	@if grep . bin/api.txt; then echo "These changes break programs that were written against the release."; exit 1; fi

references:
	@sh .ci/prepare test
	go test -count 1 ./internal/e2e -run Reference -renew

soak:
	@sh .ci/prepare test
	go test -v -count 1 -timeout 0 ./internal/e2e/soak -run 'Monkey|Memory' -seed $(SEED) -inputs $(INPUTS) -games $(GAMES)

dist:
	@sh .ci/prepare dist
	sh .ci/dist $(COMMIT)

dist-check: dist
	@sh .ci/prepare dist-check
	sh .ci/dist-check

lint:
	@sh .ci/prepare build
	test -x $(LINT) || GOBIN="$(CURDIR)/$(dir $(LINT))" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)
	$(LINT) run ./...
	$(LINT) run --build-tags probe ./internal/app ./internal/ui/... ./render

pictures:
	@sh .ci/prepare test
	go test -count 1 ./internal/e2e -run Picture -pictures "$(CURDIR)/docs/pictures"

clean:
	rm -rf bin dist
