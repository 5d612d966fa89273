package rival

import (
	"grandmastergrid/internal/engine"
	"grandmastergrid/rules"
)

// nettle starts the f-pawn or the h-pawn early.
var nettle = Rival{
	ID: "nettle", Name: "Nettle", Piece: rules.Piece{Color: rules.Black, Kind: rules.Pawn},
	Level: 5, Rating: engine.EstimatedRating(5) - 20,
	About: "Leads a band of pawns, and marches them straight at your king.",
	Style: "Pawn storms", Openings: "Grand Prix, Dutch",

	taste: taste{PawnStorm: 5.5},
	tempo: 0.75,
	white: []string{
		"e4 c5 Nc3 Nc6 f4 g6 Nf3 Bg7 Bc4 e6 f5",
		"e4 c5 Nc3 d6 f4 Nc6 Nf3 g6 Bb5",
		"e4 c5 Nc3 e6 f4 d5 Nf3",
		"e4 e5 Nc3 Nf6 f4 d5 fxe5 Nxe4 Nf3",
		"e4 e5 Nc3 Nc6 Bc4 Nf6 d3 Bc5 f4 d6 Nf3",
		"e4 e5 Nc3 Nc6 Bc4 Bc5 d3 d6 f4",
		"e4 e5 Nc3 d6 f4",
		"e4 e5 Nc3 Bc5 f4 d6 Nf3",
		"e4 e6 d4 d5 Nc3 Nf6 e5 Nfd7 f4 c5 Nf3",
		"e4 c6 d4 d5 e5 Bf5 h4 h6 g4",
		"e4 d6 d4 Nf6 Nc3 g6 f4 Bg7 Nf3",
		"e4 g6 d4 Bg7 Nc3 d6 h4",
		"e4 d5 exd5 Qxd5 Nc3 Qa5 d4",
		"e4 Nf6 e5 Nd5 c4 Nb6 d4 d6 f4",
	},
	black: []string{
		"d4 f5 c4 Nf6 Nc3 e6 Nf3 d5 e3 c6",
		"d4 f5 g3 Nf6 Bg2 e6 Nf3 d5 O-O Bd6",
		"d4 f5 Nf3 Nf6 Bf4 e6 e3 Be7",
		"d4 f5 Bf4 Nf6 e3 d6",
		"d4 f5 Nc3 d5",
		"d4 f5 Bg5 h6 Bh4 g5",
		"c4 f5 Nc3 Nf6 g3 e5",
		"Nf3 f5 g3 Nf6 Bg2 e6",
		"e4 e5 Nf3 Nc6 Bb5 f5 Nc3 fxe4 Nxe4 d5",
		"e4 e5 Nf3 Nc6 Bb5 f5 d3 fxe4 dxe4 Nf6",
		"e4 e5 Nf3 Nc6 Bc4 f5 d3 Bc5",
		"e4 e5 Nf3 Nc6 Bc4 Bc5 O-O Nf6",
		"e4 e5 Nf3 Nc6 d4 exd4 Nxd4 Bc5",
		"e4 e5 Nc3 Nc6 Bc4 Bc5",
		"e4 e5 f4 exf4 Nf3 g5",
	},
	openingRemarks: map[string]string{
		"e4 c5 Nc3 Nc6 f4":     "The Grand Prix. On foot, naturally.",
		"e4 c5 Nc3 d6 f4":      "The Grand Prix. On foot, naturally.",
		"e4 e5 Nc3":            "To Vienna, and we march all the way!",
		"d4 f5":                "The Dutch. Raise the banner!",
		"c4 f5":                "The Dutch. Raise the banner!",
		"e4 e5 Nf3 Nc6 Bb5 f5": "Every march starts with one pawn.",
		"e4 e5 Nf3 Nc6 Bc4 f5": "Every march starts with one pawn.",
	},
	remarks: map[Moment][]string{
		Greeting:       {"Eight of us, and none can walk backwards.", "Pawns of the board, stand up!", "We're small, but there are a lot of us."},
		LostQueen:      {"We never held with royalty anyway.", "The queen has fallen. The march goes on!"},
		WonQueen:       {"One crown fewer. Nothing personal.", "Your queen will be treated fairly."},
		QueensGone:     {"No queens. Now it's the people's game."},
		Promoted:       {"One of our own has made it!", "Don't forget where you came from, friend."},
		PlayerPromoted: {"Any pawn's triumph is ours too. Even yours."},
		LongGame:       {"It's been a long march.", "We've sung every song we know. Twice."},
		LowTime:        {"Even the clock is marching."},
		Won:            {"For the pawns! You stood your ground well.", "The little ones did it. Good fight, friend."},
		Lost:           {"You held the line. I respect that.", "Well fought. We'll be back, all eight of us.", "Beaten fairly. Three cheers for you!"},
		Drew:           {"A truce, then. With honour.", "Equal shares. That's all we ever asked."},
		Resigned:       {"Lower the banner. You've earned this one."},
	},
}
