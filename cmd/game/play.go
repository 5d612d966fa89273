package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strconv"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"grandmastergrid/internal/app"
	"grandmastergrid/internal/store"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
	"grandmastergrid/rules/pgn"
)

// playGame opens the window. A FILE that holds no chess is refused before there is one.
func playGame(f *flags, files []string, s streams) error {
	var file document
	if len(files) > 0 {
		if f.from != nil {
			return usageError{errors.New("give either --fen or a file, not both")}
		}
		var err error
		if file, err = examine(files[0], s.in); err != nil {
			return err
		}
		f.from = file.position
	}
	if f.choices.Variant == variant.League && (f.from != nil || f.engine != "") {
		return usageError{errors.New("a game of League has its own start and its own engine; leave out --variant league, or the position and --engine")}
	}
	options := f.options(s)
	options.Begin = func(u *ui.UI) { f.begin(u, file) }
	return app.Run(options)
}

func (f *flags) begin(u *ui.UI, file document) {
	if f.engine != "" { // the settings hold the path, so that the game can be resumed
		u.Remember(func(s *store.Settings) { s.EnginePath = f.engine })
	}
	if f.starts && (file.open == nil || file.position != nil) {
		u.Begin(f.choices, f.from)
		return
	}
	if u.BeginAsLeft(); file.open != nil {
		file.open(u)
	}
	if f.starts {
		u.Notify("A file of games opens as a replay, so the flags that set up a game are not used.")
	}
}

// document is a FILE that holds games, or else one position.
type document struct {
	open     func(*ui.UI)
	position *rules.Position
}

func examine(path string, stdin io.Reader) (document, error) {
	const largest = 256 << 20 // of what must be held in memory
	in, name, quoted := stdin, standardInput, standardInput
	if path != "-" {
		file, err := openFile(path)
		if err != nil {
			return document{}, err
		}
		defer func() { _ = file.Close() }()
		in, name, quoted = file, path, strconv.Quote(path)
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			return sniff(quoted, file, func(u *ui.UI) { u.OpenFile(path) })
		}
	}
	text, err := io.ReadAll(io.LimitReader(in, largest+1)) // a pipe can be read only once
	if err == nil && len(text) > largest {
		err = fmt.Errorf("it is over %d MB", largest>>20)
	}
	if err != nil {
		return document{}, fmt.Errorf("cannot read %s (%w); save it as a file and open that", quoted, err)
	}
	return sniff(quoted, bytes.NewReader(text), func(u *ui.UI) { u.OpenText(name, text) })
}

// sniff tells a position from games, and reads no further than the first game.
func sniff(name string, in io.Reader, openGames func(*ui.UI)) (document, error) {
	const longestFEN = 512                                  // bytes, with room for UTF-16
	head, _ := io.ReadAll(io.LimitReader(in, longestFEN+1)) // the reader below meets any error again
	text, _, _ := transform.String(unicode.BOMOverride(transform.Nop), string(head))
	if len(head) <= longestFEN && pgn.IsFEN(text) {
		position, err := rules.ParseFEN(text)
		if err != nil {
			return document{}, fmt.Errorf("cannot use the position in %s: %w", name, err)
		}
		return document{func(u *ui.UI) { u.OpenText(name, []byte(position.FEN())) }, position}, nil
	}
	in = io.MultiReader(bytes.NewReader(head), in)
	if league.IsRecord(head) {
		if _, err := league.ReadRecord(in); err != nil {
			return document{}, fmt.Errorf("cannot open %s: %w", name, err)
		}
		return document{open: openGames}, nil
	}
	switch _, err := pgn.NewReader(in).Next(); {
	case errors.Is(err, pgn.ErrNotPGN), errors.Is(err, io.EOF):
		return document{}, fmt.Errorf("cannot open %s: it is %w; give one that holds games, or a FEN position", name, pgn.ErrNotPGN)
	case err != nil:
		return document{}, fmt.Errorf("cannot read %s (%w); check that it is readable", name, err)
	}
	return document{open: openGames}, nil
}
