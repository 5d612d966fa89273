package sentences

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
)

// Explanation introduces one thing to a player who has not met it.
type Explanation struct {
	ID          string // profiles keep it, so it never changes
	Thing       Thing
	Title, Text string
	Urgent      bool // it bears on the next move
}

// Explanations returns one for each thing that is to be seen in a position, or that happened on the way to it.
func Explanations(p *league.Position) []Explanation {
	l := &explainer{state: p.State(), events: p.Events()}
	l.add(true, "welcome", Thing{Piece: rules.King}, "Chess, with powers",
		"Checkmate still wins. Each new thing is explained here as it comes. A turn is one side's go.")
	l.pieces()
	l.goldAndSword()
	l.monsters()
	l.prizes()
	return l.all
}

// explainer collects a position's explanations.
type explainer struct {
	state  league.State
	events []league.Event
	all    []Explanation
}

func (l *explainer) add(applies bool, id string, thing Thing, title, text string) {
	if applies {
		l.all = append(l.all, Explanation{ID: id, Thing: thing, Title: title, Text: text})
	}
}

func (l *explainer) urge(applies bool, id string, thing Thing, title, text string) {
	if applies {
		l.all = append(l.all, Explanation{ID: id, Thing: thing, Title: title, Text: text, Urgent: true})
	}
}

func (l *explainer) happened(kind league.EventKind) bool {
	return slices.ContainsFunc(l.events, func(e league.Event) bool { return e.Kind == kind })
}

func (l *explainer) moved(kind rules.Kind) bool {
	return slices.ContainsFunc(l.events, func(e league.Event) bool { return e.Kind == league.Moved && e.Piece.Kind == kind })
}

func (l *explainer) anyPiece(has func(league.Status) bool) bool {
	return slices.ContainsFunc(l.state.Status[:], has)
}

func (l *explainer) anySide(has func(league.Side) bool) bool {
	return slices.ContainsFunc(l.state.Sides[:], has)
}

func (l *explainer) pieces() {
	s := &l.state
	bishop, queen, rook := Thing{Piece: rules.Bishop}, Thing{Piece: rules.Queen}, Thing{Piece: rules.Rook}
	l.add(true, "knights", Thing{Piece: rules.Knight}, "Knights walk",
		"A knight cannot jump: one way round its L must be clear. So move pawns first, to let it out.")
	l.urge(l.moved(rules.Bishop), "fragile", bishop, "Bishops are fragile",
		"Any enemy that lands on a square next to a bishop captures it. Keep yours at a distance.")
	l.add(l.anyPiece(func(s league.Status) bool { return s.Energy > 0 }), "energy", bishop, "Energy",
		"Moving earns a bishop blue rings. With four, it can capture by landing diagonally beside a piece.")
	l.marks()
	l.urge(l.anyPiece(func(s league.Status) bool { return s.Energy == fullEnergy }), "full-energy", bishop, "A full bishop",
		"A glowing bishop captures a piece just by landing diagonally beside it. That spends its energy.")
	l.urge(l.happened(league.Stunned), "stun", queen, "Stunned",
		"A queen that lands without capturing stuns the enemies beside her. They cannot move for a turn.")
	l.urge(s.Phase == league.ExtraPhase, "extra-move", queen, "An extra move",
		"A queen that captures, or threatened the piece just taken, may move again if she is safe.")
	l.add(l.moved(rules.Rook) && s.RookRange() == 3, "rook-range", rook, "Short rooks",
		"A rook starts with a range of only 3 squares. That begins to grow on turn 16.")
	l.add(s.RookRange() > 3, "rook-growth", rook, "Rooks grow",
		"Rooks began with a range of 3 squares. From turn 16 they gain one every five turns, up to 7.")
	l.add(max(s.Lead(rules.White), s.Lead(rules.Black)) >= 2, "lead", Thing{Piece: rules.Pawn}, "A lead arms pawns",
		"A side whose pieces are worth 2 more on average gets spears: its pawns take pawns straight ahead.")
}

// marks become urgent with a piece's second, since the next can cost it its life.
func (l *explainer) marks() {
	explain := l.add
	if l.anyPiece(func(s league.Status) bool { return s.Marks >= 2 }) {
		explain = l.urge
	}
	explain(l.anyPiece(func(s league.Status) bool { return s.Marks > 0 }), "marks", Thing{Piece: rules.Bishop}, "Marks",
		"A moving bishop puts a pink shard in each piece it threatens. With three, it may execute that piece.")
}

func (l *explainer) goldAndSword() {
	sword := Thing{Sword: true}
	l.add(l.anySide(func(s league.Side) bool { return s.Gold > 0 }), "gold", Thing{}, "Gold",
		"Each capture pays 1 gold, unless the king makes it. Gold buys new pieces: a pawn costs 2.")
	l.add(l.anySide(func(s league.Side) bool { return s.Gold >= league.Price(rules.Pawn) }), "shop", Thing{}, "The shop",
		"With 2 gold, press Shop to buy a piece instead of moving. Your king must be on its starting square.")
	l.add(l.state.Sword != rules.NoSquare, "sword", sword, "The sword",
		"A king that steps onto it may ignore one check. It blocks other pieces, and moves every 10 turns.")
	l.add(l.happened(league.SwordTaken) || l.anySide(func(s league.Side) bool { return s.Charges > 0 }), "divine-right", sword, "Divine Right",
		"A king that wears a sword spends it on the next check, and need not escape on that turn.")
}

// slayerWins ends the sentence that introduces each monster.
var slayerWins = [...]string{
	league.Dragon: "Slay it for a lasting power.",
	league.Herald: "Slay it to arm nearby pawns.",
	league.Baron:  "Slay it to arm all your pawns.",
}

func (l *explainer) monsters() {
	s := &l.state
	var alive Thing
	for kind := league.Dragon; kind <= league.Baron; kind++ {
		thing := Thing{Monster: kind}
		id := strings.ToLower(kind.String())
		if HitPoints(s, kind) > 0 {
			alive.Monster = cmp.Or(alive.Monster, kind)
			l.urge(true, id, thing, "The "+kind.String(),
				fmt.Sprintf("It destroys pieces that linger in the tinted zone round %s. %s", kind.Lair(), slayerWins[kind]))
		}
		l.urge(Foretold(s, kind), id, thing, fmt.Sprintf("The %s stirs", kind),
			fmt.Sprintf("Due in %s. It destroys pieces that linger by its claw marks on %s. %s", TurnsLeft(s, s.NextSpawn(kind)), kind.Lair(), slayerWins[kind]))
	}
	l.urge(alive.Monster != league.NoMonster, "hits", alive, "Slaying a monster",
		"Each move that ends in its tinted zone breaks a green crystal. Whoever breaks the last wins the prize.")
	for _, e := range l.events {
		l.urge(e.Kind == league.Exposed, "exposed", Thing{Monster: e.Monster}, "In the monster's jaws",
			"A piece that ends a turn in a zone stands in fangs. It must leave on its next turn, or be destroyed.")
		l.add(e.Kind == league.Healed, "healing", Thing{Monster: e.Monster}, "Monsters heal",
			"A monster that nobody hits for 6 turns gets all its hit points back.")
	}
}

func (l *explainer) prizes() {
	dragon := Thing{Monster: league.Dragon}
	for i, power := range stackPowers {
		l.urge(l.anySide(func(s league.Side) bool { return s.Stacks == i+1 }), fmt.Sprint("stack-", i+1), dragon, fmt.Sprint("Dragon stack ", i+1),
			fmt.Sprintf("Each Dragon slain is a gem at the king's foot. With %d, that side's %s.", i+1, power))
	}
	l.urge(l.anySide(func(s league.Side) bool { return s.ElderUntil > 0 }), "elder", dragon, "Elder's wings",
		"For 6 turns, when a winged piece lands beside enemies without capturing, one must be given up.")
	l.urge(l.anyPiece(func(s league.Status) bool { return s.HeraldUntil > 0 }), "herald-buff", Thing{Monster: league.Herald}, "The Herald's horns",
		"Its slayer wears them for 8 turns. Friendly pawns beside it get spears, and capture straight ahead.")
	l.urge(l.anySide(func(s league.Side) bool { return s.BaronUntil > 0 }), "baron-buff", Thing{Monster: league.Baron}, "The Baron's arms",
		"For 8 turns, all the slayer's pawns capture anything straight ahead, and no pawn can capture them.")
}
