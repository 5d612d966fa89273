// Package session stands between the screens and the disk and network. It keeps the game in play
// saved, resumes it, imports and exports files, and hosts and joins games.
package session

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"strings"
	"sync"
	"time"

	"grandmastergrid/internal/online"
	"grandmastergrid/internal/platform/crash"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/store"
	"grandmastergrid/internal/store/library"
	"grandmastergrid/internal/store/progress"
	"grandmastergrid/internal/timecontrol"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

// Config is what stays the same for a whole run.
type Config struct {
	Library      *library.Library
	Stockfish    string // its path, if it is installed
	Documents    string // the folder that file dialogs start in
	Pictures     string
	Hosted       string // the folder of the server that hosts games
	Resignations string // the folder of those that no server has had yet
	Progress     string // the folder of the profiles; empty to keep them in memory
	Seed         uint64
	CoachEffort  int // in percent; 0 for the usual

	// Any goroutine may call these. Wake asks for an update, and Post gives the player a notice.
	Wake func()
	Post func(notice string)
	Now  func() time.Time
	// Seat, unless nil, provides the computer in place of the real engines.
	Seat func(play.Setup) play.Seat
}

// Session has the one game that is in play. It belongs to the main thread.
type Session struct {
	Games   *Games
	Files   *Files
	Network *Network
	Engines *Engines
	Puzzles *Puzzles
	// Progress is the profiles of the people who play here.
	Progress *progress.Store
	Results  *Results

	config        Config
	pendingWrites sync.WaitGroup // work on files that must not be cut short
	autosave      *autosave
	table         *play.Table
	setUps        uint64 // the number of games set up so far, which varies the seed
}

// New returns a session with no game. It reads the settings as they change.
func New(config Config, settings *store.Settings) *Session {
	s := &Session{config: config, autosave: &autosave{library: config.Library}}
	s.Games = &Games{library: config.Library, pendingWrites: &s.pendingWrites, post: config.Post}
	s.Files = &Files{Folder: config.Documents, pictures: config.Pictures, pendingWrites: &s.pendingWrites, post: config.Post}
	s.Network = &Network{settings: settings, host: &host{dir: config.Hosted}}
	s.Network.resignations = newResignations(config, s.Network.host, &s.pendingWrites)
	s.Games.network = s.Network
	s.Puzzles = newPuzzles(config.Progress)
	s.Progress = openProgress(config, settings)
	s.Engines = &Engines{settings: settings, progress: s.Progress, stockfish: config.Stockfish, coachEffort: config.CoachEffort}
	s.Results = &Results{progress: s.Progress, wake: config.Wake}
	return s
}

// Close saves the game as it stands, and waits for files being written.
func (s *Session) Close(now time.Time) error {
	s.leave(now)
	s.Results.close()
	s.Flush()
	s.Network.resignations.close()
	return errors.Join(s.Progress.Close(), s.Network.host.close())
}

// Flush waits for the writes that have been begun.
func (s *Session) Flush() {
	s.pendingWrites.Wait()
	s.Progress.Flush()
}

// Table returns the game in play, or nil.
func (s *Session) Table() *play.Table { return s.table }

// ID returns that game's id in the library, or "" if it has not been stored.
func (s *Session) ID() string { return s.autosave.id }

// Setup turns the player's choices into a game's setup. A nil position is the variant's usual start.
func (s *Session) Setup(choices store.Choices, from *rules.Position) (play.Setup, error) {
	random := rand.New(rand.NewPCG(s.config.Seed, s.setUps))
	s.setUps++
	clock, err := timecontrol.Parse(choices.Clock)
	if err != nil {
		return play.Setup{}, err
	}
	if from != nil {
		choices.Variant = variant.Standard
	}
	setup := play.Setup{Mode: choices.Mode, Strength: s.Engines.strength(choices, random.Uint64())}
	setup.Names[0] = strings.TrimSpace(choices.Name)
	if choices.Mode == play.Computer {
		setup.Names[0] = cmp.Or(s.Progress.Profile().Name, setup.Names[0])
	}
	if choices.Mode == play.Hotseat {
		setup.Names[1] = strings.TrimSpace(choices.SecondName)
	}
	if choices.Color == "black" || choices.Color == "random" && random.IntN(2) == 1 {
		setup.Side = rules.Black
	}
	setup.Clock = clock.For(setup.Side)
	if from != nil {
		setup.Start = variant.ChessPosition{Position: from}
		return setup, nil
	}
	setup.Start, err = choices.Variant.Start(setup.Strength.Seed)
	return setup, err
}

// Start puts a new game in play, and stores it. It takes over the file of a game in which nothing was played.
// A game that is only watched is not the player's, and is not stored.
func (s *Session) Start(g *play.Game, now time.Time) *play.Table {
	if g.Watching() {
		s.Leave(now)
		s.seat(g, unstored{}, now)
		return s.table
	}
	s.leave(now)
	s.Results.enter(g)
	previous := s.autosave
	s.autosave = &autosave{library: s.config.Library, game: g}
	if previous.blank() {
		s.autosave.id = previous.id
		s.autosave.stored = previous.stored
		s.autosave.storedEngine = previous.storedEngine
	}
	s.seat(g, s.autosave, now)
	s.table.Save(now)
	return s.table
}

func (s *Session) seat(g *play.Game, store play.Store, now time.Time) {
	services := play.Services{
		Store: store, Seat: s.config.Seat, Wake: s.config.Wake, Now: s.config.Now,
		Dial: func(ticket online.Ticket) play.Friend { return online.Dial(ticket, s.config.Wake) },
	}
	if services.Seat == nil {
		services.Seat = s.Engines.seat
	}
	s.table = play.NewTable(g, services, now)
}

// leave saves the game in play with its clocks, and takes it off the table.
func (s *Session) leave(now time.Time) {
	if s.table != nil {
		s.table.Hold(play.Menu, now)
		s.Results.Count(s.table.Game(), now) // its flag may have fallen just now
		if link := s.table.Link(); link != nil && link.Unanswered(online.Resign) {
			s.Network.resign(s.table.Game().Ticket)
		}
		s.table.Close()
		s.table = nil
	}
}

// Leave saves the game in play, and frees it for other windows. A game in which nothing was played is removed.
func (s *Session) Leave(now time.Time) {
	s.putAway(now)
	s.config.Library.New() // no game is ever stored under this id, so none is in play
}

func (s *Session) putAway(now time.Time) {
	s.leave(now)
	if s.autosave.blank() {
		s.Games.deleteLater(s.autosave.id)
	}
	s.autosave = &autosave{library: s.config.Library}
}

// Discard takes the game in play off the table without saving it again.
func (s *Session) Discard() {
	s.table.Close()
	s.table = nil
	s.autosave = &autosave{library: s.config.Library}
}

// CallOff removes an online game that nobody has joined, here and on its server.
func (s *Session) CallOff() {
	id := s.autosave.id
	ticket := s.table.Game().Ticket
	s.Discard()
	s.Games.deleteLater(id)
	s.pendingWrites.Go(func() {
		defer crash.Guard()
		ctx, cancel := context.WithTimeout(context.Background(), 2*time.Second)
		defer cancel()
		if err := online.Delete(ctx, ticket); err != nil {
			s.config.Post("The server did not take the invitation back, so it will expire by itself")
		}
	})
}
