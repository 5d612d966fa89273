package pgntool

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"grandmastergrid/internal/coach"
	"grandmastergrid/internal/session/gamefile"
	"grandmastergrid/rules"
)

// noMove is how UCI writes the lack of a move.
const noMove = "0000"

const oneOnEachLine = "give one FEN or EPD on each line"

// Hinter answers a list of positions.
type Hinter struct{ Coach *coach.Coach }

// Hint prints a tab-separated line for each position, as soon as it is found: the move in UCI form,
// its motifs separated by spaces, and the sentence. A line that cannot be read is reported on
// stderr, and the others are still answered. Text above the first position is a heading: it is
// reported too, and is no fault.
func (h Hinter) Hint(text io.Reader, stdout, stderr io.Writer) error {
	var heading []int // its line numbers
	var positions, failed int
	for line, err := range gamefile.Lines(text) {
		if err != nil {
			return fmt.Errorf("cannot read the file to its end: %w", err)
		}
		if line.Text && positions == 0 {
			heading = append(heading, line.InFile)
			continue
		}
		if positions == 0 {
			for _, number := range heading {
				fmt.Fprintf(stderr, "line %d: that is no FEN, so it is skipped as a heading\n", number)
			}
		}
		positions++
		row, fault := h.row(line)
		if notice := h.Coach.Notice(); notice != "" {
			fmt.Fprintln(stderr, notice)
		}
		if fault != nil {
			failed++
			fmt.Fprintln(stderr, fault)
			continue
		}
		if _, err := fmt.Fprintln(stdout, row); err != nil {
			return fmt.Errorf("cannot write the output: %w", err)
		}
	}
	switch {
	case positions == 0 && len(heading) > 0:
		return fmt.Errorf("line %d is no FEN, nor is any other; %s", heading[0], oneOnEachLine)
	case positions == 0:
		return errors.New("there is no position to answer; " + oneOnEachLine)
	case failed > 0:
		return fmt.Errorf("%d of %d positions could not be read; correct the lines named above", failed, positions)
	}
	return nil
}

func (h Hinter) row(line gamefile.Line) (string, error) {
	if line.Fault != nil {
		return "", line.Fault
	}
	hint, err := h.Coach.Hint(context.Background(), line.Game())
	if errors.Is(err, coach.ErrNoMove) {
		return noMove + "\t\t" + ending(line.Position), nil
	}
	if err != nil {
		return "", fmt.Errorf("line %d: %w", line.InFile, err)
	}
	var motifs []string
	for _, m := range hint.Tactic.Motifs {
		motifs = append(motifs, m.Kind.String())
	}
	return fmt.Sprintf("%v\t%s\t%s", hint.Move(), strings.Join(motifs, " "), hint.Sentence), nil
}

// ending words a position with no legal move.
func ending(p *rules.Position) string {
	if p.InCheck() {
		return p.Turn().String() + " is checkmated."
	}
	return p.Turn().String() + " is stalemated."
}
