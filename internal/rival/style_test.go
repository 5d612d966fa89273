package rival

import (
	"testing"

	"grandmastergrid/internal/engine"
	"grandmastergrid/internal/engine/board"
)

func moveOf(t *testing.T, g *board.Game, san string) board.Move {
	t.Helper()
	m, legal := g.Position.ParseSAN(san)
	if !legal {
		t.Fatalf("%s is not legal in %s", san, g.Position.FEN())
	}
	return m
}

func TestTraits(t *testing.T) {
	const (
		italian  = "e4 e5 Nf3 Nc6 Bc4 Bc5"
		castled  = italian + " O-O Nf6 d3 O-O"
		openFile = "e4 e5 d4 d6 dxe5 dxe5"
	)
	for _, c := range []struct {
		trait      Trait
		line       string
		has, lacks string
	}{
		{PawnMove, "", "e4", "Nf3"},
		{KnightMove, "", "Nf3", "e4"},
		{EarlyQueen, "e4 e5", "Qh5", "Bc4"},
		{Check, italian, "Bxf7", "Nxe5"},
		{Castling, italian, "O-O", "Kf1"},
		{KingWalk, italian, "Ke2", "O-O"},
		{Fianchetto, "", "g3", "g4"},
		{Fianchetto, "g3 e5", "Bg2", "Bh3"},
		{Trade, "e4 e5 Nf3 Nc6 Bb5 a6", "Bxc6", "Bxa6"},
		{QueenTrade, openFile, "Qxd8", "Qe2"},
		{Trade, italian + " d3 d6", "Be3", "Bg5"},
		{Raid, "e4 e5", "Nf3", "Bc4"},
		{Grab, "e4 e5 Nf3 a6", "Nxe5", "Nc3"},
		{Sacrifice, italian, "Bxf7", "Ba6"},
		{PawnStorm, castled, "h4", "a4"},
		{Shelter, castled, "g3", "b3"},
		{KingHunt, castled, "Ng5", "Nc3"},
	} {
		g := gameOf(t, c.line)
		turn := NewTurn(g)
		if !turn.Traits(moveOf(t, g, c.has)).Has(c.trait) || turn.Traits(moveOf(t, g, c.lacks)).Has(c.trait) {
			t.Errorf("after %q, %s should have trait %d and %s should not", c.line, c.has, c.trait, c.lacks)
		}
	}
}

func TestARecaptureIsNoMatterOfTasteAndTakesNoThought(t *testing.T) {
	g := gameOf(t, "e4 e5 d4 d6 dxe5 dxe5 a3 a6 Qxd8")
	if traits := NewTurn(g).Traits(moveOf(t, g, "Kxd8")); traits != 0 {
		t.Errorf("a recapture has the traits %b", traits)
	}
	g = gameOf(t, "a3 a6 e4 e5 Nf3 Nc6 Bb5 h6 Bxc6")
	result := fenn.Move(t.Context(), engine.New(engine.Options{}), g, 1, engine.Limits{})
	if m := result.Lines[0].Moves[0]; m.To().String() != "c6" || result.Difficulty != 0 {
		t.Errorf("played %v with a difficulty of %g", m, result.Difficulty)
	}
}

func TestALikingNeverTemptsARivalToHangAPiece(t *testing.T) {
	g := gameOf(t, "e4 Nf6")
	style := zaza.style(NewTurn(g))
	if safe, hanging := style(moveOf(t, g, "Qf3")), style(moveOf(t, g, "Qh5")); safe <= 0 || hanging != 0 {
		t.Errorf("Qf3 gains %g, and Qh5, where a knight takes her, %g", safe, hanging)
	}
}

func TestARivalKeepsItsHabitsOutOfItsLines(t *testing.T) {
	g := gameOf(t, "d4 a6")
	style := hilda.style(NewTurn(g))
	if london, other := style(moveOf(t, g, "Bf4")), style(moveOf(t, g, "Bg5")); london < 1 || other != 0 {
		t.Errorf("Bf4 gains %g and Bg5 %g", london, other)
	}
}

func TestASetUpPositionHasNoOpening(t *testing.T) {
	g := board.NewGame(gameOf(t, "e4 e5").Position)
	if liking := zaza.style(NewTurn(g))(moveOf(t, g, "Qh5")); liking != 0 {
		t.Errorf("Qh5 gains %g", liking)
	}
}

func TestATasteChangesTheMovesPlayed(t *testing.T) {
	e := engine.New(engine.Options{})
	g := gameOf(t, "e4 e5 Nf3 Nc6 Bc4 Nf6 d3 Bc5")
	castling := moveOf(t, g, "O-O")
	var plain, styled int
	for seed := range uint64(60) {
		if e.Play(t.Context(), g, otto.Level, seed, engine.Limits{}).Lines[0].Moves[0] == castling {
			plain++
		}
		if otto.Move(t.Context(), e, g, seed, engine.Limits{}).Lines[0].Moves[0] == castling {
			styled++
		}
	}
	if plain < 3 || styled > 0 {
		t.Errorf("in 60 tries the plain level castled %d times, and Otto %d", plain, styled)
	}
}
