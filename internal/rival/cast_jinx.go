package rival

import (
	"grandmastergrid/internal/engine"
	"grandmastergrid/rules"
)

// jinx offers a pawn in every opening.
var jinx = Rival{
	ID: "jinx", Name: "Jinx", Piece: rules.Piece{Color: rules.Black, Kind: rules.Knight},
	Level: 6, Rating: engine.EstimatedRating(6),
	About: "A pirate who throws pieces overboard to sail faster.",
	Style: "Gambits and sacrifices", Openings: "Evans, Danish, Budapest",

	taste:       taste{Sacrifice: 14, Check: .5, QueenTrade: -3},
	levelsAdded: 1,
	tempo:       0.7,
	white: []string{
		"e4 e5 Nf3 Nc6 Bc4 Bc5 b4 Bxb4 c3 Ba5 d4 exd4 O-O",
		"e4 e5 Nf3 Nc6 Bc4 Bc5 b4 Bb6 a4 a6 Nc3",
		"e4 e5 Nf3 Nc6 Bc4 Nf6 d4 exd4 O-O Nxe4 Re1 d5 Bxd5",
		"e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5 d5 exd5 Nxd5 Nxf7",
		"e4 e5 Nf3 Nc6 d4 exd4 c3 dxc3 Bc4",
		"e4 e5 Nf3 d6 d4 exd4 c3",
		"e4 e5 Nf3 Nf6 Nxe5 d6 Nxf7 Kxf7 d4",
		"e4 e5 d4 exd4 c3 dxc3 Bc4 cxb2 Bxb2",
		"e4 e5 d4 exd4 c3 d5 exd5 Qxd5 cxd4",
		"e4 c5 d4 cxd4 c3 dxc3 Nxc3 Nc6 Nf3 d6 Bc4",
		"e4 c5 b4 cxb4 a3",
		"e4 e6 Nf3 d5 e5 c5 b4 cxb4 a3",
		"e4 c6 d4 d5 Nc3 dxe4 f3 exf3 Nxf3",
		"e4 d5 d4 dxe4 Nc3 Nf6 f3",
		"e4 d6 d4 Nf6 Nc3 g6 f4",
	},
	black: []string{
		"d4 Nf6 c4 e5 dxe5 Ng4 Bf4 Nc6 Nf3 Bb4",
		"d4 Nf6 c4 e5 dxe5 Ng4 Nf3 Bc5 e3 Nc6",
		"d4 Nf6 c4 c5 d5 b5 cxb5 a6 bxa6 g6",
		"d4 Nf6 Nf3 c5 d5 b5",
		"d4 Nf6 Bf4 c5 e3 Qb6",
		"d4 d5 c4 e5 dxe5 d4 Nf3 Nc6",
		"e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5 d5 exd5 Na5 Bb5 c6 dxc6 bxc6",
		"e4 e5 Nf3 Nc6 Bc4 Nf6 d3 d5",
		"e4 e5 Nf3 Nc6 Bb5 f5 Nc3 fxe4 Nxe4 d5",
		"e4 e5 Nf3 Nc6 d4 exd4 Nxd4 Bc5",
		"e4 e5 f4 d5 exd5 e4",
		"e4 d5 exd5 Nf6 c4 e6 dxe6 Bxe6",
		"e4 d5 exd5 Nf6 d4 Bg4 f3 Bf5",
		"e4 d5 exd5 Nf6 Nc3 c6",
		"c4 e5 Nc3 Nf6 Nf3 e4 Ng5 b5",
		"Nf3 d5 c4 d4",
	},
	openingRemarks: map[string]string{
		"e4 e5 Nf3 Nc6 Bc4 Bc5 b4": "Captain Evans was a sailor too, you know.",
		"e4 e5 d4 exd4 c3":         "The Danish! A fine seafaring people.",
		"e4 c5 d4 cxd4 c3":         "The Morra. I won it in a game of dice.",
		"e4 e5 Nf3 Nc6 d4 exd4 c3": "A gambit a day keeps the scurvy away.",
		"d4 Nf6 c4 e5":             "Budapest! I sailed there up the Danube.",
		"d4 Nf6 c4 c5 d5 b5":       "The Volga. A river will do, at a pinch.",
		"e4 d5 exd5 Nf6":           "Northern waters. I know them well.",
		"e4 e5 Nf3 Nc6 Bb5 f5":     "A gambit a day keeps the scurvy away.",
	},
	remarks: map[Moment][]string{
		Greeting:       {"Ahoy! I never sail with a full hold.", "All aboard. We won't all be coming back.", "Counting pieces is for harbour masters."},
		LostQueen:      {"Queen overboard!", "There goes the figurehead."},
		WonQueen:       {"Your queen's my guest. Best cabin, too.", "A queen in the hold! She'll be well fed."},
		QueensGone:     {"Both queens ashore. Calm seas, worse luck."},
		Promoted:       {"From cabin boy to captain!", "Land ho!"},
		PlayerPromoted: {"Your deckhand's made captain. Good for them!"},
		LongGame:       {"Long voyage. We're down to the hard biscuits.", "I've forgotten what land looks like."},
		LowTime:        {"The sand's running out of the glass!"},
		Won:            {"What a voyage! There's a berth for you any time.", "Ha! You fought like a true buccaneer."},
		Lost:           {"Sunk! And a fine broadside it was.", "The treasure's yours, shipmate.", "I threw the wrong thing overboard. Well sailed!"},
		Drew:           {"We'll split the loot, then.", "Becalmed, the pair of us."},
		Resigned:       {"I strike my colours. The ship is yours."},
	},
}
