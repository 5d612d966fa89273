package rival

import (
	"strings"
	"testing"

	"grandmastergrid/internal/engine"
	"grandmastergrid/rules"
)

func TestTheCastClimbsThroughEveryLevel(t *testing.T) {
	for level := 1; level <= engine.FullStrength; level++ {
		if find(func(r *Rival) bool { return r.Level == level }) == nil {
			t.Errorf("level %d has no rival", level)
		}
	}
	for i, r := range All[1:] {
		if weaker := All[i]; r.Level < weaker.Level || r.Rating <= weaker.Rating {
			t.Errorf("%s is listed after %s, but is no stronger", r.Name, weaker.Name)
		}
	}
}

func TestEachRivalCanBeToldFromTheOthers(t *testing.T) {
	pieces := map[rules.Piece]bool{}
	for _, r := range All {
		if ByID(r.ID) != r || ByName(" "+strings.ToUpper(r.Name)) != r || pieces[r.Piece] {
			t.Errorf("%s shares its ID, its name or its piece", r.Name)
		}
		pieces[r.Piece] = true
	}
	if ByID("") != nil || ByName("nobody") != nil {
		t.Error("found a rival that does not exist")
	}
}
