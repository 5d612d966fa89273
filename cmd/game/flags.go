package main

import (
	"errors"
	"flag"
	"fmt"
	"image"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"grandmastergrid/internal/app"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/rival"
	"grandmastergrid/internal/store"
	"grandmastergrid/internal/theme"
	"grandmastergrid/internal/timecontrol"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

const usage = `Grandmaster Grid: 3D chess against the computer or a friend.

Usage:
  game [flags] [FILE]    play; with FILE, open it
  game check FILE        print each game's number, plies, result, state and last FEN
  game pgn FILE          write the games again as export-format PGN
  game review FILE       write the games as annotated PGN; takes --engine and --plain
  game hint FILE         print the best move, its motifs and why, for each FEN; takes --engine
  game puzzles           print the built-in puzzles as lichess's CSV
  game uci               run the engine over UCI
  game bench engine      measure the engine
  game bench render      measure drawing; takes --quality, --size and --place

FILE is PGN, a FEN, a list of positions (FEN or EPD lines) or a League record. It may be
in a .zip, .gz, .bz2 or .zst archive. - is standard input.

Any of these starts a game at once:
  --mode ai|hotseat              against the computer (default) or a friend
  --color white|black|random     your side (default white)
  --rival NAME                   one of the twelve rivals, from Pip to Aldric
  --level 1..10                  the computer's strength (default 4)
  --clock 5+3                    minutes, and seconds added each move (default none); also a delay (5d3),
                                 your time and the other's (5v3), or 40 moves in 90 and then 30 (40/90,30)
  --fen FEN                      the position to start from
  --engine PATH                  play against this UCI engine
  --variant standard|league      the rules; League's levels are 1-3 Easy, 4-6 Medium, 7-10 Advanced

Or study:
  --mode analysis                the analysis board, on FILE, on --fen or on the start; --engine gives its lines
  --mode puzzles                 the puzzle trainer; FILE is lichess's puzzle CSV, plain or in an archive
  --mode learn                   the lessons, at the first step not done; with --variant league, League's

For this run:
  --seed N                       repeat whatever is left to chance
  --size 1280x720                the window's size
  --quality auto|fast|full       how finely to draw (default auto)
  --place NAME                   garden, study, tower or plain
  --mute                         no sound
  --reduced-motion               no animation
  --announce                     print each announcement
  --data-dir DIR                 keep settings and games there
  --inspect FILE                 describe each frame there, as JSON
  --version, --help
`

// These values of --mode start no game.
const (
	analysisMode play.Mode = "analysis"
	learnMode    play.Mode = "learn"
)

type flags struct {
	app.Options
	choices       store.Choices
	from          *rules.Position
	engine        string
	starts        bool // a flag describes a game
	levelGiven    bool
	announce      bool
	plain         bool
	help, version bool
}

var plainFlagError = strings.NewReplacer(
	"flag provided but not defined: -", "there is no flag --",
	"flag needs an argument: -", "a value must follow --",
	"invalid boolean value ", "cannot use ", " for -", " for --", ": parse error", ", which needs no value",
	"bad flag syntax: ", "there is no flag ",
)

// parseFlags also returns the other arguments, among which flags may stand anywhere.
func parseFlags(args []string) (f *flags, rest []string, err error) {
	f = &flags{Options: app.Options{Quality: app.Auto, Seed: rand.Uint64()}, choices: store.Defaults().Choices}
	var fault error // flag's own wording of it is no sentence
	set := flag.NewFlagSet("game", flag.ContinueOnError)
	set.SetOutput(io.Discard)
	for name, parse := range f.parsers() {
		set.Func(name, "", func(value string) error {
			if err := parse(value); err != nil {
				fault = fmt.Errorf("cannot use --%s %q: %w", name, value, err)
			}
			f.starts = f.starts || slices.Contains([]string{"mode", "color", "rival", "level", "clock", "fen", "engine", "variant"}, name)
			return fault
		})
	}
	for name, value := range map[string]*bool{
		"mute": &f.Mute, "reduced-motion": &f.ReducedMotion, "announce": &f.announce, "plain": &f.plain,
		"help": &f.help, "h": &f.help, "version": &f.version,
	} {
		set.BoolVar(value, name, false, "")
	}
	for len(args) > 0 {
		if err := set.Parse(args); err != nil {
			if fault == nil {
				fault = fmt.Errorf("%s; see game --help", plainFlagError.Replace(err.Error()))
			}
			return nil, nil, usageError{fault}
		}
		if used := len(args) - set.NArg(); used > 0 && args[used-1] == "--" || set.NArg() == 0 {
			return f, append(rest, set.Args()...), nil
		}
		rest, args = append(rest, set.Arg(0)), set.Args()[1:]
	}
	return f, rest, nil
}

func (f *flags) parsers() map[string]func(string) error {
	c := &f.choices
	return map[string]func(string) error{
		"mode":     oneOf(&c.Mode, slices.Concat(store.Modes, []play.Mode{analysisMode, puzzlesMode, learnMode})...),
		"color":    oneOf(&c.Color, store.Colors...),
		"quality":  oneOf(&f.Quality, app.Auto, app.Fast, app.Full),
		"place":    oneOf(&f.Place, theme.Garden, theme.Study, theme.Tower, theme.Plain),
		"data-dir": path(&f.DataDir),
		"inspect":  path(&f.Inspect),
		"size":     f.parseSize,
		"variant":  oneOf(&c.Variant, variant.Names...),
		"rival": func(text string) error {
			r := rival.ByName(text)
			if r == nil {
				return fmt.Errorf("give one of %s", strings.Join(rival.Names(), ", "))
			}
			c.Rival = r.ID
			return nil
		},
		"level": func(text string) (err error) {
			c.Level, err = strconv.Atoi(text)
			if err != nil || c.Level < 1 || c.Level > play.Levels {
				return fmt.Errorf("give a number from 1 to %d", play.Levels)
			}
			c.LeagueLevel = c.Level
			f.levelGiven = true
			return nil
		},
		"engine": func(text string) error {
			c.Engine = play.Other
			return path(&f.engine)(enginePath(text))
		},
		"clock": func(text string) error {
			_, err := timecontrol.Parse(text)
			c.Clock = text
			return err
		},
		"fen": func(text string) (err error) {
			f.from, err = rules.ParseFEN(text)
			return err
		},
		"seed": func(text string) (err error) {
			f.Seed, err = strconv.ParseUint(text, 10, 64)
			if err != nil {
				return errors.New("give a whole number, 0 or more")
			}
			return nil
		},
	}
}

// checkRival refuses a rival beside a flag that chooses another opponent.
func (f *flags) checkRival() error {
	c := &f.choices
	chessComputer := c.Mode == play.Computer && c.Variant == variant.Standard
	if c.Rival == "" || chessComputer && !f.levelGiven && f.engine == "" {
		return nil
	}
	return usageError{errors.New("a rival plays standard chess at its own level; leave out --rival, or --level, --engine, --variant and --mode")}
}

func oneOf[T ~string](into *T, allowed ...T) func(string) error {
	return func(text string) error {
		*into = T(text)
		if slices.Contains(allowed, *into) {
			return nil
		}
		return fmt.Errorf("give %s", strings.ReplaceAll(strings.Trim(fmt.Sprint(allowed), "[]"), " ", " or "))
	}
}

func path(into *string) func(string) error {
	return func(text string) error {
		*into = text
		if text == "" {
			return errors.New("give a path")
		}
		return nil
	}
}

// enginePath holds in any working folder. A bare name means the program on PATH, if there is one.
// A path that leads nowhere is kept, since the game then says so and plays on.
func enginePath(text string) string {
	_, missing := os.Stat(text)
	_, unlisted := exec.LookPath(text)
	if dir, _ := filepath.Split(text); dir == "" && (unlisted == nil || missing != nil) {
		return text
	}
	if absolute, err := filepath.Abs(text); err == nil {
		return absolute
	}
	return text
}

func (f *flags) parseSize(text string) error {
	const largest = 16384
	width, height, _ := strings.Cut(strings.ToLower(text), "x")
	w, _ := strconv.Atoi(width)
	h, _ := strconv.Atoi(height)
	f.Size = image.Pt(w, h)
	if min(w, h) < 1 || max(w, h) > largest {
		return fmt.Errorf("give a width and a height from 1 to %d, such as 1280x720", largest)
	}
	return nil
}

func (f *flags) options(s streams) app.Options {
	options := f.Options
	options.Stderr = s.err
	if f.announce {
		options.Announce = s.out
	}
	return options
}
