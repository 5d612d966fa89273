package main

import (
	"errors"

	"grandmastergrid/internal/app"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/session"
	"grandmastergrid/internal/session/gamefile"
	"grandmastergrid/internal/ui/shell"
	"grandmastergrid/internal/variant"
)

// puzzlesMode is the value of --mode that opens the trainer.
const puzzlesMode play.Mode = "puzzles"

// asksForPuzzles reports whether the command line names the trainer, or nothing but a file of puzzles.
func (f *flags) asksForPuzzles(files []string) bool {
	if f.choices.Mode == puzzlesMode {
		return true
	}
	if f.starts || len(files) == 0 || !gamefile.NamesTable(files[0]) {
		return false
	}
	return session.CheckPuzzles(gamefile.File(files[0])) == nil
}

// trainPuzzles opens the window at the trainer. A FILE that holds no puzzles is refused before there is one.
func trainPuzzles(f *flags, files []string, s streams) error {
	if f.from != nil || f.choices.Variant != variant.Standard {
		return usageError{errors.New("a puzzle brings its own position of standard chess; leave out --fen and --variant")}
	}
	var source *gamefile.Source
	if len(files) > 0 {
		file, err := sourceOf(files[0], s.in)
		if err != nil {
			return err
		}
		if err := session.CheckPuzzles(file); err != nil {
			return err
		}
		source = &file
	}
	options := f.options(s)
	options.Begin = func(window *shell.Shell) { window.BeginPuzzles(source) }
	return app.Run(options)
}
