package export

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"grandmastergrid/internal/game"
	"grandmastergrid/rules/pgn"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func parse(t *testing.T, text string) *game.Game {
	t.Helper()
	read, err := pgn.NewReader(strings.NewReader(text)).Read()
	must(t, err)
	g, err := game.FromPGN(read)
	must(t, err)
	return g
}

func textOf(t *testing.T, g *game.Game) string {
	t.Helper()
	var text strings.Builder
	must(t, g.Export(&text))
	return text.String()
}

func fileWith(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "games.pgn")
	must(t, os.WriteFile(path, []byte(text), 0o644))
	return path
}

func contentOf(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	must(t, err)
	return string(text)
}

func wantContent(t *testing.T, path, want string) {
	t.Helper()
	if got := contentOf(t, path); got != want {
		t.Errorf("the file holds\n%q, want\n%q", got, want)
	}
}

func inspect(t *testing.T, path string, g, opened *game.Game) *Target {
	t.Helper()
	target, err := Inspect(t.Context(), path, g, opened)
	must(t, err)
	return target
}

const (
	first  = "\ufeffFrom the club's bulletin\n\n[White \"M\xfcller\"]\n\n1.d4   d5 0-1\n\nAnd then:\n\n"
	ours   = "[White \"Ann\"]\n\n1.e4 {old} e5 (1...c5) 1-0 {a last word}"
	others = "\n\n% an escape\n[White \"Ann\"]\n\n1.c4 Kf7 *"
)

func TestInspect(t *testing.T) {
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(ours + others)
	must(t, err)
	type found struct {
		kind            Kind
		games, thisGame int
		canAppend       bool
	}
	for text, want := range map[string]found{
		"":                              {Absent, 0, 0, false},
		"Dear diary":                    {Other, 0, 0, false},
		"PK\x03\x04\x00\x00":            {Other, 0, 0, false},
		first + ours + others:           {Games, 3, 2, true},
		first + others:                  {Games, 2, 0, true},
		wide:                            {Games, 2, 0, false},
		`[White "Ann"] 1. e4 *`:         {Games, 1, 1, true},
		`[White "Ann"] 1. e4 * ` + ours: {Games, 2, 2, true},
		`[White "Ann"] *`:               {Games, 1, 0, true},
		`[White "Bob"] 1. e4 e5 *`:      {Games, 1, 0, true},
		`[White "Ann"] 1. e4 e5 Nf3 *`:  {Games, 1, 0, true},
		`[White "Ann"] 1. e4 } e5 *`:    {Games, 1, 0, true},
	} {
		target := inspect(t, fileWith(t, text), parse(t, ours), nil)
		got := found{target.Kind, target.Games, target.ThisGame, target.CanAppend}
		if got != want {
			t.Errorf("%q: got %+v, want %+v", text, got, want)
		}
	}
	if _, err := Inspect(t.Context(), t.TempDir(), parse(t, ours), nil); err == nil {
		t.Error("a folder was accepted")
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Inspect(cancelled, fileWith(t, ours), parse(t, ours), nil); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelling gave %v", err)
	}
}

func TestUpdateLeavesEveryOtherByte(t *testing.T) {
	for _, lineEnd := range []string{"\n", "\r\n", "\r"} {
		ended := func(text string) string { return strings.ReplaceAll(text, "\n", lineEnd) }
		path := fileWith(t, ended(first+ours+others))
		must(t, inspect(t, path, parse(t, `[White "Ann"] 1. e4 {new} e5 1-0`), nil).Update())
		merged := parse(t, `[White "Ann"] 1. e4 {new old} e5 {a last word} (1... c5) 1-0`)
		wantContent(t, path, ended(first+strings.TrimSpace(textOf(t, merged))+others))
	}
}

func TestUpdateDropsWhatTheUserDeleted(t *testing.T) {
	path := fileWith(t, first+ours+"\n")
	edited := parse(t, `[White "Anna"] 1. e4 {new} e6 *`)
	must(t, inspect(t, path, edited, parse(t, ours)).Update())
	wantContent(t, path, first+strings.TrimSpace(textOf(t, edited))+"\n")
}

func TestEachRealGameIsUpdatedInItsPlace(t *testing.T) {
	for _, name := range []string{"chessbase-empty-line", "kasparov-deep-blue", "lichess-comment-first", "nested-variations", "utf8-bom"} {
		text, err := os.ReadFile("../../../../shared/data/pgn/" + name + ".pgn")
		if err != nil {
			t.Skipf("the collection of real games is not beside the checkout: %v", err)
		}
		path := fileWith(t, string(text))
		games := readAll(t, string(text))
		for i, g := range games {
			opened := g.Clone()
			g.End().Glyphs = append(g.End().Glyphs, 200)
			target := inspect(t, path, g, opened)
			if target.ThisGame != i+1 {
				t.Fatalf("%s: game %d was found as %d", name, i+1, target.ThisGame)
			}
			must(t, target.Update())
		}
		updated := readAll(t, contentOf(t, path))
		if len(updated) != len(games) {
			t.Fatalf("%s: %d games became %d", name, len(games), len(updated))
		}
		for i, g := range updated {
			if textOf(t, g) != textOf(t, games[i]) {
				t.Errorf("%s: game %d is\n%s", name, i+1, textOf(t, g))
			}
		}
	}
}

func readAll(t *testing.T, text string) []*game.Game {
	t.Helper()
	entries, err := pgn.List(t.Context(), strings.NewReader(text), nil)
	must(t, err)
	var games []*game.Game
	for _, entry := range entries {
		read, err := entry.Open(strings.NewReader(text))
		must(t, err)
		g, err := game.FromPGN(read)
		must(t, err)
		games = append(games, g)
	}
	return games
}

func TestAppendLeavesOneBlankLine(t *testing.T) {
	g := parse(t, ours)
	for _, ending := range []string{"", "\n", "\n\n"} {
		path := fileWith(t, "1. d4 *"+ending)
		must(t, inspect(t, path, g, nil).Append())
		wantContent(t, path, "1. d4 *\n\n"+textOf(t, g))
	}
}

func TestAFileThatChangedAfterTheQuestionIsLeftAlone(t *testing.T) {
	g := parse(t, ours)
	path := fileWith(t, ours)
	present := inspect(t, path, g, nil)
	must(t, os.Remove(path))
	absent := inspect(t, path, g, nil)
	must(t, Create(path, []byte("newer")))
	for _, save := range []func() error{absent.Create, present.Replace, present.Append, present.Update} {
		if err := save(); !errors.Is(err, ErrChanged) {
			t.Errorf("got %v", err)
		}
	}
	if err := Create(path, nil); !errors.Is(err, fs.ErrExist) {
		t.Errorf("Create: got %v", err)
	}
	wantContent(t, path, "newer")
}

func TestALeagueGameIsNeverMixedIntoPGN(t *testing.T) {
	const record = "league 1 7\ne2e4\n"
	g, err := game.ReadLeague(strings.NewReader(record))
	must(t, err)
	target := inspect(t, fileWith(t, ours), g, nil)
	if target.Games != 1 || target.Append() == nil || target.Update() == nil || target.Create() == nil {
		t.Errorf("got %+v", target)
	}
	must(t, target.Replace())
	wantContent(t, target.Path, record)
}

func TestNames(t *testing.T) {
	for got, want := range map[string]string{
		FileName(parse(t, `[White "../Zoë"] [Black "A: B?"] [Date "2026.03.14"] *`)): "Zoë-vs-A-B-2026-03-14.pgn",
		FileName(parse(t, `[White "`+strings.Repeat("é", 99)+`"] *`)):                strings.Repeat("é", 60) + ".pgn",
		FileName(parse(t, `[White "?"] [Date "2026.03.14"] *`)):                      "game-2026-03-14.pgn",
		FileName(parse(t, `[Black "Bo"] *`)):                                         "Bo.pgn",
		FileName(parse(t, "1. e4 *")):                                                "game.pgn",
		WithExtension("a.PGN", ".pgn"):                                               "a.PGN",
		WithExtension("a.txt", ".pgn"):                                               "a.txt",
		WithExtension("twic.zip", ".pgn"):                                            "twic.zip.pgn",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
