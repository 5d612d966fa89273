package gamefile

import (
	"context"
	"errors"
	"io"
	"strconv"

	"grandmastergrid/internal/game"
	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

// Collection is the games or positions of one source. It never changes, so goroutines may share it.
type Collection struct {
	Name    string
	Entries []Entry

	source Source
	size   int64     // of the text, unpacked
	league *pgn.Game // the one game, if the source is a League record
}

// Entry is one row in a collection: a game, or else a position.
type Entry struct {
	pgn.Entry                 // of which a position has only the Number
	Position  *rules.Position // nil for a game
	Label     string          // a position's EPD id, if it has one
}

// Open lists a source without replaying its games. It calls progress, unless
// nil, each time that another hundredth is done. The Collection is never nil:
// with an error it holds what could be listed, and with none it has an entry.
// Errors do not name the source.
func Open(ctx context.Context, s Source, progress func(share float32)) (*Collection, error) {
	size, err := s.textSize(ctx)
	c := &Collection{Name: s.name, source: s, size: size}
	if err != nil {
		return c, err
	}
	err = s.withText(func(text io.ReaderAt) error { return c.list(ctx, text, progress) })
	if err == nil && len(c.Entries) == 0 {
		err = errors.New("it holds no game")
	}
	return c, err
}

func (c *Collection) list(ctx context.Context, text io.ReaderAt, progress func(float32)) error {
	format, err := readFormat(text)
	if err != nil {
		return err
	}
	in := &progressReader{in: fromStart(text), size: c.size, report: progress}
	switch format {
	case PositionList:
		c.Entries, err = listPositions(ctx, in)
		return err
	case LeagueRecord:
		return c.listLeague(in)
	}
	games, err := pgn.List(ctx, in, nil)
	c.Entries = make([]Entry, len(games))
	for i, listed := range games {
		c.Entries[i].Entry = listed
	}
	return err
}

func (c *Collection) listLeague(in io.Reader) error {
	g, err := game.ReadLeague(in)
	if err != nil {
		return err
	}
	c.league = g.PGN()
	c.Entries = []Entry{{Entry: pgn.Entry{Number: 1, Result: c.league.Result}}}
	return nil
}

// Game replays an entry, in the form in which games are stored. A position is
// a game with no moves. A game with a fault comes back undecided and as far as
// the fault, with the error. It is nil if none of it could be read.
//
// Its Notes say what reading skipped or had to decide, and should be shown.
func (c *Collection) Game(e Entry) (*pgn.Game, error) {
	if e.Position != nil {
		return Line{Position: e.Position, Label: e.Label}.Game(), nil
	}
	if c.league != nil {
		return c.league, nil
	}
	var stored *pgn.Game
	err := c.source.withText(func(text io.ReaderAt) (err error) {
		stored, err = e.Open(text)
		return err
	})
	if err == nil {
		_, err = game.FromPGN(stored) // a stored League game has its turns in a comment
	}
	if err == nil {
		return stored, nil
	}
	if stored == nil || len(stored.Moves) == 0 {
		return nil, err
	}
	stored.Result = rules.Undecided
	return stored, err
}

// EachRecord reads the source again and visits its games in order, until visit
// fails. A League record or a list of positions has none. Progress is as for Open.
func (c *Collection) EachRecord(ctx context.Context, progress func(share float32), visit func(*pgn.Record) error) error {
	if c.league != nil || len(c.Entries) == 0 || c.Entries[0].Position != nil {
		return nil
	}
	return c.source.withText(func(text io.ReaderAt) error {
		reader := pgn.NewReader(&progressReader{in: fromStart(text), size: c.size, report: progress})
		for ctx.Err() == nil {
			record, err := reader.Next()
			if errors.Is(err, io.EOF) {
				return nil
			}
			if err != nil {
				return err
			}
			if err := visit(record); err != nil {
				return err
			}
		}
		return ctx.Err()
	})
}

// Search returns the games that have every word of the query in some tag, or
// the positions that have them in their number, label or FEN.
func (c *Collection) Search(query string) []Entry {
	q := pgn.NewQuery(query)
	var found []Entry
	for _, e := range c.Entries {
		searched := e.Entry
		if e.Position != nil {
			searched.Event = strconv.Itoa(e.Number) + " " + e.Label + " " + e.Position.FEN()
		}
		if q.Matches(searched) {
			found = append(found, e)
		}
	}
	return found
}

// progressReader reports each further hundredth of a text that is read.
type progressReader struct {
	in         io.Reader
	size, read int64
	percent    int64
	report     func(share float32) // may be nil
}

func (r *progressReader) Read(p []byte) (int, error) {
	n, err := r.in.Read(p)
	r.count(n)
	return n, err
}

func (r *progressReader) count(n int) {
	r.read += int64(n)
	percent := min(100, 100*r.read/max(r.size, 1))
	if percent > r.percent && r.report != nil {
		r.percent = percent
		r.report(float32(percent) / 100)
	}
}
