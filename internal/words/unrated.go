package words

import (
	"grandmastergrid/internal/play"
)

var unratedReasons = map[play.Unrated]string{
	play.Hinted:    "hint used",
	play.Undone:    "move undone",
	play.Analysed:  "analysis opened",
	play.Unplayed:  "too short",
	play.Earlier:   "begun before ratings",
	play.Unranked:  "no rating to compare",
	play.TimeOdds:  "time odds",
	play.SetUp:     "set-up position",
	play.SecondTry: "second try",
}

// Unrated says in two or three words why a game is unrated.
func Unrated(reason play.Unrated) string { return unratedReasons[reason] }
