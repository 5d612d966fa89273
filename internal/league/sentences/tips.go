package sentences

import (
	"fmt"
	"strings"

	"grandmastergrid/internal/words"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
)

var pieceTips = map[rules.Kind]string{
	rules.Pawn:   "Captures as in chess, and may also step diagonally onto a monster.",
	rules.Knight: "Cannot jump: one of the two ways round its L must be clear.",
	rules.Bishop: "Marks the pieces that it threatens. Falls to any enemy that lands beside it.",
	rules.Queen:  "Stuns the enemies beside her when she lands without capturing. A safe capture or assist earns an extra move.",
	rules.King:   "Can buy pieces from its starting square, and draw the sword.",
}

// SquareTip explains all that is on a square of a League position. It is empty for a plain square.
func SquareTip(s *league.State, sq rules.Square) string {
	var sentences []string
	if s.Board[sq].Kind != rules.NoKind {
		sentences = append(sentences, pieceTip(s, sq))
	}
	for _, m := range s.Monsters {
		switch {
		case m.Kind == league.NoMonster:
		case m.Kind.Lair() == sq && len(sentences) == 0:
			return MonsterTip(s, m.Kind)
		case m.Kind.Lair() == sq:
			sentences = append(sentences, fmt.Sprintf("It stands with the %s, which has %s.", m.Kind, Count(m.HP, "hit point")))
		case m.Kind.Guards(sq) && len(sentences) == 0:
			return fmt.Sprintf("The %s's zone. Landing here hits it, but it destroys a piece that ends two turns in a row in a zone.", m.Kind)
		}
	}
	switch {
	case sq == s.Sword:
		return SwordTip(s)
	case len(sentences) == 0 && sq.File() == 4 && sq.Rank()%7 == 0:
		return fmt.Sprintf("%s's shop. It is open while the king stands here.", rules.Color(sq.Rank()/7))
	}
	return strings.Join(sentences, " ")
}

// pieceTip puts what the piece carries first, since that is what changes.
func pieceTip(s *league.State, sq rules.Square) string {
	piece := s.Board[sq]
	status := s.Status[sq]
	sentences := []string{words.Sentence(words.Piece(piece))}
	add := func(applies bool, text string) {
		if applies {
			sentences = append(sentences, text)
		}
	}
	own := &s.Sides[piece.Color]
	moving := int(piece.Color) != s.Turn%2
	turn := "its next turn"
	if moving {
		turn = "this turn"
	}
	add(status.Exposed, "Exposed: it is destroyed unless it ends "+turn+" outside every zone.")
	add(status.Stunned, "Stunned: it cannot move on "+turn+".")
	add(status.Marks > 0, fmt.Sprintf("%s: at three it can be executed.", Count(int(status.Marks), "mark")))
	add(status.HeraldUntil > 0, fmt.Sprintf("Herald's buff, %s left: pawns beside it capture straight ahead.", TurnsLeft(s, int(status.HeraldUntil))))
	add(piece.Kind == rules.King && s.Shielded && moving, "Shielded by Divine Right: it may ignore check this turn.")
	add(piece.Kind == rules.King && own.Charges > 0, Count(own.Charges, "Divine Right charge")+": each lets it ignore a check for a turn.")
	add(piece.Kind == rules.Bishop && status.Energy < fullEnergy, fmt.Sprintf("Energy %d of 100, gained by moving.", status.Energy))
	add(status.Energy == fullEnergy, "Full energy: it takes a piece that it lands diagonally beside.")
	add(piece.Kind == rules.Rook, fmt.Sprintf("Moves at most %d squares.", s.RookRange()))
	if piece.Kind == rules.Pawn {
		sentences = append(sentences, pawnPowers(s, sq)...)
	}
	add(piece.Kind != rules.Rook && len(strings.Join(sentences, " ")) < 100, pieceTips[piece.Kind])
	return strings.Join(sentences, " ")
}

// pawnPowers says how a pawn differs just now from one of chess.
func pawnPowers(s *league.State, sq rules.Square) (powers []string) {
	side := s.Board[sq].Color
	baron := s.Sides[side].BaronUntil > 0
	lead := s.Lead(side)
	switch {
	case baron:
		powers = append(powers, "The Baron's buff lets it capture straight ahead.")
	case s.Helped(sq):
		powers = append(powers, "The Herald's buff lets it capture straight ahead.")
	case lead >= 2:
		powers = append(powers, "Its side's lead lets it capture a pawn straight ahead.")
	}
	if (baron || lead >= 3) && s.Sides[side.Other()].BaronUntil == 0 {
		powers = append(powers, "No pawn can capture it.")
	}
	if s.Sides[side].Stacks > 0 {
		powers = append(powers, "A Dragon stack lets it advance one square further.")
	}
	return powers
}

// SwordTip explains the sword, or says when it comes.
func SwordTip(s *league.State) string {
	const power = "A king that steps onto it gains Divine Right, and may ignore one check."
	if s.Sword == rules.NoSquare {
		return fmt.Sprintf("The sword appears in %s. %s", TurnsLeft(s, s.NextSword()), power)
	}
	return fmt.Sprintf("The sword in the stone blocks every other piece. %s It moves in %s.", power, TurnsLeft(s, s.NextSword()))
}

// RangeTip explains how far rooks go.
func RangeTip(s *league.State) string {
	text := fmt.Sprintf("Rooks move at most %d squares.", s.RookRange())
	later := *s
	for ; later.Turn < s.Turn+20; later.Turn++ {
		if later.RookRange() > s.RookRange() {
			return fmt.Sprintf("%s That grows to %d in %s.", text, later.RookRange(), Count(later.Turn-s.Turn, "turn"))
		}
	}
	return text
}

// ShopTip gives the prices.
const ShopTip = "Instead of moving, buy a piece while your king is on its starting square: pawn 2 gold, knight or bishop 6, rook 10."

// Offer says how to buy a piece, or why the side to act cannot.
func Offer(p *league.Position, kind rules.Kind, forSale bool) string {
	s := p.State()
	gold := s.Sides[p.Actor()].Gold
	cost := fmt.Sprintf("A %s costs %d gold, and you have %d.", kind, league.Price(kind), gold)
	switch {
	case forSale:
		return cost + " Place it on a marked square, instead of moving."
	case !s.ShopOpen(p.Actor()):
		return cost + " The shop sells only while your king is on its starting square."
	case gold < league.Price(kind):
		return cost + " Each capture pays 1."
	case p.InCheck():
		return cost + " But it could not be placed so as to stop the check."
	}
	return cost + " But your half has no square free for it."
}

// GoldTip explains a side's gold.
func GoldTip(s *league.State, side rules.Color) string {
	return fmt.Sprintf("%s has %d gold for the shop. Each capture pays 1, unless the king makes it.", side, s.Sides[side].Gold)
}

// StacksTip says what a side's Dragon stacks do.
func StacksTip(s *league.State, side rules.Color) string {
	holds := &s.Sides[side]
	text := fmt.Sprintf("%s has %s", side, Count(holds.Stacks, "Dragon stack"))
	if holds.ElderUntil > 0 {
		return fmt.Sprintf("%s, and Elder for %s: %s.", text, TurnsLeft(s, holds.ElderUntil), elderPower)
	}
	return text + ": " + strings.Join(stackPowers[:holds.Stacks], "; ") + "."
}

// LeadTip explains a side's lead.
func LeadTip(s *league.State, side rules.Color) string {
	return fmt.Sprintf("%s's pawn lead is %d: how far the average value of its pieces is ahead. "+
		"At 2 its pawns capture pawns straight ahead. At 3 no pawn can capture them.", side, s.Lead(side))
}

// ChargesTip explains a side's charges.
func ChargesTip(s *league.State, side rules.Color) string {
	return fmt.Sprintf("%s has %s. One is spent when the king is checked, and shields it for that turn.",
		side, Count(s.Sides[side].Charges, "Divine Right charge"))
}

// BuffTip explains the buff of the Herald or the Baron, which lasts to the end of a turn.
func BuffTip(s *league.State, side rules.Color, kind league.MonsterKind, until int) string {
	power := "all its pawns capture straight ahead, and are safe from pawns"
	if kind == league.Herald {
		power = "pawns beside the piece that slew it capture straight ahead"
	}
	return fmt.Sprintf("%s has the %s's buff for %s: %s.", side, kind, TurnsLeft(s, until), power)
}
