package games

import (
	"context"
	"log/slog"
	"maps"
	"time"

	"grandmastergrid/internal/session"
	"grandmastergrid/internal/store/library"
	"grandmastergrid/internal/task"
)

// previews reads the small boards in the background, and only those of the rows that are shown.
type previews struct {
	games *session.Games
	wake  func()

	known  map[version]library.Preview
	wanted []version // by the layout under way
	work   task.Task[map[version]library.Preview]
}

// version is a game as it was saved at one time.
type version struct {
	id     string
	played time.Time
}

// of returns an empty board until the game has been read.
func (p *previews) of(e library.Entry) library.Preview {
	v := version{id: e.ID, played: e.Played}
	preview, known := p.known[v]
	if !known {
		p.wanted = append(p.wanted, v)
	}
	return preview
}

// fetch follows each layout. While it is reading, rows that scroll past are not queued.
func (p *previews) fetch() {
	wanted := p.wanted
	p.wanted = nil
	if len(wanted) == 0 || p.work.Running() {
		return
	}
	p.work.Start(p.wake, func(ctx context.Context) map[version]library.Preview {
		read := map[version]library.Preview{}
		for _, v := range wanted {
			if ctx.Err() != nil {
				break
			}
			preview, err := p.games.Preview(v.id)
			if err != nil { // the board stays empty, and opening the game will give the reason
				slog.Debug("previewing a game", "error", err)
			}
			read[v] = preview
		}
		return read
	})
}

func (p *previews) update() {
	if read, done := p.work.Poll(); done {
		maps.Copy(p.known, read)
	}
}
