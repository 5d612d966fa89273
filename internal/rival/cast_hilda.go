package rival

import (
	"grandmastergrid/internal/engine"
	"grandmastergrid/rules"
)

// hilda plays the same few solid systems, and castles as soon as they allow.
var hilda = Rival{
	ID: "hilda", Name: "Hilda", Piece: rules.Piece{Color: rules.White, Kind: rules.Rook},
	Level: 7, Rating: engine.EstimatedRating(7),
	About: "Bolts the door, puts the kettle on, and waits for you to knock.",
	Style: "Castles early, solid", Openings: "London, Caro-Kann",

	taste: taste{Castling: 9, Shelter: -5, Sacrifice: -3},
	tempo: 0.9,
	white: []string{
		"d4 d5 Bf4 Nf6 e3 e6 Nf3 Bd6 Bg3 O-O Bd3",
		"d4 d5 Bf4 Nf6 e3 c5 c3 Nc6 Nd2 e6 Ngf3",
		"d4 d5 Bf4 c5 e3 Nc6 c3 Nf6 Nd2",
		"d4 d5 Bf4 Nc6 e3 Nf6 Nf3 Bf5 Be2 e6 O-O",
		"d4 d5 Nf3 Nf6 Bf4 Bf5 e3 e6 Bd3 Bxd3 Qxd3",
		"d4 d5 Nf3 Nf6 e3 e6 Bd3 c5 c3 Nc6 O-O",
		"d4 Nf6 Nf3 g6 Bf4 Bg7 e3 O-O Be2 d6 O-O",
		"d4 Nf6 Nf3 e6 Bf4 c5 e3 Nc6 c3",
		"d4 Nf6 Bf4 e6 e3 b6 Nf3 Bb7 Bd3 Be7 O-O",
		"d4 e6 Nf3 d5 Bf4 Nf6 e3",
		"d4 f5 Bf4 Nf6 e3 e6 Nf3 Be7 Be2 O-O O-O",
		"d4 c5 c3 d5 Bf4",
		"d4 d6 Nf3 Nf6 Bf4",
	},
	black: []string{
		"e4 c6 d4 d5 Nc3 dxe4 Nxe4 Bf5 Ng3 Bg6 Nf3 Nd7",
		"e4 c6 d4 d5 Nc3 dxe4 Nxe4 Nf6 Nxf6 exf6 Nf3 Bd6 Bd3 O-O",
		"e4 c6 d4 d5 Nd2 dxe4 Nxe4 Bf5",
		"e4 c6 d4 d5 e5 Bf5 Nf3 e6 Be2 Nd7",
		"e4 c6 d4 d5 exd5 cxd5 Bd3 Nc6 c3 Nf6",
		"e4 c6 Nf3 d5 exd5 cxd5 d4 Nc6",
		"e4 c6 Nf3 d5 Nc3 Bg4 h3 Bxf3 Qxf3 e6",
		"e4 c6 Nc3 d5 Nf3 Bg4",
		"e4 c6 Bc4 d5 exd5 cxd5",
		"d4 d5 c4 e6 Nc3 Nf6 Bg5 Be7 e3 O-O",
		"d4 d5 c4 e6 Nf3 Nf6 Nc3 Be7 Bf4 O-O",
		"d4 d5 Nf3 Nf6 Bf4 e6 e3 Bd6 Bg3 O-O",
		"d4 d5 Bf4 Nf6 e3 e6 Nf3 Bd6",
		"c4 e6 Nc3 d5 d4 Nf6",
		"Nf3 d5 g3 Nf6 Bg2 e6 O-O Be7 d3 O-O",
	},
	openingRemarks: map[string]string{
		"d4 d5 Bf4":         "The London. Good thick walls.",
		"d4 Nf6 Bf4":        "The London. Good thick walls.",
		"d4 Nf6 Nf3 g6 Bf4": "The London. Good thick walls.",
		"d4 d5 Nf3 Nf6 Bf4": "The London. Good thick walls.",
		"e4 c6 d4 d5":       "The Caro-Kann. It keeps the draughts out.",
		"e4 c6 Nf3 d5":      "The Caro-Kann. It keeps the draughts out.",
		"d4 d5 c4 e6":       "No gambit for me, thank you. I've just eaten.",
	},
	remarks: map[Moment][]string{
		Greeting:       {"Wipe your feet, dear. The kettle's on.", "Do come in. I'll just bolt the door.", "Four hundred years, and never a loose stone."},
		LostQueen:      {"Well! And she left without her coat.", "That's the best room empty, then."},
		WonQueen:       {"Your queen is having tea in the parlour.", "I've made up the spare bed for your queen."},
		QueensGone:     {"Both queens gone home. Nice and quiet."},
		Promoted:       {"They grow up so quickly.", "I always said that one would go far."},
		PlayerPromoted: {"Hasn't your little one grown!"},
		LongGame:       {"I'll make a fresh pot.", "I've knitted most of a sleeve."},
		LowTime:        {"Hark at that clock. No time for another cup."},
		Won:            {"There we are. Take some cake for the road.", "A lovely visit. You must call again."},
		Lost:           {"You found the key! Well done, dear.", "First one through that door in years.", "Beautifully done. I'll see to the masonry."},
		Drew:           {"Nothing broken. Just how I like it.", "Half a cake each, then."},
		Resigned:       {"Here are the keys, dear. You've earned them."},
	},
}
