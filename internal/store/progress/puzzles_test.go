package progress

import (
	"encoding/json"
	"fmt"
	"testing"
	"time"
)

// storedPuzzles has every field of version 1. It must open whole for ever.
const storedPuzzles = `{"rating":{"value":912.5,"deviation":120,"volatility":0.06},"history":[800,913],"total":{"tried":1,"solved":1},` +
	`"themes":{"fork":{"tried":1,"solved":1}},"seen":["a"],` +
	`"open":{"built-in/":{"id":"b","fen":"4k3/8/8/8/8/8/8/R3K3 b - - 0 1","moves":"e8d8 a1a7","rating":700,"themes":"endgame","hinted":true}},` +
	`"repeats":[{"id":"c","fen":"4k3/8/8/8/8/8/8/R3K3 b - - 0 1","moves":"e8f8 a1a7","played":"a1a2","against":"Pip","due":"2026-03-14T12:00:00Z","right":1}],` +
	`"candidates":[{"id":"d","fen":"4k3/8/8/8/8/8/8/R3K3 b - - 0 1","moves":"e8e7","played":"a1a3"}],` +
	`"imported":true,"best_run":12,"daily":"2026-03-13","streak":4}`

func TestStoredPuzzlesOpenWhole(t *testing.T) {
	var p Puzzles
	if err := json.Unmarshal([]byte(storedPuzzles), &p); err != nil {
		t.Fatal(err)
	}
	again, err := json.Marshal(p)
	if err != nil || string(again) != storedPuzzles {
		t.Errorf("got %s, %v", again, err)
	}
}

func TestPuzzleListsAreBounded(t *testing.T) {
	var p Puzzles
	const count = mostSeen + 10
	for i := range count {
		kept := KeptPuzzle{ID: fmt.Sprint(i)}
		p.Rate(1000, nil, false)
		p.Propose(kept)
		p.Miss(kept, time.Time{})
	}
	got := []int{len(p.History), len(p.Seen), len(p.Repeats), len(p.Candidates), p.Rating().Points()}
	want := []int{mostHistory, mostSeen, mostRepeats, mostCandidates, leastPuzzleRating}
	if fmt.Sprint(got) != fmt.Sprint(want) || p.Repeat(fmt.Sprint(count-1)) == nil {
		t.Errorf("got %v, want %v with the latest kept", got, want)
	}
}
