package league_test

import (
	"fmt"
	"strings"

	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
)

// A queen that captures, and is not threatened, may move again.
func Example() {
	p := league.Start(42)
	record := league.Record{Seed: 42}
	for _, text := range strings.Fields("e2e4 g7g5 d1g4 a7a6 g4g5 g5g6") {
		a, err := league.ParseAction(text)
		if err != nil {
			fmt.Println(err)
			return
		}
		next, err := p.Play(a)
		if err != nil {
			fmt.Println(err)
			return
		}
		p = next
		record.Actions = append(record.Actions, a)
	}
	for _, e := range p.Events() {
		if e.Kind == league.Stunned {
			fmt.Println("stunned:", e.Piece.Kind, "on", e.At)
		}
	}
	fmt.Println("gold:", p.State().Sides[rules.White].Gold)
	fmt.Print(record)
	// Output:
	// stunned: pawn on f7
	// stunned: pawn on h7
	// gold: 1
	// league 1 42
	// e2e4 g7g5 d1g4 a7a6 g4g5,g5g6
}

func ExampleReadRecord() {
	record, err := league.ReadRecord(strings.NewReader("league 1 42\ne2e4 b8c6"))
	fmt.Println(record.Actions)
	fmt.Println(err)
	// Output:
	// [e2e4]
	// line 2: turn 2, action b8c6: knights cannot jump in League, and both routes are blocked
}
