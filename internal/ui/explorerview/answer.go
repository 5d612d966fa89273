package explorerview

import (
	"fmt"
	"math"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"grandmastergrid/internal/explorer"
	"grandmastergrid/internal/words"
	"grandmastergrid/rules"
)

// barResults are the parts of a result bar, from left to right.
var barResults = [...]rules.Result{rules.WhiteWins, rules.Draw, rules.BlackWins}

// answer is a report with all that is written about it, so that a frame allocates nothing.
type answer struct {
	question
	explorer.Report
	err error

	total, filter string
	moves         []moveText
	games         map[int]gameText // those that have been shown
}

type moveText struct {
	count, label string
	shares       [len(barResults)]float32 // of the games with a result
	percents     [len(barResults)]string
}

type gameText struct{ players, next, result, label string }

func lookUp(q question) *answer {
	a := &answer{question: q, games: map[int]gameText{}}
	a.Report, a.err = q.database.Lookup(q.position, q.filter)
	a.total = countGames(a.Results.Total())
	if q.filter.Player != "" {
		a.filter = q.filter.Player + [...]string{"", " as White", " as Black"}[q.filter.Side]
	}
	for _, move := range a.Moves {
		a.moves = append(a.moves, writeMove(move))
	}
	return a
}

func writeMove(move explorer.Move) moveText {
	results := move.Results
	t := moveText{count: grouped(results.Total())}
	t.label = fmt.Sprintf("%s, %s: White won %d, drew %d and lost %d",
		move.SAN, countGames(results.Total()), results[rules.WhiteWins], results[rules.Draw], results[rules.BlackWins])
	decided := results.Total() - results[rules.Undecided]
	for i, result := range barResults {
		share := float64(results[result]) / float64(max(decided, 1))
		t.shares[i] = float32(share)
		t.percents[i] = fmt.Sprint(math.Round(100*share), "%")
	}
	return t
}

func (a *answer) game(i int) gameText {
	t, written := a.games[i]
	if written {
		return t
	}
	visit := a.Games[i]
	t = gameText{players: words.Players(visit.White, visit.Black), result: words.Result(visit.Result)}
	if visit.Result == rules.Undecided {
		t.result = ""
	}
	if visit.Next != (rules.Move{}) {
		t.next = a.position.SAN(visit.Next)
	}
	t.label = words.Join(", ", t.players, t.next, t.result)
	a.games[i] = t
	return t
}

func grouped(n int) string { return message.NewPrinter(language.English).Sprint(n) }

func countGames(n int) string {
	if n == 1 {
		return "1 game"
	}
	return grouped(n) + " games"
}
