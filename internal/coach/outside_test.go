package coach

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"grandmastergrid/internal/engine/uci"
	"grandmastergrid/rules/pgn"
)

// With faultVariable set, the test binary is an engine with that fault.
const faultVariable = "COACH_ENGINE_FAULT"

func actAsEngine(fault string) {
	if fault == "none" {
		if err := uci.Serve(os.Stdin, os.Stdout); err != nil {
			panic(err)
		}
		return
	}
	lines := bufio.NewScanner(os.Stdin)
	for lines.Scan() {
		command, _, _ := strings.Cut(lines.Text(), " ")
		switch {
		case command == "uci":
			fmt.Println("uciok")
		case command == "isready":
			fmt.Println("readyok")
		case command == "go" && fault == "exit":
			return
		case command == "go":
			fmt.Println(fault)
		}
	}
}

func withOutside(t *testing.T, fault string) *Coach {
	t.Setenv(faultVariable, fault)
	return New(Config{Engine: os.Args[0], Percent: 10})
}

func TestAnOutsideEngineGivesHints(t *testing.T) {
	c := withOutside(t, "info score cp 77 pv h2h4 e7e5 a1a8\nbestmove h2h4")
	h, err := c.Hint(t.Context(), &pgn.Game{})
	if err != nil || h.Text != "1.\u00a0h4 e5" || h.Score != 77 || c.Notice() != "" {
		t.Errorf("%+v, %v", h, err)
	}
	t.Setenv(faultVariable, "info score cp 1 pv a2a4\nbestmove a2a4")
	again, err := c.Hint(t.Context(), &pgn.Game{})
	if err != nil || !reflect.DeepEqual(again, h) {
		t.Errorf("asked again: %+v, %v", again, err)
	}
}

func TestAnOutsideEngineReviews(t *testing.T) {
	c := withOutside(t, "none")
	r := reviewed(t, c, read(t, scholar))
	notice := c.Notice()
	if notice != "" || r[5].Played.Score.String() != "#1" || r[6].Played.Score.String() != "1-0" {
		t.Errorf("%q, %+v", notice, r)
	}
}

func TestTheBuiltInEngineTakesOverWithOneNotice(t *testing.T) {
	g := first(read(t, scholar), 2)
	want := reviewed(t, quick(), g)
	for fault, words := range map[string]string{
		"exit": "stopped running", "bestmove a1a8": "played an illegal move", "info string thinking": "did not answer in time", "missing": "was not found",
	} {
		c := withOutside(t, fault)
		if fault == "missing" {
			c.config.Engine = filepath.Join(t.TempDir(), "gone")
		}
		r := reviewed(t, c, g)
		notice := c.Notice()
		if !reflect.DeepEqual(r, want) || !strings.Contains(notice, words) || c.Notice() != "" {
			t.Errorf("%s: %q, %+v", fault, notice, r)
		}
	}
	c := withOutside(t, "bestmove e2e4")
	_, err := c.Hint(t.Context(), &pgn.Game{})
	if err != nil || !strings.Contains(c.Notice(), "gave no evaluation") {
		t.Error(err)
	}
}

func TestCancellingIsNotTheEnginesFault(t *testing.T) {
	c := withOutside(t, "info string thinking")
	ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
	defer cancel()
	_, err := c.Review(ctx, read(t, scholar), nil)
	if !errors.Is(err, context.DeadlineExceeded) || !c.fallback.UsesOutside() {
		t.Error(err, c.Notice())
	}
}
