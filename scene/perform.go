package scene

import (
	"slices"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
)

// Perform is Play for League. It shows the one action that led from the layout being shown to
// after.League, and all that followed from it, with every cue but the verdict's. Cinematic makes a
// direct capture a battle, as in Play, and moves the camera in on a slaying. If the layout being shown
// is not the one before the action, it is only Show.
func (s *Scene) Perform(after draw.Layout, cinematic bool) {
	var events []league.Event
	if after.League != nil {
		events = after.League.Events()
	}
	if s.layout.League == nil || after.League == nil || after.League == s.layout.League || !follows(s.layout.Board, events, &after.Board) {
		s.Show(after)
		return
	}
	p := &performance{Scene: s, was: s.layout, cinematic: cinematic && s.camera.flat() == 0}
	held, stood := rules.NoSquare, s.figures
	if s.eased.hand > .5 {
		held = s.handSquare
	}
	p.before = s.begin(after)
	for sq, pose := range p.before {
		p.parts[sq] = part{actor: blend(pose, pose, 0, 0), wore: pose.signs}
	}
	for slot, f := range stood {
		p.roles[slot] = still(f)
	}
	p.act(events, held)
	for _, e := range events {
		p.follow(e)
	}
	p.conclude(&stood)
	s.refresh()
}

// performance is a script being written from an action's events.
type performance struct {
	*Scene
	was       draw.Layout
	before    [64]pose
	parts     [64]part // of the pieces, by where the events so far have left them
	roles     [3]role  // of the figures
	cinematic bool
	seated    bool    // the courts have been told of their newcomers
	landing   float32 // when the action itself takes effect
	next      float32 // when there is room for the next thing that needs the eye
}

// follows reports whether the events lead from one board to the other.
func follows(board rules.Board, events []league.Event, after *rules.Board) bool {
	if taking, ok := find(events, league.Captured); ok {
		if board[taking.At] != taking.Piece {
			return false
		}
		board[taking.At] = rules.Piece{}
	}
	for _, e := range events {
		switch e.Kind {
		case league.Moved:
			if board[e.From] != e.Piece {
				return false
			}
			board[e.From], board[e.At] = rules.Piece{}, board[e.From]
		case league.Promoted, league.Bought:
			board[e.At] = e.Piece
		case league.Bitten, league.Crushed:
			if board[e.At] != e.Piece {
				return false
			}
			board[e.At] = rules.Piece{}
		}
	}
	return board == *after
}

func find(events []league.Event, kind league.EventKind) (league.Event, bool) {
	if i := slices.IndexFunc(events, func(e league.Event) bool { return e.Kind == kind }); i >= 0 {
		return events[i], true
	}
	return league.Event{}, false
}

// act stages the moves, with the capture that one makes by landing.
func (p *performance) act(events []league.Event, held rules.Square) {
	e, ok := find(events, league.Moved)
	if !ok {
		return
	}
	m, from := rules.Move{From: e.From, To: e.At}, p.before[e.From]
	to, sound := standing(from.piece, m.To), cue.Move
	mover, landing := p.travel(from, to, 0, &p.before)
	if held == m.From {
		mover, landing = blend(from, to, 0, .07), .07
	}
	if taking, ok := find(events, league.Captured); ok && taking.How <= league.EnPassant {
		if p.seated, p.parts[taking.At] = true, (part{}); p.cinematic && held != m.From {
			mover, landing = p.battle(m, taking.At, p.was.Taken, &p.before)
		} else {
			sound = cue.Capture
			p.knockOff(p.before[taking.At], p.was.Taken, mover, landing)
		}
	}
	for _, rook := range events {
		if rook.Kind == league.Moved && rook != e {
			sound = cue.Castle
			way, lands := p.castle(p.before[rook.From], rook.At, landing)
			p.move(rook.From, rook.At, way, lands)
		}
	}
	p.move(m.From, m.To, mover, landing)
	p.script.sound(landing, sound, to)
	p.landing, p.next = landing, landing
	p.makeRoom(m)
}

// conclude sounds a check, and casts whatever has moved or changed.
func (p *performance) conclude(stood *figures) {
	p.threaten()
	p.seat(rules.Piece{}, p.landing, p.landing+settleTime)
	p.each(func(sq rules.Square, rest pose) {
		part := &p.parts[sq]
		if part.change = max(part.change, p.landing+settleTime-signTime); part.wore != rest.signs {
			part.busy = max(part.busy, part.change+signTime)
		}
		if part.busy > 0 {
			p.script.cast(sq, part.busy, part.wearing(part.wore, rest.signs, part.change))
		}
	})
	for slot, role := range p.roles {
		if p.script.figuresActed[slot] || stood[slot] != p.figures[slot] {
			p.recast(slot, role, max(p.next, .2)-.2, .2)
		}
	}
}

// threaten shows a check that a new turn begins with, from the monster or from each piece that gives it.
func (p *performance) threaten() {
	position := p.layout.League
	side := position.Turn()
	if p.state.Phase != league.MainPhase || !position.InCheck() {
		return
	}
	king, start := p.state.Board.King(side), p.next
	hit, blow := start+.16, vec{0, 0, float32(1 - 2*int(side))}
	for _, sq := range position.Attackers() {
		p.pulse(center(sq), center(king), start, hit-start)
		blow = heading(center(sq), center(king))
	}
	p.script.sound(hit, cue.Check, p.resting(king))
	p.ripple(center(king), hit, p.look.Theme.Check)
	p.direct(king, hit, rippleTime, flinch(blow))
}

// Act shows an action of any variant, which leads to the layout after, with every cue but the verdict's.
// If its effects do not lead there from the layout being shown, it is only Show.
func (s *Scene) Act(step variant.Step, after draw.Layout, cinematic bool) {
	switch {
	case !step.Effects.Lead(s.layout.Board, after.Board):
		s.Show(after)
	case after.League != nil:
		s.Perform(after, cinematic)
	default:
		s.Play(step.Action.Move(), after, cinematic)
	}
}
