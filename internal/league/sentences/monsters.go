package sentences

import (
	"fmt"
	"strings"

	"grandmastergrid/internal/words"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
)

// prizes name what slaying each monster wins.
var prizes = [...]string{
	league.Dragon: "a lasting power",
	league.Herald: "spears for nearby pawns",
	league.Baron:  "spears and shields for all your pawns",
}

// prizeTips say what those prizes do.
var prizeTips = [...]string{
	league.Dragon: "Its slayer wins a Dragon stack, a lasting power.",
	league.Herald: "For 8 turns, pawns beside its slayer capture straight ahead.",
	league.Baron:  "For 8 turns, its slayer's pawns all capture straight ahead.",
}

// stackPowers are what each Dragon stack adds.
var stackPowers = [...]string{"pawns advance one square further", "hits on monsters count double", "pieces pass over their own pawns", "pieces pass over all their own"}

const elderPower = "a move that lands beside enemies without capturing makes their side give one up"

// MonsterTip explains a monster, or says when it comes.
func MonsterTip(s *league.State, kind league.MonsterKind) string {
	if hp := HitPoints(s, kind); hp > 0 {
		return fmt.Sprintf("%s, %d of %d hit points. Land in its zone to hit it, and leave on your next turn. %s", kind, hp, kind.FullHP(), prizeTips[kind])
	}
	if s.NextSpawn(kind) == 0 {
		return fmt.Sprintf("The %s has to wait while the Baron is due on %s, or holds it.", kind, kind.Lair())
	}
	return fmt.Sprintf("The %s comes to %s in %s. It destroys a piece there, and any that ends two turns in a row beside it. %s",
		kind, kind.Lair(), TurnsLeft(s, s.NextSpawn(kind)), prizeTips[kind])
}

// Omen says all that the monsters are about to do, if anything.
func Omen(s *league.State) string { return words.Join(" ", Peril(s), Arrivals(s)) }

// Peril names the mover's pieces that a monster will destroy unless they leave, if any.
func Peril(s *league.State) string {
	mover := rules.Color(1 - s.Turn%2)
	var pieces []string
	for sq := range rules.Square(64) {
		if s.Status[sq].Exposed && s.Board[sq].Color == mover {
			pieces = append(pieces, fmt.Sprintf("%s on %s", s.Board[sq].Kind, sq))
		}
	}
	if len(pieces) == 0 {
		return ""
	}
	return fmt.Sprintf("%s's %s must leave the zone now, or be destroyed.", mover, strings.Join(pieces, " and "))
}

// Arrivals foretells the monsters that are due: when, where, their danger and their prizes.
func Arrivals(s *league.State) string {
	var places, won []string
	var turn int // monsters come on multiples of 5, so all that are foretold come together
	for kind := league.Dragon; kind <= league.Baron; kind++ {
		if Foretold(s, kind) {
			turn = s.NextSpawn(kind)
			places = append(places, fmt.Sprintf("the %s to %s", kind, kind.Lair()))
			won = append(won, prizes[kind])
		}
	}
	if turn == 0 {
		return ""
	}
	coming := strings.Replace(strings.Join(places, " and "), " to ", " comes to ", 1)
	return fmt.Sprintf("In %s %s, deadly to pieces that stand there or linger beside. Slay for %s.",
		TurnsLeft(s, turn), coming, strings.Join(won, ", or "))
}

func reward(before *league.State, kind league.MonsterKind, side rules.Color) string {
	stacks := before.Sides[side].Stacks
	switch {
	case kind == league.Herald:
		return "For 8 turns, pawns beside it capture straight ahead"
	case kind == league.Baron:
		return fmt.Sprintf("For 8 turns, %s's pawns capture straight ahead and are safe from pawns", side)
	case stacks < mostStacks:
		return fmt.Sprintf("Stack %d: %s's %s", stacks+1, side, stackPowers[stacks])
	}
	return "Elder for 6 turns: " + elderPower
}
