package eval

// Pair is a weight or a score in centipawns, for the middlegame and the endgame.
// Both are packed into one number, so that one addition sums both.
type Pair int64

func cp(mid, end int32) Pair { return Pair(mid) + Pair(end)<<32 }

// Mid returns the middlegame half.
func (p Pair) Mid() int { return int(int32(p)) }

// End returns the endgame half.
func (p Pair) End() int { return int((p + 1<<31) >> 32) }

// Weights holds every fitted number. A kind indexes from 0 for the pawn, a rank
// counts from the owner's side, and an edge distance is 0 for files a and h to 3
// for d and e. A leading [2] is no and yes for the fact that the comment names.
type Weights struct {
	Tempo     Pair
	Material  [5]Pair
	WithPawns [4]Pair     // knight to queen, for each pawn on the board beyond eight
	Placement [6][64]Pair // kind, square; mirrored so that the own king is on files e to h
	NearEnemy [5][64]Pair // kind, offset from the enemy king
	NearHome  [5][8]Pair  // kind, distance from the own king
	Mobility  [4][28]Pair // knight to queen, safe squares
	Space     [8]Pair     // by own officers, per safe central square

	Isolated  [2][4]Pair    // open file, edge distance
	Backward  [2][8]Pair    // open file, rank
	Doubled   [4]Pair       // edge distance
	Phalanx   [2][8]Pair    // open file, rank
	Supported [2][8]Pair    // open file, rank
	Rammed    [8]Pair       // rank
	Candidate [2][8]Pair    // supported, rank
	Shelter   [2][4][8]Pair // the king's own file, edge distance, rank of the own pawn or 0
	Storm     [2][4][8]Pair // blocked, edge distance, rank of the enemy pawn or 0

	Passed          [2][8]Pair // connected, rank
	PassedEdge      [4]Pair    // edge distance
	PassedOwnKing   [8][8]Pair // rank, distance of the own king
	PassedEnemyKing [8][8]Pair // rank, distance of the enemy king
	PassedStop      [4][8]Pair // next square: free, attacked, occupied or both; rank
	PassedClear     [8]Pair    // rank: nothing hostile on or covering its path
	PassedCovered   [8]Pair    // rank: the next square is defended
	PassedRook      [2]Pair    // own rook or queen behind it (else the enemy's)
	Unstoppable     Pair

	BishopPair       Pair
	BishopPawns      [2]Pair    // blocked; per own pawn on the bishop's colour
	BishopEnemyPawns Pair       // per enemy pawn on its colour
	LongDiagonal     Pair       // sees two centre squares past the pawns
	KnightRams       Pair       // per pair of locked pawns
	Outpost          [2][2]Pair // bishop, supported
	BehindPawn       [2]Pair    // bishop
	RookFile         [3]Pair    // open, half-open, behind a blocked pawn
	Pinned           [2][6]Pair // the piece is the enemy's (a discovered check looms), kind
	Castling         Pair       // a right remains

	Threat      [2][6][2][5]Pair // on move, attacker, victim is defended, victim
	PushThreat  [2]Pair          // on move
	QueenAttack [2][3]Pair       // on move, knight to rook: a safe square from which to hit the queen
	Restricted  Pair             // per square contested and not firmly held by the enemy

	Danger Dangers

	// Scale adds, in 128ths, to how much of its lead a side keeps: by the type of
	// ending and that side's pawns. Only the endgame half is used.
	Scale [endings][9]Pair
}

// Dangers holds the weights that are summed for an attack on a king, then squared.
type Dangers struct {
	Base        Pair
	Attacker    [4]Pair // knight to queen, bearing on the king's zone
	Hit         [4]Pair // per square of the zone
	SafeCheck   [4]Pair
	UnsafeCheck [4]Pair
	Weak        Pair    // per attacked square of the zone that only king or queen defends
	Flank       Pair    // per attack on the king's side of the board
	Guard       Pair    // per defended square there
	MinorGuard  Pair    // per square beside the king that a knight or bishop covers
	Flight      [4]Pair // free squares beside the king
	Pin         Pair
	NoQueen     Pair
	Shelter     [4][8]Pair
	Storm       [8]Pair
}

// Term says that a weight counts so many times.
type Term struct {
	Weight *Pair // points into Fitted
	Count  int
}

// tally sums terms, and lists them too when the tuner asks. The list has a fixed
// size, ample for a real game, because a call to grow it would slow every add.
type tally struct {
	Pair
	listing bool
	listed  uint8
	terms   [256]Term
}

func (t *tally) add(w *Pair, count int) {
	t.Pair += *w * Pair(count)
	if t.listing {
		t.terms[t.listed] = Term{w, count}
		t.listed++
	}
}

func (t *tally) list() []Term { return t.terms[:t.listed] }
