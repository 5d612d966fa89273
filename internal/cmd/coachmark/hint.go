package main

import (
	"context"
	"encoding/csv"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"slices"
	"strings"

	"grandmastergrid/internal/coach"
	"grandmastergrid/internal/coach/motif"
	"grandmastergrid/internal/platform/cpu"
	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

// puzzle is the position after a lichess puzzle's first move, with no history.
type puzzle struct {
	id       string
	position *rules.Position
	solution string // its first move, in UCI form
	themes   []string
}

// measureHints prints the figures on standard output, and each hint on standard error.
func measureHints(ctx context.Context, args []string) error {
	flags := flag.NewFlagSet("hint", flag.ContinueOnError)
	first := flags.Int("first", 0, "the first row to take, from 0")
	step := flags.Int("step", 11, "the distance between the rows taken")
	count := flags.Int("puzzles", 303, "how many to take")
	if err := flags.Parse(args); err != nil {
		return err
	}
	if flags.NArg() != 1 || *first < 0 || *step < 1 || *count < 1 {
		return errUsage
	}
	rows, err := readRows(flags.Arg(0))
	if err != nil {
		return err
	}
	if last := *first + (*count-1)**step; last >= len(rows) {
		return fmt.Errorf("the file has %d puzzles, and so no row %d", len(rows), last)
	}
	var t hintTally
	for i := range *count {
		p, err := parsePuzzle(rows[*first+i**step])
		if err != nil {
			return err
		}
		began := cpu.Time()
		hint, err := coach.New(coach.Config{}).Hint(ctx, &pgn.Game{Start: p.position})
		if err != nil {
			return fmt.Errorf("puzzle %s: %w", p.id, err)
		}
		t.add(p, hint, (cpu.Time() - began).Seconds())
		log.Printf("%s\t%s\t%s\t%s", p.id, p.position.FEN(), hint.Sentence, hint.Text)
	}
	t.print(os.Stdout)
	return nil
}

// readRows returns the rows of lichess's puzzle CSV, without its header.
func readRows(path string) ([][]string, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	rows, err := csv.NewReader(file).ReadAll()
	if err != nil {
		return nil, err
	}
	return slices.DeleteFunc(rows, func(row []string) bool { return row[0] == "PuzzleId" }), nil
}

func parsePuzzle(row []string) (puzzle, error) {
	const id, fen, line, themes = 0, 1, 2, 7
	if len(row) <= themes || len(strings.Fields(row[line])) < 2 {
		return puzzle{}, fmt.Errorf("%q is no lichess puzzle", row)
	}
	moves := strings.Fields(row[line])
	start, err := rules.ParseFEN(row[fen])
	if err != nil {
		return puzzle{}, fmt.Errorf("puzzle %s: %w", row[id], err)
	}
	m, err := start.ParseMove(moves[0])
	if err != nil {
		return puzzle{}, fmt.Errorf("puzzle %s: %w", row[id], err)
	}
	position, err := start.Play(m)
	return puzzle{id: row[id], position: position, solution: moves[1], themes: strings.Fields(row[themes])}, err
}

// hintTally counts the moves found, and how the motifs agree with the puzzles' themes.
type hintTally struct {
	moves             share
	precision, recall [motif.Kinds]share
	seconds           []float64 // of processor time
}

func (t *hintTally) add(p puzzle, hint coach.Hint, seconds float64) {
	t.seconds = append(t.seconds, seconds)
	// Lichess accepts any mate in one.
	t.moves.count(hint.Move().String() == p.solution || strings.HasSuffix(hint.SAN[0], "#"))
	for kind := range motif.Kinds {
		named := slices.ContainsFunc(hint.Tactic.Motifs, func(m motif.Motif) bool { return m.Kind == kind })
		tagged := slices.Contains(p.themes, kind.String())
		if named {
			t.precision[kind].count(tagged)
		}
		if tagged {
			t.recall[kind].count(named)
		}
	}
}

func (t *hintTally) print(out io.Writer) {
	fmt.Fprintln(out, "moves_found", t.moves)
	for kind := range motif.Kinds {
		fmt.Fprintln(out, kind, "precision", t.precision[kind], "recall", t.recall[kind])
	}
	fmt.Fprintln(out, "all precision", sum(t.precision[:]), "recall", sum(t.recall[:]))
	fmt.Fprintln(out, "all_but_mates precision", sum(t.precision[motif.Mate+1:]), "recall", sum(t.recall[motif.Mate+1:]))
	slices.Sort(t.seconds)
	fmt.Fprintf(out, "cpu_s_median %.2f\n", t.seconds[len(t.seconds)/2])
	fmt.Fprintf(out, "cpu_s_worst %.2f\n", slices.Max(t.seconds))
}

func sum(shares []share) (total share) {
	for _, s := range shares {
		total.all += s.all
		total.agreed += s.agreed
	}
	return total
}
