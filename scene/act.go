package scene

import (
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
	"grandmastergrid/scene/internal/anim"
	"grandmastergrid/scene/internal/fight"
)

// Layout returns what is shown, or will be once the script has played.
func (s *Scene) Layout() draw.Layout { return s.board.Layout }

// Act shows an action of any variant, which leads to the layout after, with every cue but the verdict's.
// If its effects do not lead there from the layout being shown, it is only Show.
//
// Cinematic makes a capture a battle, and gives a slaying its full scene.
// The camera stays still all the same if the piece was dropped on
// its victim by hand, if the player holds or has selected another piece, or if the board is seen as a diagram.
func (s *Scene) Act(step variant.Step, after draw.Layout, cinematic bool) {
	was := s.board.Layout
	sameVariant := (was.League == nil) == (after.League == nil)
	repeated := was.League == after.League && len(step.Effects) == 0
	if !sameVariant || repeated || !step.Effects.Lead(was.Board, after.Board) {
		s.Show(after)
		return
	}
	action := anim.NewAction(&s.board, s.begin(after), cinematic, fight.Stage)
	if after.League != nil {
		s.league.Follow(action, step.Effects)
	} else {
		action.Follow(step.Effects, nil)
	}
	s.collectStars(was.Stars, action.Landing)
	s.refresh()
}

// Play is Act for a move of chess. What the pawn becomes is read from the layout after.
func (s *Scene) Play(m rules.Move, after draw.Layout, cinematic bool) {
	board := s.board.Layout.Board
	if board[m.From].Kind == rules.NoKind {
		s.Show(after)
		return
	}
	if after.Board[m.To].Kind != board[m.From].Kind {
		m.Promotion = after.Board[m.To].Kind
	}
	s.Act(variant.Step{Effects: variant.ChessEffects(board, m)}, after, cinematic)
}

// Perform is Act for the action of League that led to after.League.
func (s *Scene) Perform(after draw.Layout, cinematic bool) {
	if after.League == nil || after.League == s.board.Layout.League {
		s.Show(after)
		return
	}
	s.Act(variant.Step{Effects: variant.LeagueEffects(after.League)}, after, cinematic)
}

// Show changes to any layout: a few pieces go from the nearest place that one like them has left, and
// any others fade out and in where they stand.
func (s *Scene) Show(after draw.Layout) {
	before := s.begin(after)
	s.board.Show(before)
	s.showStars(before.Layout.Stars)
	s.league.Show()
	s.refresh()
}

// Arrive sets a new game's pieces down in a wave from the middle, while the camera settles.
func (s *Scene) Arrive(layout draw.Layout) {
	s.begin(layout)
	s.board.Arrive()
	s.league.Arrive()
	s.refresh()
}

// End stages the end of the game, and leaves the layout with its fallen king. If the layout says that a
// king is trapped, the scene shows why, and gives the cue of a checkmate.
func (s *Scene) End(layout draw.Layout, ending draw.Ending) {
	s.begin(layout)
	s.ending.Stage(ending)
	s.league.End()
	s.refresh()
}

// Suspense reports whether an ending is being shown and has yet to reveal the result. The verdict's sound,
// the light and the result card wait for it. It is false as soon as the ending is skipped.
func (s *Scene) Suspense() bool { return s.board.Script.Elapsed < s.board.Script.Climax }

// Flourish honours the piece on a square, once the move being shown is over.
func (s *Scene) Flourish(sq rules.Square, color draw.Color) {
	s.board.Flourish(sq, color)
	s.refresh()
}

// Battle returns the attacker and the defender of the battle being shown, and how far the camera has
// moved in on it. That is 0 when there is none.
func (s *Scene) Battle() (attacker, defender rules.Piece, presence float32) {
	script := &s.board.Script
	return script.Fighters[0], script.Fighters[1], script.BattleWeight()
}

// begin ends what is being shown, makes after the layout, and returns how things stood until now.
func (s *Scene) begin(after draw.Layout) *anim.Before {
	s.dropScript()
	s.camera.Update(&s.board.Script.Shot, 0)
	before := s.board.Before()
	s.arrivingStars = 0
	s.camera.Lairs = after.League != nil
	s.league.SetPosition(after.League)
	s.board.SetLayout(after)
	s.ending.Update()
	return before
}
