package rival

import (
	"grandmastergrid/internal/engine"
	"grandmastergrid/rules"
)

// otto plays the old openings in which a king may have to walk.
var otto = Rival{
	ID: "otto", Name: "Otto", Piece: rules.Piece{Color: rules.White, Kind: rules.King},
	Level: 4, Rating: engine.EstimatedRating(4),
	About: "Finds castles stuffy, and prefers to take the air.",
	Style: "Never castles", Openings: "King's Gambit, Philidor",

	taste:       taste{Castling: -60, KingWalk: 7},
	levelsAdded: 1,
	tempo:       0.85,
	white: []string{
		"e4 e5 f4 exf4 Bc4 Qh4 Kf1 d6 Nf3",
		"e4 e5 f4 exf4 Bc4 Nf6 Nc3 c6 Bb3",
		"e4 e5 f4 exf4 Nf3 g5 h4 g4 Ne5",
		"e4 e5 f4 exf4 Nf3 d6 d4",
		"e4 e5 f4 d6 Nf3 Nc6 Bc4",
		"e4 e5 f4 Nc6 Nf3 exf4 d4",
		"e4 e5 f4 d5 exd5 e4 d3",
		"e4 e5 f4 Bc5 Nf3 d6 c3",
		"e4 e5 Nc3 Nc6 f4 exf4 d4 Qh4 Ke2",
		"e4 c5 f4 Nc6 Nf3",
		"e4 e6 d4 d5 e5 c5 c3",
		"e4 c6 d4 d5 e5 Bf5 h4",
		"e4 d5 exd5 Qxd5 Nc3",
	},
	black: []string{
		"e4 d6 d4 e5 dxe5 dxe5 Qxd8 Kxd8",
		"e4 d6 d4 Nf6 Nc3 e5 dxe5 dxe5 Qxd8 Kxd8",
		"e4 d6 Nf3 e5 d4 Nd7",
		"e4 e5 Nf3 d6 d4 exd4 Nxd4 Nf6",
		"e4 e5 Nf3 d6 Bc4 Be7 Nc3 Nf6",
		"e4 e5 Nf3 d6 Nc3 Nf6",
		"e4 e5 Bc4 d6 Nf3 Be7",
		"e4 e5 Nc3 d6",
		"d4 d6 c4 e5 dxe5 dxe5 Qxd8 Kxd8",
		"d4 d6 c4 e5 Nf3 e4",
		"d4 d6 Nf3 Nd7 e4 e5",
		"Nf3 d6 d4 Nd7",
		"c4 e5 Nc3 d6",
	},
	openingRemarks: map[string]string{
		"e4 e5 f4":         "The King's Gambit. They named it for me.",
		"e4 e5 Nc3 Nc6 f4": "Vienna! I once walked there.",
		"e4 e5 Nf3 d6":     "Philidor's path. An old favourite of mine.",
		"e4 d6 Nf3 e5":     "Philidor's path. An old favourite of mine.",
		"e4 d6 d4 e5":      "I know a nice footpath from here.",
		"d4 d6 c4 e5":      "I know a nice footpath from here.",
	},
	remarks: map[Moment][]string{
		Greeting:       {"Fine day for a walk, don't you think?", "Castles are so stuffy. Shall we play outside?", "Boots on, sandwiches packed. Off we go!"},
		LostQueen:      {"The queen has gone home. She had the map.", "Oh dear. She was carrying the lunch."},
		WonQueen:       {"Your queen is sitting this stretch out.", "I've found your queen a bench with a view."},
		QueensGone:     {"The queens have gone on ahead. How peaceful."},
		Promoted:       {"The summit! What a view.", "A long hike for such short legs."},
		PlayerPromoted: {"Your pawn has walked the whole way. Splendid!"},
		LongGame:       {"We have come a good many miles.", "I should have brought more sandwiches."},
		LowTime:        {"Goodness, is that the time?"},
		Won:            {"A bracing outing! Do come again.", "Home before dark. Thank you for the company."},
		Lost:           {"Caught in the open! Well tracked.", "A wrong turning somewhere. Well played!", "You know these hills better than I do."},
		Drew:           {"Back where we started, and all the better for it.", "A round trip. My favourite kind."},
		Resigned:       {"My feet have had enough. The day is yours."},
	},
}
