package uci

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"

	"grandmastergrid/internal/engine/board"
)

// server is the built-in engine's side of a conversation.
type server struct {
	settings settings
	game     *board.Game // nil after a position that could not be read
	games    int         // how many times ucinewgame has come
	queue    *queue
	holder   holder

	mu  sync.Mutex // guards the two below
	out io.Writer
	err error // the first failed write
}

// Serve runs the built-in engine over UCI until quit or the end of the input. No command waits for
// a search to reach its limit, so stop is always heard. At the end of the input, the searches that
// have a limit are finished first.
func Serve(in io.Reader, out io.Writer) error {
	s := &server{settings: defaults, game: board.NewGame(board.Start()), queue: newQueue(), out: out}
	defer s.queue.close()
	reader := bufio.NewReaderSize(in, 1<<17)
	for {
		line, err := readLine(reader)
		if errors.Is(err, io.EOF) {
			s.queue.finish()
			return s.failure()
		}
		if err != nil {
			return fmt.Errorf("cannot read UCI commands: %w", err)
		}
		quit := s.handle(strings.Fields(line))
		if quit || s.failure() != nil {
			return s.failure()
		}
	}
}

// handle skips words until it knows one, as the protocol asks.
func (s *server) handle(words []string) (quit bool) {
	for i, word := range words {
		args := words[i+1:]
		switch word {
		case "uci":
			s.sendIdentity()
		case "isready":
			if s.queue.idle() {
				s.holder.get(s.settings.size(), s.games)
			}
			s.send("readyok")
		case "setoption":
			s.setOption(args)
			if s.queue.idle() {
				s.holder.dropUnless(s.settings.size())
			}
		case "ucinewgame":
			s.queue.cancelEndless()
			s.games++
		case "position":
			s.setPosition(args)
		case "go":
			s.queue.add(s.newJob(args))
		case "ponderhit":
			s.queue.ponderHit()
		case "stop":
			s.queue.stop()
		case "quit":
			return true
		default:
			continue
		}
		break
	}
	return false
}

func (s *server) send(format string, args ...any) {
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

// setPosition forgets the old position even if the new one is bad: a move for
// the wrong position would be worse than none.
func (s *server) setPosition(words []string) {
	game, err := parsePosition(words)
	s.game = game
	if err != nil {
		s.send("info string position refused: %v", err)
	}
}

func parsePosition(words []string) (*board.Game, error) {
	var moves []string
	if i := slices.Index(words, "moves"); i >= 0 {
		moves = words[i+1:]
		words = words[:i]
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
