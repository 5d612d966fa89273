package human

import (
	"slices"

	"grandmastergrid/internal/engine/board"
)

// option is a legal move and what a glance shows of it.
type option struct {
	move     board.Move
	kind     int // of the piece, from 0 for a pawn
	next     board.Position
	exchange int
	safe     int     // 1 unless the exchange loses material
	replies  chances // the opponent's
	threats  chances // the mover's, if it could move again
	stuck    bool    // mate or stalemate
	eval     int
	settled  int
}

func (g *glancer) option(p *board.Position, m board.Move) option {
	o := option{move: m, kind: int(p.At(m.From()).Kind()) - 1, next: *p, exchange: exchange(p, m)}
	o.next.Play(m)
	o.safe = bit(o.exchange >= evenExchange)
	o.replies = g.chances(&o.next)
	o.stuck = g.lists[0].Len == 0
	o.threats = g.threats(&o.next)
	o.eval = -g.evaluator.Evaluate(&o.next)
	switch {
	case o.next.Checkers != 0 || o.replies.gain > 0 || p.IsNoisy(m) && !o.stuck:
		o.settled = -g.settled(&o.next)
	case !o.stuck:
		o.settled = o.eval
	}
	return o
}

var (
	departure  = newGroup(6, 64)
	arrival    = newGroup(6, 64)
	route      = newGroup(64, 64)
	direction  = newGroup(6, 8, 15)
	toOwnKing  = newGroup(6, 8, 15)
	toEnemy    = newGroup(6, 8, 15)
	kingHunt   = newGroup(6, 5, 3, 2)
	promotion  = newGroup(6)
	neighbour  = newGroup(6, 2, 3, 2, 6)
	pawnFiles  = newGroup(6, 2, 2, 2, 2, 2)
	pawnStep   = newGroup(8, 2, 3, 2)
	kingToPawn = newGroup(2, 6, 3)
	toPasser   = newGroup(6, 2, 8, 3)
	freedom    = newGroup(6, 6, 6)
	pieceStage = newGroup(6, 7, 2)
)

// describeGeometry lists where a move goes.
func (s *situation) describeGeometry(f *features, o *option) {
	p := s.p
	from, to := o.move.From(), o.move.To()
	f.add(departure, o.kind, s.square(from))
	f.add(arrival, o.kind, s.square(to))
	f.add(route, s.square(from), s.square(to))
	f.add(pieceStage, o.kind, s.phase, bit(p.CanCastle(s.us)))
	files, ranks := s.offset(from, to)
	f.add(direction, o.kind, files, ranks)
	files, ranks = s.offset(p.King(s.us), to)
	f.add(toOwnKing, o.kind, files, ranks)
	king := p.King(s.them)
	files, ranks = s.offset(king, to)
	f.add(toEnemy, o.kind, files, ranks)

	reached := reach(&o.next, to)
	nearKing := reached & board.KingAttacks(king)
	nearer := board.Distance(from, king) - board.Distance(to, king)
	f.add(kingHunt, o.kind, nearKing.Count(), nearer+1, bit(nearKing != 0 && o.next.Attackers(nearKing.First(), s.us).Several()))
	closed := p.Side(s.us) | s.attacked
	f.add(freedom, o.kind, ((reach(p, from)&^closed).Count()+1)/2, ((reached&^closed).Count()+1)/2)
	for b := board.KingAttacks(to) & o.next.Occupied(); b != 0; b &= b - 1 {
		piece := o.next.At(b.First())
		files, ranks = s.offset(to, b.First())
		f.add(neighbour, o.kind, files, ranks-6, bit(piece.Color() == s.us), int(piece.Kind())-1)
	}
}

// describePawns lists how a move stands to the pawns.
func (s *situation) describePawns(f *features, o *option) {
	p := s.p
	from, to := o.move.From(), o.move.To()
	ours, theirs := o.next.Pieces(s.us, board.Pawn)&^to.Bit(), o.next.Pieces(s.them, board.Pawn)
	kicked := (theirs.Ahead(s.them) &^ p.Occupied()).PawnAttacks(s.them).Has(to)
	f.add(pawnFiles, o.kind, bit(ours&fileOf(to) != 0), bit(theirs&fileOf(to) != 0), bit(ours&fileOf(from) != 0), bit(theirs&fileOf(from) != 0), bit(kicked))
	if kind := o.move.Promotion(); kind != 0 {
		f.add(promotion, int(kind))
	}
	if p.At(from).Kind() == board.Pawn {
		f.add(pawnStep, to.SeenBy(s.us).Rank(), bit(isPassed(&o.next, to, s.us)), (s.phase+1)/2, bit(ours&fileOf(to).Beside() != 0))
		return
	}
	for _, side := range [...]board.Color{s.us, s.them} {
		if passer, found := leadingPasser(p, side); found {
			stop := passer.Ahead(side)
			f.add(toPasser, o.kind, bit(side == s.us), passer.SeenBy(side).Rank(), board.Distance(from, stop)-board.Distance(to, stop)+1)
		}
		if pawns := p.Pieces(side, board.Pawn); pawns != 0 && from == p.King(s.us) {
			f.add(kingToPawn, bit(side == s.us), nearest(to, pawns), nearest(from, pawns)-nearest(to, pawns)+1)
		}
	}
}

// nearest returns the distance from s to the nearest of some squares.
func nearest(s board.Square, squares board.Bitboard) int {
	distance := 7
	for ; squares != 0; squares &= squares - 1 {
		distance = min(distance, board.Distance(s, squares.First()))
	}
	return distance
}

// leadingPasser returns c's passed pawn that is nearest to promoting.
func leadingPasser(p *board.Position, c board.Color) (passer board.Square, found bool) {
	for b := p.Pieces(c, board.Pawn).SeenBy(c); b != 0; b &= b - 1 {
		if s := b.First().SeenBy(c); isPassed(p, s, c) {
			passer, found = s, true
		}
	}
	return passer, found
}

var (
	capture     = newGroup(6, 6, exchanges)
	captor      = newGroup(6, 7, 3, 2)
	evasion     = newGroup(6, 7, 2, 2)
	pressure    = newGroup(6, 3, 3, 2)
	trade       = newGroup(6, len(leads)+1, 3)
	check       = newGroup(6, 3, 2, 2, 2)
	leaving     = newGroup(6, 7, 2, 2)
	landing     = newGroup(6, 7, 3, 3)
	attack      = newGroup(6, 6, 2, 2, 2)
	defence     = newGroup(6, 6, 3, 2)
	pin         = newGroup(6, 7, 7)
	exposure    = newGroup(gains, gains, 3)
	punishment  = newGroup(gains, 4, 3, 2)
	menace      = newGroup(gains, gains, 2, 3)
	kingSafety  = newGroup(2, 2, 2, 2, 3)
	kingThreats = newGroup(2, 2, 3, 2)
)

// describeContact lists what a move takes, attacks, defends and leaves to be taken.
func (s *situation) describeContact(f *features, o *option) {
	p, next := s.p, &o.next
	from, to := o.move.From(), o.move.To()
	victim := int(p.Victim(o.move))
	f.add(capture, o.kind, victim, o.exchange)
	if victim != 0 {
		f.add(trade, victim, s.lead, o.exchange-evenExchange+1)
		captors := p.Attackers(to, s.us) &^ from.Bit()
		f.add(captor, o.kind, int(cheapest(p, captors)), o.exchange-evenExchange+1, bit(s.attacked.Has(to)))
	}
	if p.Checkers != 0 {
		f.add(evasion, o.kind, int(dearest(p, p.Checkers)), victim, o.safe)
	}
	if next.Checkers != 0 || o.stuck {
		f.add(check, o.kind, next.Checkers.Count()+bit(next.Checkers&^to.Bit() != 0), o.safe, bit(o.stuck), bit(prey(next, to) != 0))
	}
	f.add(leaving, o.kind, int(cheapest(p, p.Attackers(from, s.them))), p.Attackers(from, s.us).Count(), bit(s.threats.targets.Has(from)))
	attackers := next.Attackers(to, s.them)
	f.add(landing, o.kind, int(cheapest(next, attackers)), attackers.Count(), next.Attackers(to, s.us).Count())

	before := reach(p, from)
	for b := reach(next, to) & next.Occupied(); b != 0; b &= b - 1 {
		target := b.First()
		kind := int(next.At(target).Kind()) - 1
		if next.Side(s.them).Has(target) {
			f.add(attack, o.kind, kind, bit(s.attacked.Has(target)), o.safe, bit(before.Has(target)))
			f.add(pressure, kind, next.Attackers(target, s.us).Count()-1, next.Attackers(target, s.them).Count(), bit(before.Has(target)))
		} else {
			f.add(defence, o.kind, kind, bit(s.attacked.Has(target))+bit(s.threats.targets.Has(target)), bit(before.Has(target)))
		}
	}
	if now, was := behind(next, to), behind(p, from); now|was != 0 {
		f.add(pin, o.kind, int(now), int(was))
	}

	reply := o.replies.capture
	f.add(exposure, o.replies.gain, s.threats.gain, bit(reply != 0 && reply.To() == to)+2*bit(reply != 0 && s.threats.targets.Has(reply.To())))
	if reply != 0 {
		// People overlook a capture from afar, a backward one, and one that their own move uncovers.
		_, ranks := s.offset(reply.To(), reply.From())
		f.add(punishment, o.replies.gain, board.Distance(reply.From(), reply.To())-1, ranks-6, bit(reach(p, reply.From()).Has(reply.To())))
	}
	f.add(menace, o.threats.gain, s.chances.gain, o.safe, (o.threats.targets &^ s.chances.targets).Count())
	f.add(kingSafety, bit(o.replies.mate), bit(s.threats.mate), bit(o.replies.fork), bit(s.threats.fork), o.replies.safeChecks-s.threats.safeChecks+1)
	f.add(kingThreats, bit(o.threats.mate), bit(o.threats.fork), o.threats.safeChecks-s.chances.safeChecks+1, o.safe)
}

var (
	changes = []int{-400, -250, -160, -120, -95, -80, -68, -58, -50, -43, -36, -29, -22, -14, -5, 5, 20, 40, 70, 120, 200, 350, 600}
	losses  = []int{1, 6, 12, 19, 27, 36, 47, 60, 80, 105, 140, 190, 260, 350, 470, 650, 900, 1500}

	evalChange  = newGroup(len(changes)+1, 2)
	settledLoss = newGroup(len(losses)+1, 2)
	settledRank = newGroup(12)
	repetition  = newGroup(len(standings) + 1)
)

// describeWorth lists how the evaluation sees a move, which has a rank among the others.
func (s *situation) describeWorth(f *features, o *option, rank int) {
	noisy := bit(s.p.IsNoisy(o.move))
	f.add(evalChange, grade(o.eval-s.eval, changes), noisy)
	f.add(settledLoss, grade(s.best-o.settled, losses), noisy)
	f.add(settledRank, min(rank, 4+rank/3))
	if slices.Contains(s.game.Keys, o.next.Key) {
		f.add(repetition, grade(s.best, standings))
	}
}

// followUps is how many features the pairs of an earlier move and this one share between them.
const followUps = 4096

var (
	answer    = newGroup(7, 2, 2, 3)
	parry     = newGroup(gains, 2, 2, 2, 2)
	nearLast  = newGroup(8, 8)
	provoked  = newGroup(6, 2, 2, 2, 2)
	sameAgain = newGroup(6, 2, 2, 2, 2)
	nearOwn   = newGroup(6, 6)
	prepared  = newGroup(6, 2, 2, 2, 2)
	declined  = newGroup(2, 2, 3, 2)
	followUp  = newGroup(followUps)
)

// describeHistory lists how a move follows from the last few.
func (s *situation) describeHistory(f *features, o *option) {
	last, own := &s.past[0], &s.past[1]
	if last.Move == 0 {
		return
	}
	p := s.p
	from, to := o.move.From(), o.move.To()
	reached := reach(&o.next, to)
	if to == last.To() || reached.Has(last.To()) {
		f.add(answer, int(last.kind), bit(to == last.To()), bit(last.victim != 0), o.exchange-evenExchange+1)
	}
	f.add(nearLast, board.Distance(from, last.To()), board.Distance(to, last.To()))
	touched := reach(p, last.To())
	uncovered := p.Attackers(from, s.them) &^ last.before.Attackers(from, s.them) &^ last.To().Bit()
	f.add(provoked, o.kind, bit(touched.Has(from)), bit(uncovered != 0), bit(touched&reached&o.next.Side(s.us) != 0), bit(to == last.From()))
	if threat := s.threats.capture; threat != 0 {
		f.add(parry, s.threats.gain, bit(threat.From() == last.To()), bit(o.replies.gain < s.threats.gain), bit(from == threat.To()), bit(o.threats.gain >= s.threats.gain))
	}
	f.add(followUp, s.pair(last, o))
	if own.Move == 0 {
		return
	}
	older := &s.past[3]
	f.add(sameAgain, o.kind, bit(from == own.To()), bit(to == own.From()), bit(older.Move != 0 && from == older.To()), bit(own.victim != 0))
	f.add(nearOwn, board.Distance(from, own.To()), board.Distance(to, own.To()))
	wasPossible := own.before.Generates(o.move)
	supported := p.Side(s.us).Has(own.To()) && reach(p, own.To()).Has(to)
	f.add(prepared, o.kind, bit(wasPossible), bit(supported), bit(p.Victim(o.move) != 0), bit(int(own.kind)-1 == o.kind))
	// Who missed a capture a move ago tends to miss it again.
	if p.Victim(o.move) != 0 {
		f.add(declined, bit(s.earlier.targets.Has(to)), bit(own.before.At(to) == p.At(to)), o.exchange-evenExchange+1, bit(wasPossible))
	}
	f.add(followUp, s.pair(own, o))
}

// pair hashes the pieces and destinations of an earlier move and this one.
func (s *situation) pair(earlier *pastMove, o *option) int {
	key := bit(earlier.before.Turn == s.us)<<18 | int(earlier.kind)<<15 | s.square(earlier.To())<<9 | o.kind<<6 | s.square(o.move.To())
	return int(board.Mix(uint64(key)) % followUps)
}
