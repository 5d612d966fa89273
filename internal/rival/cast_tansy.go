package rival

import (
	"grandmastergrid/internal/engine"
	"grandmastergrid/rules"
)

// tansy brings both knights out before anything else.
var tansy = Rival{
	ID: "tansy", Name: "Tansy", Piece: rules.Piece{Color: rules.White, Kind: rules.Knight},
	Level: 2, Rating: engine.EstimatedRating(2),
	About: "A foal who would sooner jump than think, and loves to say check.",
	Style: "Knight hops and checks", Openings: "Knights out first",

	taste: taste{KnightMove: 1.3, Check: 2},
	tempo: 0.55,
	white: []string{
		"Nf3 d5 Nc3 Nf6 e3",
		"Nf3 Nf6 Nc3 d5 d4",
		"Nf3 Nc6 Nc3 e5 e4",
		"Nf3 c5 Nc3",
		"Nc3 e5 Nf3 Nc6 e4",
		"Nc3 d5 Nf3 d4 Ne4",
		"e4 e5 Nf3 Nc6 Nc3 Nf6 Bc4",
		"e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5",
	},
	black: []string{
		"e4 Nf6 e5 Nd5 d4 e6",
		"e4 Nf6 Nc3 Nc6",
		"e4 Nc6 Nf3 Nf6",
		"e4 Nc6 d4 Nf6 e5 Nd5",
		"e4 e5 Nf3 Nc6 Bc4 Nf6",
		"e4 e5 Nf3 Nc6 Nc3 Nf6",
		"d4 Nf6 c4 Nc6",
		"d4 Nf6 Nf3 Nc6",
		"d4 Nc6 Nf3 Nf6",
		"Nf3 Nf6 Nc3 Nc6",
		"c4 Nf6 Nc3 Nc6",
	},
	openingRemarks: map[string]string{
		"Nf3 d5 Nc3":            "Both horses out of the stable!",
		"Nc3 e5 Nf3":            "Both horses out of the stable!",
		"e4 e5 Nf3 Nc6 Nc3":     "The more knights, the merrier.",
		"e4 Nf6":                "Why walk when you can jump?",
		"e4 Nc6 Nf3 Nf6":        "Both horses out of the stable!",
		"d4 Nf6 c4 Nc6":         "They call this the Tango. I call it hopping.",
		"e4 e5 Nf3 Nc6 Bc4 Nf6": "Two Knights! They named it after us.",
	},
	remarks: map[Moment][]string{
		Greeting:       {"Two steps forward, one to the side. Let's go!", "Race you to the other end!", "I can't stand still. Shall we start?"},
		LostQueen:      {"Whoops. She never could jump.", "There goes my queen. Neigh mind."},
		WonQueen:       {"Your queen is off for a pony ride.", "I'll keep your queen in the paddock."},
		QueensGone:     {"No queens? More room to gallop!"},
		Promoted:       {"Over the last fence!", "All that way, and without one jump."},
		PlayerPromoted: {"What a runner your pawn was!"},
		LongGame:       {"My hooves are getting tired.", "We've been round this field a few times."},
		LowTime:        {"The clock is galloping too!"},
		Won:            {"Wheee! Another lap?", "First past the post! You ran well."},
		Lost:           {"You caught me! Well ridden.", "Oof, into the hedge. Good game!", "I jumped before I looked. Well done!"},
		Drew:           {"Neck and neck!", "A photo finish. Again?"},
	},
}
