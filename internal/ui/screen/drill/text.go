package drill

import (
	"fmt"

	"grandmastergrid/internal/train/drill"
	"grandmastergrid/internal/ui/trainview"
	"grandmastergrid/internal/words"
	"grandmastergrid/rules"
)

func moves(count int) string {
	if count == 1 {
		return "1 move"
	}
	return fmt.Sprintf("%d moves", count)
}

// promptFor gives the verdict if there is one. Otherwise the method stays in view, under a word on the last move.
func promptFor(a *drill.Attempt) trainview.Prompt {
	verdict := a.Verdict()
	switch verdict.State {
	case drill.Thrown:
		return trainview.Prompt{Tone: trainview.Wrong, Head: verdict.Head, Text: verdict.Text}
	case drill.Done:
		return trainview.Prompt{Tone: trainview.Right, Head: verdict.Head, Text: words.Join(" ", verdict.Text, summary(a))}
	}
	return trainview.Prompt{Head: standing(a), Text: a.Drill.Method, Piece: rules.Piece{Color: a.Player(), Kind: a.Drill.Piece}}
}

func standing(a *drill.Attempt) string {
	if len(a.Turns) == 0 {
		return a.Drill.Task
	}
	switch last := a.Turns[len(a.Turns)-1]; {
	case a.Drill.Holding():
		return "That holds"
	case last.Bridge:
		return "That is the method"
	case last.GivesRook && last.Cost > 0:
		return "Still won, but that costs a rook"
	case last.Cost > 0:
		return "Still won, " + moves(last.Cost) + " slower"
	}
	return "The quickest way"
}

func summary(a *drill.Attempt) string {
	stars := [...]string{1: "One star.", 2: "Two stars.", 3: "Three stars."}[a.Stars()]
	switch {
	case a.Drill.Holding():
		return stars
	case a.Extra() == 0:
		return fmt.Sprintf("It took %s, and cannot be done in fewer. %s", moves(len(a.Turns)), stars)
	}
	return fmt.Sprintf("It took %s, and can be done in %d. %s", moves(len(a.Turns)), a.Fewest, stars)
}

func hintPrompt(a *drill.Attempt, hint drill.Hint, step int) trainview.Prompt {
	prompt := trainview.Prompt{Tone: trainview.Hinting, Head: "Hint", Text: hint.Idea}
	switch step {
	case hintPiece:
		prompt.Head = fmt.Sprintf("Move the %s on %s", a.Latest().After.Board()[hint.Move.From].Kind, hint.Move.From)
	case hintMove:
		prompt.Head = "Play " + hint.Name
	}
	return prompt
}
