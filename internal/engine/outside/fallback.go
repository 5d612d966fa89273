package outside

import (
	"errors"
	"fmt"
	"path/filepath"
	"sync"

	"grandmastergrid/internal/engine/uci"
)

// Fallback is the decision to use the built-in engine in place of an outside one that has failed.
// It is final. Any goroutine may use it.
type Fallback struct {
	path, consequence string

	mu     sync.Mutex
	failed bool
	notice string // not yet delivered
}

// NewFallback watches the engine at a path, which is empty if there is none. The consequence ends
// the notice, as in "the coach uses the built-in one".
func NewFallback(path, consequence string) *Fallback {
	return &Fallback{path: path, consequence: consequence}
}

// UsesOutside reports whether there is an outside engine that has not failed.
func (f *Fallback) UsesOutside() bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.path != "" && !f.failed
}

// GiveUp takes an error from an Engine.
func (f *Fallback) GiveUp(cause error) {
	fault := uci.Fault(cause)
	switch {
	case errors.Is(cause, errIllegal):
		fault = "played an illegal move"
	case errors.Is(cause, errNoScore):
		fault = "gave no evaluation"
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	if !f.failed {
		f.failed = true
		f.notice = fmt.Sprintf("The engine %s %s, so %s.", filepath.Base(f.path), fault, f.consequence)
	}
}

// Notice returns a sentence for the player, once, after GiveUp. Otherwise it returns "".
func (f *Fallback) Notice() string {
	f.mu.Lock()
	defer f.mu.Unlock()
	notice := f.notice
	f.notice = ""
	return notice
}
