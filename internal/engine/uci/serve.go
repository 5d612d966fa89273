package uci

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"

	"grandmastergrid/internal/engine"
	"grandmastergrid/internal/engine/board"
)

// server is the built-in engine's side of a conversation.
type server struct {
	settings settings
	engine   *engine.Engine // made on first use, and again when its size changes
	game     *board.Game    // nil after a position that could not be read
	job      *job           // the search in progress, if any

	mu  sync.Mutex // guards the two below
	out io.Writer
	err error // the first failed write
}

// Serve runs the built-in engine over UCI until quit or the end of the input.
// At the end of the input, a search that has a limit is finished first.
func Serve(in io.Reader, out io.Writer) error {
	s := &server{settings: defaults, game: board.NewGame(board.Start()), out: out}
	defer s.stop()
	for reader := bufio.NewReaderSize(in, 1<<17); ; {
		line, err := readLine(reader)
		if errors.Is(err, io.EOF) {
			s.finish()
			return s.failure()
		}
		if err != nil {
			return fmt.Errorf("cannot read UCI commands: %w", err)
		}
		if quit := s.obey(strings.Fields(line)); quit || s.failure() != nil {
			return s.failure()
		}
	}
}

// obey skips words until it knows one, as the protocol asks.
func (s *server) obey(words []string) (quit bool) {
	for i, word := range words {
		switch args := words[i+1:]; word {
		case "uci":
			s.introduce()
		case "isready":
			s.prepare()
			s.say("readyok")
		case "setoption":
			s.setOption(args)
		case "ucinewgame":
			s.finish()
			s.prepare().Forget()
		case "position":
			s.setPosition(args)
		case "go":
			s.finish()
			s.start(args)
		case "ponderhit":
			s.ponderHit()
		case "stop":
			s.stop()
		case "quit":
			return true
		default:
			continue
		}
		break
	}
	return false
}

func (s *server) say(format string, args ...any) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.err == nil {
		_, s.err = fmt.Fprintf(s.out, format+"\n", args...)
	}
}

func (s *server) failure() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.err
}

func (s *server) prepare() *engine.Engine {
	if s.engine == nil {
		s.engine = engine.New(s.settings.size())
	}
	return s.engine
}

// setPosition forgets the old position even if the new one is bad: a move for
// the wrong position would be worse than none.
func (s *server) setPosition(words []string) {
	var err error
	if s.game, err = parsePosition(words); err != nil {
		s.say("info string position refused: %v", err)
	}
}

func parsePosition(words []string) (*board.Game, error) {
	var moves []string
	if i := slices.Index(words, "moves"); i >= 0 {
		words, moves = words[:i], words[i+1:]
	}
	fen := board.StartFEN
	if len(words) > 0 && words[0] == "fen" {
		fen = strings.Join(words[1:], " ")
	} else if !slices.Contains(words, "startpos") {
		return nil, errors.New("it needs startpos, or fen and a FEN")
	}
	start, err := board.ParseFEN(fen)
	if err != nil {
		return nil, err
	}
	g := board.NewGame(start)
	for _, m := range moves {
		if err := g.PlayText(strings.ToLower(m)); err != nil {
			return nil, err
		}
	}
	return g, nil
}
