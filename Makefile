# make run [ARGS='--mode hotseat']   build the game and play
# make build                         only build it, as bin/game
# make test                          run every test
# make lint                          check all the code with golangci-lint
# make pictures                      retake the pictures in docs/ (needs ffmpeg)
# make clean                         remove bin/

EXE := $(if $(filter Windows_NT,$(OS)),.exe)

# The linter is built apart from go.mod, which lists only what the game needs.
LINT_VERSION := v2.15.0
LINT := bin/lint-$(LINT_VERSION)/golangci-lint$(EXE)

.PHONY: run build test lint pictures clean

run: build
	@bin/game$(EXE) $(ARGS)

build:
	@sh .ci/prepare run
	go build -o bin/ ./cmd/game

# One package at a time: windows drawn in software would starve each other.
test:
	@sh .ci/prepare test
	go test -p 1 -timeout 30m ./...

lint:
	@sh .ci/prepare build
	test -x $(LINT) || GOBIN="$(CURDIR)/$(dir $(LINT))" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)
	$(LINT) run ./...

pictures:
	@sh .ci/prepare test
	go test -count 1 ./internal/e2e -run Picture -pictures "$(CURDIR)/docs/pictures"

clean:
	rm -rf bin
