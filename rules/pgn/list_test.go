package pgn_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

func list(t testing.TB, text string) []pgn.Entry {
	t.Helper()
	entries, err := pgn.List(context.Background(), strings.NewReader(text), nil)
	if err != nil {
		t.Fatal(err)
	}
	return entries
}

func TestListThenOpen(t *testing.T) {
	for name, text := range asSaved(t) {
		entries := list(t, text)
		if e := entries[0]; len(entries) != 3 || e.White != "Müller" || e.Date != "2026.03.14" || e.Result != rules.WhiteWins || e.Plies() != 7 {
			t.Fatalf("%s: got %+v", name, entries)
		}
		var got string
		for _, e := range entries {
			g, err := e.Open(strings.NewReader(text))
			if err != nil {
				t.Fatalf("%s: %v", name, err)
			}
			got += write(t, g)
		}
		if got != annotated(t) {
			t.Errorf("%s: got\n%s", name, got)
		}
	}
}

func TestAFaultyGameIsListedAndFailsToOpen(t *testing.T) {
	text := tagA + "1. e4 *\n" + tagB + "1. e5 *"
	if _, err := list(t, text)[1].Open(strings.NewReader(text)); err == nil || !strings.HasPrefix(err.Error(), "game 2, line 4, move 1. e5") {
		t.Errorf("got %v", err)
	}
}

func TestOpenNoticesAChangedFile(t *testing.T) {
	entry := list(t, annotated(t))[2]
	for _, changed := range []string{"", strings.Repeat("1. e4 *\n", 1000)} {
		if _, err := entry.Open(strings.NewReader(changed)); err == nil || !strings.Contains(err.Error(), "changed") {
			t.Errorf("got %v", err)
		}
	}
}

func TestListReportsProgressAndStops(t *testing.T) {
	text := strings.Repeat(annotated(t), 500)
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	var last int64
	entries, err := pgn.List(ctx, strings.NewReader(text), func(read int64) {
		last = read
		if read > int64(len(text)/2) {
			cancel()
		}
	})
	if !errors.Is(err, context.Canceled) || len(entries) < 700 || len(entries) > 900 || last >= int64(len(text)) {
		t.Errorf("got %d of 1500 games after %d bytes, and %v", len(entries), last, err)
	}
}

func TestSearch(t *testing.T) {
	entries := list(t, annotated(t))
	for query, want := range map[string]int{"": 3, "MULLER cafe": 1, "müller 2026": 1, "müller ending": 0, "1/2": 1} {
		if got := pgn.Search(entries, query); len(got) != want {
			t.Errorf("%q finds %d games, want %d", query, len(got), want)
		}
	}
}

// FuzzRead checks that whatever is read is written in a form that reads back the
// same, and that listing and opening agree with reading.
func FuzzRead(f *testing.F) {
	for _, c := range append(readable, faulty...) {
		f.Add(c.text)
	}
	for _, c := range decided {
		f.Add(c.text)
	}
	for _, text := range asSaved(f) {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		entries, err := pgn.List(context.Background(), strings.NewReader(text), nil)
		if err != nil && !errors.Is(err, pgn.ErrNotPGN) {
			t.Fatal(err)
		}
		reader := pgn.NewReader(strings.NewReader(text))
		for _, entry := range entries {
			g, err := reader.Read()
			opened, openErr := entry.Open(strings.NewReader(text))
			if fmt.Sprint(err) != fmt.Sprint(openErr) || write(t, g) != write(t, opened) {
				t.Fatalf("game %d is read with %v and opened with %v:\n%s%s", entry.Number, err, openErr, write(t, g), write(t, opened))
			}
			if err != nil {
				continue
			}
			if once := write(t, g); write(t, mustRead(t, once)...) != once {
				t.Fatalf("a round trip changes\n%sto\n%s", once, write(t, mustRead(t, once)...))
			}
		}
		if _, err := reader.Read(); !errors.Is(err, io.EOF) && !errors.Is(err, pgn.ErrNotPGN) {
			t.Fatalf("after the %d listed games comes %v", len(entries), err)
		}
	})
}
