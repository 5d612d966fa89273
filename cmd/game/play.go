package main

import (
	"errors"
	"fmt"
	"io"
	"strconv"

	"grandmastergrid/internal/app"
	"grandmastergrid/internal/session/gamefile"
	"grandmastergrid/internal/ui/shell"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

// playGame opens the window. A FILE that holds no chess is refused before there is one.
func playGame(f *flags, files []string, s streams) error {
	if err := f.checkRival(); err != nil {
		return err
	}
	if f.asksForPuzzles(files) {
		return trainPuzzles(f, files, s)
	}
	if f.choices.Mode == learnMode && (len(files) > 0 || f.from != nil) {
		return usageError{errors.New("the lessons have their own positions; leave out the file and --fen, or --mode learn")}
	}
	var source *gamefile.Source
	if len(files) > 0 {
		if f.from != nil {
			return usageError{errors.New("give either --fen or a file, not both")}
		}
		file, err := sourceOf(files[0], s.in)
		if err != nil {
			return err
		}
		f.from, err = gamefile.Check(file)
		if err != nil {
			return err
		}
		source = &file
	}
	if f.choices.Variant == variant.League && f.choices.Mode == analysisMode {
		return usageError{errors.New("the analysis board is for standard chess; leave out --variant league")}
	}
	if f.choices.Variant == variant.League && (f.from != nil || f.engine != "") {
		return usageError{errors.New("a game of League has its own start and its own engine; leave out --variant league, or the position and --engine")}
	}
	options := f.options(s)
	options.Begin = func(window *shell.Shell) { f.begin(window, source) }
	return app.Run(options)
}

// begin puts on the board what the command line asks for. The source is nil if it names no file.
func (f *flags) begin(window *shell.Shell, source *gamefile.Source) {
	if f.choices.Mode == learnMode {
		window.BeginLessons(f.choices.Variant)
		return
	}
	holdsGames := source != nil && f.from == nil
	if f.choices.Mode == analysisMode {
		side := rules.White
		if f.choices.Color == "black" {
			side = rules.Black
		}
		window.BeginAnalysis(f.from, side, f.engine)
		if holdsGames {
			window.Open(*source)
		}
		return
	}
	if f.starts && !holdsGames {
		window.Begin(f.choices, f.from, f.engine)
		return
	}
	window.BeginAsLeft()
	if source != nil {
		window.Open(*source)
	}
	if f.starts {
		window.Notify("A file of games opens as a replay, so the flags that set up a game are not used.")
	}
}

// sourceOf returns a file by its path. What can be read only once, such as a pipe, it reads into memory.
func sourceOf(path string, stdin io.Reader) (gamefile.Source, error) {
	if path == "-" {
		return readSource(standardInput, standardInput, stdin)
	}
	file, err := openFile(path)
	if err != nil {
		return gamefile.Source{}, err
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
		return gamefile.File(path), nil
	}
	return readSource(path, strconv.Quote(path), file)
}

func readSource(name, quoted string, in io.Reader) (gamefile.Source, error) {
	const largest = gamefile.MaxUnpacked
	text, err := io.ReadAll(io.LimitReader(in, largest+1))
	if err == nil && len(text) > largest {
		err = fmt.Errorf("it is over %d MB", largest>>20)
	}
	if err != nil {
		return gamefile.Source{}, fmt.Errorf("cannot read %s (%w); save it as a file and open that", quoted, err)
	}
	return gamefile.Text(name, text), nil
}
