package puzzle

import (
	"fmt"
	"strconv"
	"time"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/coach"
	"grandmastergrid/internal/game"
	"grandmastergrid/internal/train/practice"
	"grandmastergrid/internal/ui/trainview"
	"grandmastergrid/internal/variant"
	"grandmastergrid/internal/words"
	"grandmastergrid/rules"
)

var penaltyRule = fmt.Sprintf("A wrong move costs %.0f seconds.", practice.RunPenalty.Seconds())

// question is the prompt with which a puzzle begins.
func question(t *practice.Trainer) trainview.Prompt {
	a := t.Attempt
	prompt := trainview.Prompt{Head: a.Side.String() + " to move", Text: "Find the best move.", Piece: rules.Piece{Color: a.Side, Kind: rules.King}}
	position := variant.Chess(a.At().After)
	played, err := position.ParseMove(t.Kept.Played)
	switch {
	case t.Mode == practice.Timed && !t.Run.Begun():
		prompt.Text = "Solve all you can in three minutes. The clock starts with your first move."
	case t.Judged, t.Mode != practice.Mistakes:
	case err != nil:
		prompt.Text = "You missed this one before. Find the best move."
	case game.IsUnknown(t.Kept.Against):
		prompt.Text = fmt.Sprintf("In your game you played %s here. Find a better move.", position.SAN(played))
	default:
		prompt.Text = fmt.Sprintf("Against %s you played %s here. Find a better move.", words.Shorten(t.Kept.Against, 30), position.SAN(played))
	}
	return prompt
}

func hintPrompt(t *practice.Trainer, advice coach.Hint) trainview.Prompt {
	a := t.Attempt
	prompt := trainview.Prompt{Tone: trainview.Hinting, Head: "Hint for " + a.Side.String(), Text: advice.Idea}
	switch a.Hint {
	case practice.HintIdea:
		if t.Counts && !t.Judged {
			prompt.Text += " Asking which piece counts as a miss."
		}
	case practice.HintPiece:
		prompt.Head = fmt.Sprintf("Move %v", advice.Piece)
	case practice.HintMove:
		prompt.Head = "Play " + variant.Chess(a.At().After).SAN(a.Answer())
		prompt.Text = fmt.Sprintf("Move %v to %v.", advice.Piece, a.Answer().To)
	}
	return prompt
}

// DueNews says how many mistakes have come back, or nothing if none has.
func DueNews(due int) string {
	if due == 0 {
		return ""
	}
	return counted(due, "mistake") + " to go over"
}

func praise(a *practice.Attempt) string {
	switch {
	case a.Hinted:
		return "Solved with a hint"
	case a.Missed:
		return "Now you have it"
	}
	return "Solved"
}

// ratingNews says what the attempt has done to the rating, if anything.
func ratingNews(t *practice.Trainer) string {
	points := t.Progress().Rating().Points()
	switch {
	case t.Change > 0:
		return fmt.Sprintf("Your puzzle rating is up %d to %d.", t.Change, points)
	case t.Change < 0:
		return fmt.Sprintf("Your puzzle rating is down %d to %d.", -t.Change, points)
	}
	return ""
}

// change writes a difference with its sign, or nothing for none.
func change(points int) string {
	if points == 0 {
		return ""
	}
	return words.Signed(points)
}

func runResult(run *practice.Run) trainview.Prompt {
	prompt := trainview.Prompt{Head: "The run is over", Icon: icons.ImageTimer, Text: "You solved " + counted(run.Solved, "puzzle") + "."}
	switch {
	case run.Solved > run.Best:
		prompt.Tone = trainview.Right
		prompt.Head = "A new best"
		prompt.Icon = icons.ToggleStar
	case run.Best > 0:
		prompt.Text += fmt.Sprintf(" Your best is %d.", run.Best)
	}
	return prompt
}

// counted writes a number and a noun, such as "1 puzzle" or "5,000 puzzles".
func counted(count int, noun string) string {
	digits := strconv.Itoa(count)
	for at := len(digits) - 3; at > 0; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	if count != 1 {
		noun += "s"
	}
	return digits + " " + noun
}

// after says roughly when a wait ends.
func after(wait time.Duration) string {
	const day = 24 * time.Hour
	switch {
	case wait < time.Hour:
		return "in " + counted(max(1, int(wait.Round(time.Minute)/time.Minute)), "minute")
	case wait < day*3/4:
		return "in " + counted(int(wait.Round(time.Hour)/time.Hour), "hour")
	case wait < day*3/2:
		return "in a day"
	}
	return "in " + counted(int(wait.Round(day)/day), "day")
}
