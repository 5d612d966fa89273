package rival

import (
	"grandmastergrid/internal/engine"
	"grandmastergrid/rules"
)

// magpie accepts every gambit, and tries to keep the pawn.
var magpie = Rival{
	ID: "magpie", Name: "Magpie", Piece: rules.Piece{Color: rules.Black, Kind: rules.Bishop},
	Level: 8, Rating: engine.EstimatedRating(8),
	About: "Never saw a pawn that she did not want, and gives none back.",
	Style: "Grabs material", Openings: "Catalan, Queen's Gambit Accepted",

	taste: taste{Grab: 13, Raid: 9, Sacrifice: -4},
	tempo: 0.8,
	white: []string{
		"d4 d5 c4 e6 Nf3 Nf6 g3 dxc4 Bg2 Be7 O-O O-O Qc2 a6 Qxc4",
		"d4 d5 c4 e6 Nf3 Nf6 g3 Be7 Bg2 O-O O-O c6 Qc2",
		"d4 Nf6 c4 e6 g3 d5 Bg2 dxc4 Qa4 Nbd7 Qxc4",
		"d4 Nf6 c4 e6 g3 Bb4 Bd2 Be7 Bg2 d5 Nf3",
		"d4 Nf6 c4 g6 g3 Bg7 Bg2 O-O Nf3 d6 O-O",
		"d4 Nf6 c4 c5 d5 b5 cxb5 a6 bxa6 g6 Nc3",
		"d4 Nf6 c4 e5 dxe5 Ng4 Bf4 Nc6 Nf3 Bb4 Nbd2",
		"d4 d5 c4 c6 Nf3 Nf6 Qc2 dxc4 Qxc4 Bf5 g3",
		"d4 d5 c4 dxc4 Nf3 Nf6 e3 e6 Bxc4 c5 O-O",
		"d4 d5 c4 e5 dxe5 d4 Nf3 Nc6 g3",
		"d4 d5 c4 Nf6 cxd5 Nxd5 Nf3",
		"d4 e5 dxe5 Nc6 Nf3 Qe7 Nc3",
		"d4 e6 c4 d5 Nf3 Nf6 g3",
		"d4 f5 g3 Nf6 Bg2 e6 Nf3",
		"Nf3 d5 d4 Nf6 c4 e6 g3 Be7 Bg2",
		"Nf3 Nf6 c4 g6 g3 Bg7 Bg2 O-O d4",
		"c4 e6 g3 d5 Bg2 Nf6 Nf3 Be7 O-O O-O d4",
		"c4 e5 g3 Nf6 Bg2 d5 cxd5 Nxd5 Nc3",
	},
	black: []string{
		"d4 d5 c4 dxc4 Nf3 Nf6 e3 e6 Bxc4 c5 O-O a6",
		"d4 d5 c4 dxc4 e4 e5 Nf3 exd4 Bxc4 Nc6",
		"d4 d5 c4 dxc4 e3 Nf6 Bxc4 e6 Nf3 c5",
		"d4 d5 c4 dxc4 Nc3 a6 e4 b5",
		"d4 d5 Nf3 Nf6 c4 dxc4 Nc3 a6 e4 b5",
		"d4 d5 Bf4 c5 e3 Nc6 Nf3 Nf6 c3 Qb6",
		"d4 d5 e4 dxe4 Nc3 Nf6 f3 exf3",
		"e4 e6 d4 d5 Nc3 Bb4 e5 c5 a3 Bxc3 bxc3 Ne7",
		"e4 e6 d4 d5 e5 c5 c3 Nc6 Nf3 Qb6 Bd3 cxd4 cxd4 Bd7 O-O Nxd4",
		"e4 e6 d4 d5 Nd2 c5 exd5 Qxd5 Ngf3 cxd4",
		"e4 e6 d4 d5 exd5 exd5 Nf3 Nf6",
		"e4 e6 Nf3 d5 e5 c5 b4 cxb4",
		"c4 e6 Nf3 d5 g3 dxc4",
		"Nf3 d5 c4 dxc4 e3 Nf6",
		"e4 e5 f4 exf4 Nf3 g5 Bc4 Bg7",
		"e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Nxe4 d4 b5 Bb3 d5",
		"e4 e5 Nf3 Nc6 Bc4 Bc5 b4 Bxb4 c3 Ba5",
		"e4 e5 d4 exd4 c3 dxc3 Bc4 cxb2",
	},
	openingRemarks: map[string]string{
		"d4 Nf6 c4 e6 g3":        "The Catalan. I picked it up in Barcelona.",
		"d4 d5 c4 e6 Nf3 Nf6 g3": "The Catalan. I picked it up in Barcelona.",
		"d4 d5 c4":               "I call it a gambit, but it's only a loan.",
		"d4 d5 c4 dxc4":          "Accepted. I always accept.",
		"d4 d5 Nf3 Nf6 c4 dxc4":  "Accepted. I always accept.",
		"e4 e6 d4 d5":            "The French. I found it lying about.",
	},
	remarks: map[Moment][]string{
		Greeting:       {"What lovely pieces. Are they all yours?", "Don't mind me. I'm only looking.", "Sixteen each? We'll see about that."},
		LostQueen:      {"Robbed! Me! I'm almost proud of you.", "My queen! I had only just polished her."},
		WonQueen:       {"Your queen will look splendid in my nest.", "Ooh. The shiniest one of all."},
		QueensGone:     {"One for you and one for me. How very honest."},
		Promoted:       {"I knew that pawn was worth keeping.", "A little polish, and look how it shines."},
		PlayerPromoted: {"And I thought that one was only tin."},
		LongGame:       {"I'm running out of pockets.", "So many moves. I've kept every one."},
		LowTime:        {"Who took all the time? It wasn't me."},
		Won:            {"One for my collection. You can have the pieces back.", "A gem of a game. Thank you."},
		Lost:           {"Caught with my beak full. Well played!", "You've stolen the game. From me!", "Keep it. You won it fairly."},
		Drew:           {"Half a point. Still shiny.", "We each go home with something."},
		Resigned:       {"My pockets are empty. The game is yours."},
	},
}
