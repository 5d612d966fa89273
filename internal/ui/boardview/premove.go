package boardview

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"

	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

// ornaments are what people write in a move, or leave out, without changing its meaning.
var ornaments = strings.NewReplacer("x", "", "+", "", "#", "", "=", "", "-", "", "!", "", "?", "", "0", "O")

const pieceLetters = " PNBRQK"

// premoveSpellings yields each premove that could be set, under each way to write it without ornaments.
// The rules cannot spell these, since they are not legal yet.
func premoveSpellings(state *State) iter.Seq2[string, rules.Move] {
	return func(yield func(string, rules.Move) bool) {
		own := piecesOf(&state.Layout.Board, state.Sides)
		for from := range rules.Square(64) {
			if !own.Has(from) {
				continue
			}
			for _, to := range variant.Reach(state.Position, from) {
				for spelling, m := range spell(state, rules.Move{From: from, To: to}) {
					if !yield(spelling, m) {
						return
					}
				}
			}
		}
	}
}

// spell returns the ways to write one premove, and for a promotion each piece that it could name.
func spell(state *State, m rules.Move) map[string]rules.Move {
	piece := state.Layout.Board[m.From]
	from := m.From.String()
	letter := pieceLetters[piece.Kind : piece.Kind+1]
	heads := []string{from, letter, letter + from[:1], letter + from[1:], letter + from}
	if piece.Kind == rules.Pawn {
		heads = []string{from, from[:1]}
		if m.From.File() == m.To.File() {
			heads[1] = ""
		}
	}

	spellings := map[string]rules.Move{}
	promotes := piece.Kind == rules.Pawn && (m.To.Rank() == 0 || m.To.Rank() == 7)
	for _, head := range heads {
		spellings[head+m.To.String()] = m
		for kind := rules.Knight; promotes && kind <= rules.Queen; kind++ {
			spellings[head+m.To.String()+pieceLetters[kind:kind+1]] = rules.Move{From: m.From, To: m.To, Promotion: kind}
		}
	}
	for _, castling := range state.Position.Castlings(piece.Color) {
		switch {
		case castling.King != m:
		case castling.Rook.From > m.From:
			spellings["OO"] = m
		default:
			spellings["OOO"] = m
		}
	}
	return spellings
}

// parsePremove reads a premove. Letter case counts only where it decides, as between bc4 and Bc4.
func parsePremove(state *State, text string) (rules.Move, error) {
	bare := ornaments.Replace(text)
	var exact, loose []rules.Move
	for spelling, m := range premoveSpellings(state) {
		if spelling == bare {
			exact = append(exact, m)
		} else if strings.EqualFold(spelling, bare) {
			loose = append(loose, m)
		}
	}
	found := exact
	if len(found) == 0 {
		found = loose
	}
	if len(found) > 1 {
		found = unblocked(state, found)
	}
	switch len(found) {
	case 0:
		return rules.Move{}, fmt.Errorf("none of your pieces could play %s", text)
	case 1:
		return found[0], nil
	}
	return rules.Move{}, fmt.Errorf("more than one piece could go there; name the square that it leaves, as in %s", found[0])
}

// unblocked leaves out the moves that would pass over one of the player's own pieces, which no
// reply can clear away. If that leaves none, it returns them all.
func unblocked(state *State, moves []rules.Move) []rules.Move {
	own := piecesOf(&state.Layout.Board, state.Sides)
	blocked := func(m rules.Move) bool {
		if state.Layout.Board[m.From].Kind == rules.Knight {
			return false
		}
		step := rules.Square(8*cmp.Compare(m.To.Rank(), m.From.Rank()) + cmp.Compare(m.To.File(), m.From.File()))
		for sq := m.From + step; sq != m.To; sq += step {
			if own.Has(sq) {
				return true
			}
		}
		return false
	}
	if open := slices.DeleteFunc(slices.Clone(moves), blocked); len(open) > 0 {
		return open
	}
	return moves
}
