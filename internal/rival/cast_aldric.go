package rival

import (
	"grandmastergrid/internal/engine"
	"grandmastergrid/rules"
)

// aldric has no taste but for the best move, so its classical openings are all of its style.
var aldric = Rival{
	ID: "aldric", Name: "Aldric", Piece: rules.Piece{Color: rules.Black, Kind: rules.King},
	Level: 10, Rating: engine.EstimatedRating(10),
	About: "The old king has seen every game, and holds nothing back.",
	Style: "Full strength", Openings: "Ruy Lopez, Nimzo-Indian",

	tempo: 0.9,
	white: []string{
		"e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3",
		"e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Nxe4 d4 b5 Bb3 d5 dxe5 Be6 c3",
		"e4 e5 Nf3 Nc6 Bb5 Nf6 d3 Bc5 c3 O-O O-O",
		"e4 e5 Nf3 Nc6 Bb5 d6 d4 Bd7 Nc3",
		"e4 e5 Nf3 Nc6 Bb5 Bc5 c3 Nf6 d4",
		"e4 e5 Nf3 Nf6 Nxe5 d6 Nf3 Nxe4 d4 d5 Bd3",
		"e4 e5 Nf3 d6 d4 exd4 Nxd4 Nf6 Nc3",
		"e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 Be2 e5 Nb3 Be7 O-O",
		"e4 c5 Nf3 Nc6 Bb5 g6 O-O Bg7 Re1",
		"e4 c5 Nf3 e6 d4 cxd4 Nxd4 a6 Bd3",
		"e4 e6 d4 d5 Nc3 Nf6 e5 Nfd7 f4 c5 Nf3 Nc6 Be3",
		"e4 c6 d4 d5 Nc3 dxe4 Nxe4 Bf5 Ng3 Bg6 h4 h6 Nf3",
		"e4 d5 exd5 Qxd5 Nc3 Qa5 d4 Nf6 Nf3",
		"d4 d5 c4 e6 Nc3 Nf6 cxd5 exd5 Bg5 Be7 e3 c6 Bd3",
		"d4 d5 c4 c6 Nf3 Nf6 Nc3 dxc4 a4 Bf5 e3",
		"d4 d5 c4 dxc4 Nf3 Nf6 e3 e6 Bxc4 c5 O-O",
		"d4 Nf6 c4 e6 Nc3 Bb4 e3 O-O Bd3 d5 Nf3",
		"d4 Nf6 c4 g6 Nc3 Bg7 e4 d6 Nf3 O-O Be2 e5 O-O",
	},
	black: []string{
		"d4 Nf6 c4 e6 Nc3 Bb4 e3 O-O Bd3 d5 Nf3 c5 O-O Nc6",
		"d4 Nf6 c4 e6 Nc3 Bb4 Qc2 O-O a3 Bxc3 Qxc3 d5",
		"d4 Nf6 c4 e6 Nc3 Bb4 Nf3 O-O Bg5 c5",
		"d4 Nf6 c4 e6 Nf3 d5 Nc3 Be7 Bg5 h6 Bh4 O-O",
		"d4 Nf6 c4 e6 g3 d5 Bg2 Be7 Nf3 O-O O-O dxc4",
		"d4 Nf6 Nf3 d5 Bf4 c5 e3 Nc6",
		"d4 Nf6 Bf4 d5 e3 c5 c3 Nc6",
		"e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3 Nb8",
		"e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 O-O f6",
		"e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d3 d6 O-O O-O",
		"e4 e5 Nf3 Nc6 d4 exd4 Nxd4 Nf6 Nxc6 bxc6 e5 Qe7",
		"e4 e5 Nf3 Nc6 Nc3 Nf6 Bb5 Bb4",
		"e4 e5 Nc3 Nf6 f4 d5",
		"c4 e5 Nc3 Nf6 Nf3 Nc6 g3 Bb4",
		"Nf3 d5 g3 Nf6 Bg2 e6 O-O Be7",
		"e4 e5 Nf3 Nc6 Bb5 Nf6 O-O Nxe4 d4 Nd6 Bxc6 dxc6 dxe5 Nf5",
		"e4 e5 Nf3 Nc6 Bc4 Nf6 d3 Be7 O-O O-O",
		"d4 d5 c4 e6 Nc3 Nf6 Bg5 Be7 e3 O-O Nf3 h6 Bh4 b6",
		"d4 d5 c4 e6 Nf3 Nf6 Nc3 Bb4",
	},
	openingRemarks: map[string]string{
		"e4 e5 Nf3 Nc6 Bb5":     "The Spanish game. I knew the priest who wrote it down.",
		"e4 e5 Nf3 Nc6 Bb5 a6":  "Young Morphy showed me this move.",
		"d4 Nf6 c4 e6 Nc3 Bb4":  "Nimzowitsch's defence. We argued about it for years.",
		"e4 e5 Nf3 Nc6 Bc4 Bc5": "The quiet game. It was old when I was crowned.",
	},
	remarks: map[Moment][]string{
		Greeting:       {"Sit, friend. I will give you my best.", "Every game is new, even to me.", "You have climbed a long way. Welcome."},
		LostQueen:      {"My queen has left the board before. I miss her each time.", "Farewell, my lady."},
		WonQueen:       {"Your queen is an honoured guest at my court.", "Your queen served you faithfully."},
		QueensGone:     {"The queens withdraw. Now we old kings must talk."},
		Promoted:       {"Rise. You have served well.", "I have seen it ten thousand times, and it still moves me."},
		PlayerPromoted: {"A crowning. I always stand for those."},
		LongGame:       {"A long game is a compliment to us both.", "My beard has grown since we sat down."},
		LowTime:        {"We had no clocks in my youth."},
		Won:            {"Thank you. I was glad of that game.", "It takes courage to sit there. Come again."},
		Lost:           {"At last. The crown is yours.", "I have waited an age for this. Well played.", "They will tell of this game."},
		Drew:           {"Few leave this table as my equal.", "A draw, and an honour."},
		Resigned:       {"I lay down my crown. It was a privilege."},
	},
}
