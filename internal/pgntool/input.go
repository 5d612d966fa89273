package pgntool

import (
	"bytes"
	"errors"
	"io"
	"iter"

	"grandmastergrid/internal/session/gamefile"
	"grandmastergrid/rules/pgn"
)

// input is a file whose format is known.
type input struct {
	text   io.Reader
	format gamefile.Format
}

func newInput(in io.Reader) input {
	head, err := io.ReadAll(io.LimitReader(in, gamefile.HeadSize))
	if err != nil {
		in = failedReader{err} // so that the games before the failure are still read
	} else if len(head) < gamefile.HeadSize {
		in = failedReader{io.EOF} // a terminal would wait for a second end
	}
	return input{io.MultiReader(bytes.NewReader(head), in), gamefile.FormatOf(head)}
}

type failedReader struct{ err error }

func (r failedReader) Read([]byte) (int, error) { return 0, r.err }

// entry is a game of a PGN file, or else a line of a list of positions.
type entry struct {
	number   int
	record   *pgn.Record
	position gamefile.Line
}

// game replays the entry. A position is a game with no moves.
func (e entry) game() (*pgn.Game, error) {
	if e.record != nil {
		return e.record.Game()
	}
	return e.position.Game(), e.position.Fault
}

// size is about how many bytes the entry holds.
func (e entry) size() int {
	if e.record != nil {
		return e.record.Size
	}
	return 0
}

// entries streams the input. An error ends it.
func (in input) entries() iter.Seq2[entry, error] {
	if in.format == gamefile.PositionList {
		return in.positions
	}
	return in.games
}

func (in input) games(yield func(entry, error) bool) {
	reader := pgn.NewReader(in.text)
	for {
		record, err := reader.Next()
		switch {
		case errors.Is(err, io.EOF):
			return
		case err != nil:
			yield(entry{}, err)
			return
		case !yield(entry{number: record.Number, record: record}, nil):
			return
		}
	}
}

func (in input) positions(yield func(entry, error) bool) {
	for line, err := range gamefile.Positions(in.text) {
		if !yield(entry{number: line.Number, position: line}, err) {
			return
		}
	}
}
