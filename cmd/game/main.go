// Game is Grandmaster Grid, a 3D chess game, and its command-line tools.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"strconv"
	"strings"

	"grandmastergrid/internal/app"
	"grandmastergrid/internal/engine"
	"grandmastergrid/internal/engine/uci"
	"grandmastergrid/internal/pgntool"
	"grandmastergrid/internal/session/gamefile"
	"grandmastergrid/internal/train/puzzle"
	"grandmastergrid/internal/version"
	"grandmastergrid/internal/words"
	"grandmastergrid/rules/pgn"
)

// GLFW and OpenGL work only from the main thread.
func init() { runtime.LockOSThread() }

// usageError is a fault in the command line, as opposed to a failure.
type usageError struct{ error }

type streams struct {
	in       io.Reader
	out, err io.Writer
}

func main() { os.Exit(withConsole(func(s streams) int { return run(os.Args[1:], s) })) }

// run returns the exit status.
func run(args []string, s streams) int {
	err := dispatch(args, s)
	if err == nil {
		return 0
	}
	_, _ = fmt.Fprintln(s.err, asCalled(os.Args[0], words.Sentence(strings.ReplaceAll(err.Error(), "\n", " "))))
	if errors.As(err, &usageError{}) {
		return 2
	}
	return 1
}

func dispatch(args []string, s streams) error {
	f, rest, err := parseFlags(args)
	switch command := strings.Join(rest, " "); {
	case err != nil:
		return err
	case f.help:
		_, err = io.WriteString(s.out, asCalled(os.Args[0], usage))
		return err
	case f.version:
		_, err = fmt.Fprintln(s.out, "Grandmaster Grid", version.String())
		return err
	case command == "uci":
		return uci.Serve(s.in, s.out)
	case command == "puzzles":
		return puzzle.WriteCSV(s.out, puzzle.BuiltIn())
	case len(rest) > 0 && rest[0] == "puzzles":
		return usageError{errors.New("game puzzles prints the built-in puzzles and takes no file; to import one, run game --mode puzzles")}
	case command == "bench engine":
		return engine.Bench(s.out)
	case command == "bench render":
		return app.Bench(f.options(s), s.out)
	case len(rest) > 0 && rest[0] == "bench":
		return usageError{errors.New("say what to measure: game bench engine, or game bench render")}
	case len(rest) > 0 && rest[0] == "check":
		return withFile(rest, s, pgntool.Check)
	case len(rest) > 0 && rest[0] == "pgn":
		return withFile(rest, s, pgntool.Rewrite)
	case len(rest) > 0 && rest[0] == "uci":
		return usageError{errors.New("the engine takes its commands on standard input; run just game uci")}
	case len(rest) > 0 && rest[0] == "review":
		return withFile(rest, s, f.review)
	case len(rest) > 0 && rest[0] == "hint":
		return withFile(rest, s, f.hint)
	case len(rest) > 1:
		return usageError{fmt.Errorf("%q is not a command, and only one file can be opened; see game --help", command)}
	}
	return playGame(f, rest, s)
}

// withFile runs a subcommand on its one FILE.
func withFile(args []string, s streams, command func(in io.Reader, stdout, stderr io.Writer) error) error {
	if len(args) != 2 {
		kind := "PGN file"
		if args[0] == "hint" {
			kind = "file of positions"
		}
		return usageError{fmt.Errorf("name one %s, or - for standard input: game %s FILE", kind, args[0])}
	}
	if args[1] == "-" {
		return explainNotPGN(standardInput, command(s.in, s.out, s.err))
	}
	file, err := openFile(args[1])
	if err != nil {
		return err
	}
	defer file.Close()
	name := strconv.Quote(args[1])
	text, err := gamefile.Unpack(file)
	if err != nil {
		return fmt.Errorf("cannot open %s: %w", name, err)
	}
	defer text.Close()
	return explainNotPGN(name, command(text, s.out, s.err))
}

// explainNotPGN names the input that holds no game, and leaves any other error as it is.
func explainNotPGN(name string, err error) error {
	if errors.Is(err, pgn.ErrNotPGN) {
		return fmt.Errorf("cannot read %s: it is %w; give one that holds chess games", name, pgn.ErrNotPGN)
	}
	return err
}

const standardInput = "standard input"

func openFile(path string) (*os.File, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return nil, fmt.Errorf("cannot open %q because it is a folder; name a PGN file", path)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("cannot open %q (%w); check the name, or see game --help", path, errors.Unwrap(err))
	}
	return file, nil
}
