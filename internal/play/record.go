package play

import (
	"slices"
	"strings"

	"grandmastergrid/internal/game"
	"grandmastergrid/internal/online"
	"grandmastergrid/internal/rival"
	"grandmastergrid/internal/timecontrol"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

// The tags in which a stored game says who played it.
const (
	modeTag     = "GridMode"
	sideTag     = "GridSide"
	opponentTag = "GridOpponent"
)

// record returns a copy of the moves played, with tags that let Restore take the game up again.
func (g *Game) record(clocks timecontrol.Clocks) *game.Game {
	outcome := g.Outcome()
	r := g.tree.Until(g.latest)
	r.Result = outcome.Result
	for side := range rules.Color(2) {
		name := g.Name(side)
		if g.Mode == Computer && side != g.Side {
			name += " (" + g.Strength.String() + ")"
		}
		r.Tags.Set(side.String(), name)
		if g.Timed() {
			r.Tags.Set(side.String()+"Clock", clockTag(clocks[side].Left))
		}
	}
	storeControl(&r.Tags, g.Clock)
	if g.Clock.HasDelay() {
		storeDelays(&r.Tags, clocks)
	}
	r.Tags.Set("Termination", termination(outcome))
	r.Tags.Set(modeTag, string(g.Mode))
	r.Tags.Set(sideTag, g.Side.String())
	if g.Mode == Computer {
		r.Tags.Set(opponentTag, strengthTag(g.Strength))
	}
	switch {
	case g.Rated():
		r.Tags.Set("Event", ratedEvent)
	case g.Entry.ID != "" && r.Tags.Get("Event") == ratedEvent:
		r.Tags.Set("Event", casualEvent)
	}
	g.Entry.store(r)
	g.storeOffBoard(&r.Tags)
	return r
}

// Restore returns an unfinished game to be played on. One from another program becomes hotseat.
func Restore(stored *game.Game) *Game {
	g := &Game{Setup: storedSetup(stored), Entry: EntryOf(stored), tree: stored.Clone()}
	g.goTo(g.tree.End())
	g.Mode = Hotseat
	g.score = parseScoreTag(stored.Tags.Get(scoreTag))
	if strength, ok := parseStrengthTag(stored.Tags.Get(opponentTag)); ok {
		g.Mode = Computer
		g.Strength = strength
		g.Names[1] = ""
	}
	g.clocks = storedClocks(stored.Tags, g.clocks)
	return g
}

// WasOnline reports whether a stored game was played through a server.
func WasOnline(stored *game.Game) bool { return Mode(stored.Tags.Get(modeTag)) == Online }

// Rejoin is Restore for such a game, given the ticket to its seat.
func Rejoin(stored *game.Game, ticket online.Ticket) *Game {
	g := Restore(stored)
	g.Mode = Online
	g.Ticket = ticket
	g.Side = ticket.Color.Side()
	g.takebacks = parseTakebacksTag(stored.Tags.Get(takebacksTag))
	g.unanswered = parseUnansweredTag(stored.Tags.Get(unansweredTag), g.takebacks)
	return g
}

// Blank reports whether a stored game was begun here and has nothing in it that could be missed.
func Blank(stored *game.Game) bool {
	root := stored.Root()
	noted := root.Comment != "" || len(root.Shapes) > 0
	return stored.Tags.Get("Site") == site && !WasOnline(stored) && stored.Unbegun() && !noted
}

// Describe says who played a stored game and how it ended, for looking at it. Its mode is Replay.
func Describe(stored *game.Game) (Setup, rules.Outcome) {
	setup := storedSetup(stored)
	setup.Mode = Replay
	hasClock := func(node *game.Node) bool { return node.HasClock }
	if !slices.ContainsFunc(stored.MainLine(), hasClock) {
		setup.Clock = timecontrol.Control{}
	}
	return setup, storedOutcome(stored)
}

// StoredRival returns the rival that played a stored game, or nil, and its side.
func StoredRival(tags pgn.Tags) (*rival.Rival, rules.Color) {
	strength, _ := parseStrengthTag(tags.Get(opponentTag)) // a game with no computer has no rival
	side := rules.Black
	if tags.Get(sideTag) == rules.Black.String() {
		side = rules.White
	}
	return rival.ByID(strength.Rival), side
}

func storedOutcome(stored *game.Game) rules.Outcome {
	onBoard := stored.End().After.Outcome()
	// A file may leave the result open after a mate or a stalemate, which end a game by themselves.
	final := onBoard.Reason == rules.Checkmate || onBoard.Reason == rules.Stalemate
	if onBoard.Result == stored.Result || final && stored.Result == rules.Undecided {
		return onBoard
	}
	outcome := rules.Outcome{Result: stored.Result}
	switch {
	case stored.Result == rules.Undecided:
	case strings.EqualFold(stored.Tags.Get("Termination"), "time forfeit"):
		outcome.Reason = rules.Timeout
	case stored.Variant() == variant.Standard:
		// PGN does not say why a game ended. A League record has only the two reasons below.
	case stored.Result == rules.Draw:
		outcome.Reason = rules.Agreement
	default:
		outcome.Reason = rules.Resignation
	}
	return outcome
}

func storedSetup(stored *game.Game) Setup {
	setup := Setup{Start: stored.Root().After, Clock: StoredControl(stored.Tags)}
	if stored.Tags.Get(sideTag) == rules.Black.String() {
		setup.Side = rules.Black
	}
	for side := range rules.Color(2) {
		if name := stored.Tags.Get(side.String()); name != "?" {
			setup.Names[setup.seat(side)] = name
		}
	}
	return setup
}
