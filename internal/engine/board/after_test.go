package board

import "testing"

func TestGamesThatBranchShareNothing(t *testing.T) {
	trunk := NewGame(Start())
	for _, text := range []string{"f2f3", "e7e5", "g2g4"} {
		if err := trunk.PlayText(text); err != nil {
			t.Fatal(err)
		}
	}
	mate, legal := trunk.Position.ParseMove("d8h4")
	if !legal {
		t.Fatal("the mate is not legal")
	}
	mated := trunk.After(mate)
	passed := trunk.After(0)
	if Line(mated.Moves) != "f2f3 e7e5 g2g4 d8h4" || !mated.Position.Mated() {
		t.Errorf("the first branch is %s", Line(mated.Moves))
	}
	if passed.Position != *trunk.Position.After(0) || passed.Position.Turn != White || passed.Position.Mated() {
		t.Errorf("a pass gave %s", passed.Position.FEN())
	}
	if len(trunk.Moves) != 3 || *trunk.Start.After(trunk.Moves...) != trunk.Position {
		t.Errorf("the trunk became %s", Line(trunk.Moves))
	}
}
