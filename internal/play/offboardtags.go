package play

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"grandmastergrid/internal/online"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules/pgn"
)

// The tags in which a stored game keeps what has passed between its players off the board. Each is
// left out while there is nothing to say.
const (
	scoreTag      = "GridScore"      // of the earlier games in a run of rematches, by seat: "1.5 0.5"
	takebacksTag  = "GridTakebacks"  // how many the moves allow for
	unansweredTag = "GridUnanswered" // actions and their plies: "offer-draw 12, resign 12"
)

func (g *Game) storeOffBoard(tags *pgn.Tags) {
	*tags = slices.DeleteFunc(*tags, func(tag pgn.Tag) bool {
		return tag.Name == scoreTag || tag.Name == takebacksTag || tag.Name == unansweredTag
	})
	if g.score != [2]float32{} {
		tags.Set(scoreTag, fmt.Sprint(g.score[0], g.score[1]))
	}
	if !g.Remote() {
		return
	}
	if g.takebacks > 0 {
		tags.Set(takebacksTag, strconv.Itoa(g.takebacks))
	}
	var entries []string
	for _, r := range g.unanswered {
		// All but a resignation lapse with a takeback.
		if r.Takebacks == g.takebacks || r.Action == online.Resign {
			entries = append(entries, fmt.Sprintf("%s %d", r.Action, *r.Ply))
		}
	}
	if len(entries) > 0 {
		tags.Set(unansweredTag, strings.Join(entries, ", "))
	}
}

// parseScoreTag gives no score for anything but two counts of half points.
func parseScoreTag(text string) (score [2]float32) {
	const most = 1e5
	if _, err := fmt.Sscan(text, &score[0], &score[1]); err != nil {
		return [2]float32{}
	}
	for _, points := range score {
		if points < 0 || points > most || math.Mod(float64(points), .5) != 0 {
			return [2]float32{}
		}
	}
	return score
}

func parseTakebacksTag(text string) int {
	count, err := strconv.Atoi(text)
	if err != nil {
		return 0
	}
	return max(count, 0)
}

// parseUnansweredTag skips whatever is not an action off the board.
func parseUnansweredTag(text string, takebacks int) (requests []online.Request) {
	for entry := range strings.SplitSeq(text, ", ") {
		action, plyText, _ := strings.Cut(entry, " ")
		ply, err := strconv.Atoi(plyText)
		r := online.Request{Ply: &ply, Action: variant.Action(action), Takebacks: takebacks}
		if err == nil && ply >= 0 && !r.OnBoard() {
			requests = append(requests, r)
		}
	}
	return requests
}
