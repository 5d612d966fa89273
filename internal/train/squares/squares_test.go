package squares

import (
	"slices"
	"testing"

	"grandmastergrid/rules"
)

func TestEverySquareIsAskedWithFourDifferentChoices(t *testing.T) {
	r := New(1)
	asked := map[rules.Square]bool{}
	var places [4]int
	for range 2000 {
		asked[r.Asked] = true
		choices := slices.Sorted(slices.Values(r.Choices[:]))
		if len(slices.Compact(choices)) != 4 || choices[0] < 0 || r.Next.File() == r.Asked.File() || r.Next.Rank() == r.Asked.Rank() {
			t.Fatalf("%v, then %v, with the choices %v", r.Asked, r.Next, r.Choices)
		}
		places[slices.Index(r.Choices[:], r.Asked)]++
		r.Answer(r.Asked)
	}
	if len(asked) != 64 || r.Score != 2000 || slices.Min(places[:]) < 400 {
		t.Errorf("%d squares, a score of %d, and the answer in each place %v times", len(asked), r.Score, places)
	}
}

func TestWrongAnswersUseUpTheTime(t *testing.T) {
	r := New(1)
	for !r.Over() {
		r.Answer(r.Next)
	}
	r.Answer(r.Asked)
	if len(r.Answers) != int(Length/Penalty) || r.Score != 0 {
		t.Errorf("%d answers, and a score of %d", len(r.Answers), r.Score)
	}
}
