package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"grandmastergrid/internal/app"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/store"
	"grandmastergrid/internal/ui"
	"grandmastergrid/rules/pgn"
)

// playGame opens the window. A FILE that holds no chess is refused before there is one.
func playGame(f *flags, files []string, s streams) error {
	options := f.options(s)
	options.Begin = (*ui.UI).BeginAsLeft
	switch {
	case len(files) > 0 && f.from != nil:
		return usageError{errors.New("give either --fen or a file, not both")}
	case len(files) > 0:
		open, err := opener(files[0], s.in)
		if err != nil {
			return err
		}
		options.Begin = func(u *ui.UI) {
			u.BeginAsLeft()
			open(u)
		}
	case f.starts:
		options.Begin = f.begin
	}
	return app.Run(options)
}

func (f *flags) begin(u *ui.UI) {
	if path := f.engine; path != "" {
		if absolute, err := filepath.Abs(path); err == nil && strings.ContainsAny(path, `/\`) {
			path = absolute
		}
		// The settings hold the path, so that the game can be resumed.
		u.Remember(func(s *store.Settings) { s.EnginePath = path })
		f.choices.Engine = play.Other
	}
	u.Begin(f.choices, f.from)
}

func opener(path string, stdin io.Reader) (func(*ui.UI), error) {
	in, name := stdin, "standard input"
	if path != "-" {
		file, err := openFile(path)
		if err != nil {
			return nil, err
		}
		defer func() { _ = file.Close() }()
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			return func(u *ui.UI) { u.OpenFile(path) }, holdsChess(path, file)
		}
		in, name = file, path // a pipe can be read only once
	}
	text, err := io.ReadAll(in)
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", name, err)
	}
	return func(u *ui.UI) { u.OpenText(name, text) }, holdsChess(name, bytes.NewReader(text))
}

func holdsChess(name string, in io.Reader) error {
	head, _ := io.ReadAll(io.LimitReader(in, 256)) // the reader below meets any error again
	if pgn.IsFEN(string(head)) {
		return nil
	}
	if _, err := pgn.NewReader(io.MultiReader(bytes.NewReader(head), in)).Next(); err != nil {
		return fmt.Errorf("cannot open %s: %w", name, err)
	}
	return nil
}
