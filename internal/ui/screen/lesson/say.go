package lesson

import (
	"fmt"
	"strings"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/train/lesson"
	"grandmastergrid/internal/ui/trainview"
	"grandmastergrid/internal/words"
	"grandmastergrid/rules"
)

// mostListed is how many pieces a position may have for all of them to be announced.
const mostListed = 14

var praise = [...]string{1: "Done", 2: "Well done", 3: "Perfect"}

// prompt returns what the panel asks, or its verdict.
func (s *Screen) prompt() trainview.Prompt {
	a := s.attempt
	switch {
	case a.State == lesson.Failed:
		return trainview.Prompt{Tone: trainview.Wrong, Head: "Not quite", Text: a.Reason}
	case a.State == lesson.Solved && s.playback.mated():
		return trainview.Prompt{Tone: trainview.Right, Head: "Checkmate!", Text: a.Step.Done}
	case a.State == lesson.Solved:
		return trainview.Prompt{Tone: trainview.Right, Head: praise[a.Score()], Text: a.Step.Done}
	}
	prompt := trainview.Prompt{Head: a.Step.Title, Text: a.Task().Say}
	prompt.Piece, prompt.Icon = trainview.Picture(a.Step.Chapter.Picture)
	if prompt.Icon != nil {
		prompt.Piece = rules.Piece{}
	}
	return prompt
}

// announce says what has just happened, unless that is empty, and then how the step stands.
func (s *Screen) announce(happened string) {
	a := s.attempt
	parts := []string{words.Sentence(happened)}
	switch {
	case a.State == lesson.Solved && s.playback.caughtUp():
		parts = append(parts, s.prompt().String(), fmt.Sprintf("%d of %d stars.", a.Score(), lesson.MostStars))
	case !s.playback.caughtUp():
	case a.State == lesson.Failed:
		parts = append(parts, s.prompt().String())
	case a.Moves == 0:
		parts = append(parts, s.prompt().String(), pieces(a.Latest.After.Board()), stars(a.StarsAt(a.Latest)))
	case a.Step.Par > 0:
		parts = append(parts, stars(a.StarsAt(a.Latest)))
	default:
		parts = append(parts, a.Task().Say)
	}
	s.env.Notices.Announce(words.Join(" ", parts...))
}

// pieces lists a position for a player who cannot see it, unless it is too full.
func pieces(board rules.Board) string {
	count := 0
	for _, piece := range board {
		if piece.Kind != rules.NoKind {
			count++
		}
	}
	if count > mostListed {
		return ""
	}
	return trainview.Pieces(board)
}

func stars(left draw.Squares) string {
	var names []string
	for sq := range rules.Square(64) {
		if left.Has(sq) {
			names = append(names, sq.String())
		}
	}
	if len(names) == 0 {
		return ""
	}
	return "Stars: " + strings.Join(names, ", ") + "."
}
