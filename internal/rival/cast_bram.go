package rival

import (
	"grandmastergrid/internal/engine"
	"grandmastergrid/rules"
)

// bram picks the line of each opening in which something comes off soonest.
var bram = Rival{
	ID: "bram", Name: "Bram", Piece: rules.Piece{Color: rules.Black, Kind: rules.Rook},
	Level: 3, Rating: engine.EstimatedRating(3),
	About: "Likes a tidy board, and swaps whatever you leave near him.",
	Style: "Trades everything", Openings: "Scotch, Exchange lines",

	taste: taste{Trade: 7, QueenTrade: 1},
	tempo: 0.75,
	white: []string{
		"e4 e5 Nf3 Nc6 d4 exd4 Nxd4 Nf6 Nxc6",
		"e4 e5 Nf3 Nc6 d4 exd4 Nxd4 Nxd4 Qxd4",
		"e4 e5 Nf3 Nc6 d4 exd4 Nxd4 Bc5 Nxc6",
		"e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 d4",
		"e4 e5 Nf3 d6 d4 Nc6 dxe5 dxe5 Qxd8",
		"e4 e5 Nf3 Nf6 Nxe5 d6 Nf3 Nxe4 Qe2",
		"e4 e6 d4 d5 exd5 exd5 Bd3",
		"e4 c6 d4 d5 exd5 cxd5 Bd3",
		"e4 c5 Nf3 d6 Bb5 Bd7 Bxd7",
		"e4 c5 Nf3 Nc6 Bb5 g6 Bxc6",
		"e4 d5 exd5 Qxd5 Nc3",
	},
	black: []string{
		"e4 e5 Nf3 Nf6 Nxe5 d6 Nf3 Nxe4 Qe2 Qe7",
		"e4 e5 Nf3 Nf6 Nc3 Bb4 d3 Bxc3",
		"e4 e5 Nf3 Nf6 Bc4 Nxe4",
		"e4 e5 Bc4 Nf6 d3 d5",
		"e4 e5 d4 exd4 Qxd4 Nc6",
		"e4 e6 d4 d5 Nc3 dxe4 Nxe4 Nf6",
		"e4 e6 d4 d5 exd5 exd5 Bd3 Bd6",
		"d4 d5 c4 c6 cxd5 cxd5",
		"d4 d5 Nf3 Bg4 e3 Bxf3",
		"d4 d5 Bf4 e6 e3 Bd6",
		"Nf3 d5 g3 Bg4 Bg2 Bxf3",
		"c4 e5 Nc3 Bb4",
	},
	openingRemarks: map[string]string{
		"e4 e5 Nf3 Nc6 d4":          "The Scotch. Good, honest stock.",
		"e4 e5 Nf3 Nc6 Bb5 a6 Bxc6": "The Exchange Variation. Lovely name.",
		"e4 e6 d4 d5 exd5":          "The Exchange Variation. Lovely name.",
		"e4 c6 d4 d5 exd5":          "The Exchange Variation. Lovely name.",
		"e4 e5 Nf3 Nf6":             "The Petrov. Same goods on both shelves.",
		"d4 d5 c4 c6":               "The Slav. Wears well, never dates.",
		"e4 e6 d4 d5":               "The French. I keep it in for regulars.",
	},
	remarks: map[Moment][]string{
		Greeting:       {"Morning! Thirty-two pieces. Bit cluttered, isn't it?", "Shop's open. What can I swap you?", "Come in, come in. Everything must go."},
		LostQueen:      {"That one wasn't meant to be in the sale.", "One queen, out of stock."},
		WonQueen:       {"One queen. I'll write you a receipt.", "I'll put your queen somewhere safe."},
		QueensGone:     {"Queen for queen. Now that's good business.", "Ah, that's cleared a shelf."},
		Promoted:       {"New stock, just in.", "Traded up!"},
		PlayerPromoted: {"A pawn in part exchange. Can't argue with that."},
		LongGame:       {"We're well past closing time.", "I'll just put the shutters half down."},
		LowTime:        {"Nearly closing time, by that clock."},
		Won:            {"Pleasure doing business. Call again!", "All tidy. Same time tomorrow?"},
		Lost:           {"You drive a hard bargain. Well done.", "Cleaned out, fair and square.", "The customer was right after all!"},
		Drew:           {"Half each. Can't say fairer.", "The books balance. Lovely."},
		Resigned:       {"I'm shutting up shop. It's all yours."},
	},
}
