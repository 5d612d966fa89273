package league

import "grandmastergrid/rules"

// AppendActions appends the legal actions. There are none at checkmate and stalemate, but the draws
// of L53 to L56 are for the caller to notice.
func (n *Node) AppendActions(list []Action) []Action {
	start := len(list)
	list = n.appendActions(list, false)
	if len(list) == start && n.mayPass() {
		list = append(list, pass)
	}
	return list
}

// AppendForcing is AppendActions without the purchases, the forced pass, and the moves that neither
// capture, promote, slay a monster nor take the sword.
func (n *Node) AppendForcing(list []Action) []Action { return n.appendActions(list, true) }

func (n *Node) appendActions(list []Action, forcing bool) []Action {
	switch n.Phase {
	case SurrenderPhase:
		for sq := range n.turn.candidates.all {
			list = append(list, against(Surrender, sq))
		}
		return list
	case ExecutionPhase:
		for sq := range n.turn.candidates.all {
			if n.safe(rules.NoSquare, rules.NoSquare, only(sq)) {
				list = append(list, against(Execution, sq))
			}
		}
		return append(list, pass)
	case ExtraPhase:
		return append(n.appendMoves(list, n.turn.credited, forcing), pass)
	}
	list = n.appendMoves(list, n.sides[n.mover()], forcing)
	if c := n.mover(); !forcing && n.ShopOpen(c) {
		for i, wing := range wings {
			if n.whyNoCastling(i) == "" {
				list = append(list, Action{Kind: Move, From: kingHome(c), To: home(c, wing.king), Victim: rules.NoSquare})
			}
		}
		list = n.appendPurchases(list)
	}
	return list
}

func (n *Node) appendMoves(list []Action, pieces set, forcing bool) []Action {
	var unpinned set
	if !forcing {
		unpinned = n.unpinned()
	}
	for from := range pieces.all {
		if n.Status[from].Stunned {
			continue
		}
		eventful := n.eventfulSquares(from)
		among := everywhere
		if forcing {
			among = eventful
		}
		for to := range n.landings(from, among).all {
			move := Action{Kind: Move, From: from, To: to, Victim: rules.NoSquare}
			if unpinned.has(from) && !eventful.has(to) {
				list = append(list, move)
			} else if victim := n.directVictim(from, to); victim != 0 {
				if n.safe(from, to, victim) {
					list = n.appendMove(list, move)
				}
			} else if victims := n.sideVictims(from, to); victims != 0 {
				for victim := range victims.all {
					move.Victim = victim
					if n.safe(from, to, only(victim)) {
						list = n.appendMove(list, move)
					}
				}
			} else if candidates := n.elderCandidates(from, to); candidates != 0 {
				if n.safeWhicheverGoes(from, to, candidates) {
					list = n.appendMove(list, move)
				}
			} else if (!forcing || n.promotes(move) || n.slays(to) || to == n.Sword) && n.safe(from, to, 0) {
				list = n.appendMove(list, move)
			}
		}
	}
	return list
}

// eventfulSquares includes every square on which a piece would capture, promote, hit a monster or take the
// sword. It may include others, since it only saves work.
func (n *Node) eventfulSquares(from rules.Square) set {
	if n.Sides[n.mover()].ElderUntil != 0 {
		return everywhere
	}
	squares := n.captureSquares(from) | n.zones | only(n.Sword)
	if n.Board[from].Kind == rules.Pawn {
		return squares | backRanks
	}
	return squares
}

// safeWhicheverGoes reports whether an Elder move is safe whichever piece the opponent gives up (L33).
func (n *Node) safeWhicheverGoes(from, to rules.Square, candidates set) bool {
	for sq := range candidates.all {
		if !n.safe(from, to, only(sq)) {
			return false
		}
	}
	return true
}

// appendMove appends a move, once for each promotion if it needs one (L16).
func (n *Node) appendMove(list []Action, move Action) []Action {
	if !n.promotes(move) {
		return append(list, move)
	}
	for kind := rules.Queen; kind > rules.Pawn; kind-- {
		move.Piece = kind
		list = append(list, move)
	}
	return list
}

func (n *Node) promotes(move Action) bool {
	return backRanks.has(move.To) && n.Board[move.From].Kind == rules.Pawn
}

func (n *Node) appendPurchases(list []Action) []Action {
	for k := rules.Pawn; k <= rules.Rook && Price(k) <= n.Sides[n.mover()].Gold; k++ {
		for to := range n.purchaseSquares(k).all {
			if n.safe(rules.NoSquare, to, 0) {
				list = append(list, Action{Kind: Purchase, From: rules.NoSquare, To: to, Victim: rules.NoSquare, Piece: k})
			}
		}
	}
	return list
}

// purchaseSquares returns where the mover may put a bought piece (L38).
func (n *Node) purchaseSquares(k rules.Kind) set {
	squares := whiteHalf << (32 * n.mover()) & n.empty() &^ n.zones
	if k == rules.Pawn {
		return squares &^ backRanks
	}
	return squares
}

// mayPass reports whether a mover with nothing else to do passes, and the game goes on (L52).
func (n *Node) mayPass() bool {
	for sq := range n.sides[n.mover()].all {
		if n.Status[sq].Stunned {
			return !n.InCheck()
		}
	}
	return n.Shielded
}
