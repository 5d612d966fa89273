package play

import (
	"grandmastergrid/internal/game"
	"grandmastergrid/internal/rival"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

const (
	mostRemarks   = 3   // in a game, between the greeting and the last word
	remarkGap     = 6   // plies between two of those
	longGamePlies = 100 // when a game counts as long
)

// Remark is the latest thing that a rival has said.
type Remark struct {
	Text  string // empty before the first remark, and once its move has been taken back
	Count int    // rises with each remark at this table
}

// Remark returns what the opponent said last. Only a rival says anything.
func (t *Table) Remark() Remark { return t.speaker.latest }

// speaker follows a game, and has its rival remark on what happens.
type speaker struct {
	latest Remark
	seen   *game.Node // the position that it last followed; nil at first
	over   bool       // the game was over then

	said    [rival.MomentCount]bool
	midGame int // how many remarks there have been between the greeting and the ending
	nextPly int // the first ply at which there may be another
}

// follow is called whenever the board is at rest.
func (s *speaker) follow(g *Game) {
	if g.Rival() == nil {
		return
	}
	seen := s.seen
	wasOver := s.over
	s.seen = g.latest
	s.over = g.Outcome().Over()
	switch {
	case seen == g.latest && wasOver == s.over:
	case s.over:
		s.say(g, endingMoment(g))
	case seen == nil:
		if g.latest.Ply() == 0 {
			s.say(g, rival.Greeting)
		}
	case seen == g.latest.Parent():
		s.remarkOnMove(g)
	default:
		s.latest.Text = ""
	}
}

// say reports whether the rival had anything to say.
func (s *speaker) say(g *Game, moment rival.Moment) bool {
	text := g.Rival().Remark(moment, variant.Chess(g.Position()), g.Strength.Seed)
	if text == "" {
		return false
	}
	s.said[moment] = true
	s.latest = Remark{Text: text, Count: s.latest.Count + 1}
	return true
}

func (s *speaker) remarkOnMove(g *Game) {
	if s.midGame == mostRemarks || g.latest.Ply() < s.nextPly {
		return
	}
	for _, moment := range momentsOfMove(g) {
		if !s.said[moment] && s.say(g, moment) {
			s.midGame++
			s.nextPly = g.latest.Ply() + remarkGap
			return
		}
	}
}

func endingMoment(g *Game) rival.Moment {
	outcome := g.Outcome()
	switch {
	case outcome.Result == rules.Draw:
		return rival.Drew
	case outcome.Result != rules.Win(g.Side):
		return rival.Won
	case outcome.Reason == rules.Resignation:
		return rival.Resigned
	}
	return rival.Lost
}

// momentsOfMove returns the moments that the latest move may be, the most notable first.
func momentsOfMove(g *Game) (moments []rival.Moment) {
	rivalMoved := g.personActs(g.latest)
	if moment, ok := queenMoment(g); ok {
		moments = append(moments, moment)
	}
	_, promoted := g.latest.Effects.First(variant.Promoted)
	if !rivalMoved {
		if promoted {
			moments = append(moments, rival.PlayerPromoted)
		}
		return moments
	}
	if promoted {
		moments = append(moments, rival.Promoted)
	}
	if g.shortOfTime(rules.White) || g.shortOfTime(rules.Black) {
		moments = append(moments, rival.LowTime)
	}
	if g.latest.Ply() >= longGamePlies {
		moments = append(moments, rival.LongGame)
	}
	return append(moments, rival.OwnOpening)
}

// queenMoment looks at a queen's capture one ply after it. By then a trade is complete, and neither
// a remark nor silence can tell the player that there is a queen to take back.
func queenMoment(g *Game) (rival.Moment, bool) {
	capture, ok := g.latest.Parent().Effects.First(variant.Captured)
	if !ok || capture.Piece.Kind != rules.Queen {
		return 0, false
	}
	var hasQueen [2]bool
	for _, piece := range g.Position().Board() {
		if piece.Kind == rules.Queen {
			hasQueen[piece.Color] = true
		}
	}
	loser := capture.Piece.Color
	switch {
	case hasQueen[loser]:
		return 0, false
	case !hasQueen[loser.Other()]:
		answer, taken := g.latest.Effects.First(variant.Captured)
		return rival.QueensGone, taken && answer.Piece.Kind == rules.Queen
	case loser == g.Side:
		return rival.WonQueen, true
	}
	return rival.LostQueen, true
}

// shortOfTime reports whether a side's clock is low, and not merely because the game is a very short one.
func (g *Game) shortOfTime(side rules.Color) bool {
	return g.Timed() && g.clocks[side].Left < min(g.LowTime(side), g.Clock[side][0].Time/2)
}
