package rival

import (
	"grandmastergrid/internal/engine"
	"grandmastergrid/rules"
)

// zaza tries for the Scholar's Mate, as every beginner does once.
var zaza = Rival{
	ID: "zaza", Name: "Zaza", Piece: rules.Piece{Color: rules.White, Kind: rules.Queen},
	Level: 3, Rating: engine.EstimatedRating(3) - 20,
	About: "Makes her entrance on move two, and hates to leave the stage.",
	Style: "Early queen raids", Openings: "Scholar's Mate, Scandinavian",

	taste: taste{EarlyQueen: 5.5, QueenTrade: -6},
	tempo: 0.7,
	white: []string{
		"e4 e5 Qh5 Nc6 Bc4 g6 Qf3 Nf6 Ne2",
		"e4 e5 Qh5 Nc6 Bc4 Qe7 Nf3",
		"e4 e5 Qh5 d6 Bc4 g6 Qf3",
		"e4 e5 Bc4 Nc6 Qh5 g6 Qf3",
		"e4 e5 Bc4 Bc5 Qh5",
		"e4 e5 Qf3 Nf6 Bc4",
		"e4 e5 d4 exd4 Qxd4 Nc6 Qe3",
		"e4 c5 Qh5 e6 Nf3",
		"e4 e6 Qe2",
		"e4 c6 Qf3",
		"e4 d6 Bc4 Nf6 Qe2",
		"e4 d5 exd5 Qxd5 Qf3",
	},
	black: []string{
		"e4 d5 exd5 Qxd5 Nc3 Qa5 d4 Nf6",
		"e4 d5 exd5 Qxd5 Nc3 Qe5 Be2 Bg4",
		"e4 d5 exd5 Qxd5 Nf3 Bg4 Be2 Nc6",
		"e4 d5 e5 c5 c3 Qb6",
		"e4 d5 Nc3 dxe4 Nxe4 Qd5",
		"e4 e5 Nf3 Qf6 Nc3 c6",
		"e4 e5 Bc4 Qh4",
		"d4 e5 dxe5 Nc6 Nf3 Qe7 Bf4 Qb4",
		"d4 d5 c4 dxc4 e3 Qd6",
		"d4 d5 Nf3 Qd6",
		"d4 d5 Bf4 c5 e3 Qb6",
		"Nf3 d5 g3 Qd6",
		"c4 e5 Nc3 Qf6",
	},
	openingRemarks: map[string]string{
		"e4 e5 Qh5":              "Move two, darling. I'm never late.",
		"e4 e5 Qf3":              "Move two, darling. I'm never late.",
		"e4 c5 Qh5":              "Move two, darling. I'm never late.",
		"e4 e5 d4 exd4 Qxd4":     "Centre stage, where I belong.",
		"e4 d5 exd5 Qxd5":        "Centre stage, where I belong.",
		"e4 e5 Nf3 Qf6":          "One should always be seen early.",
		"d4 d5 Nf3 Qd6":          "One should always be seen early.",
		"d4 e5 dxe5 Nc6 Nf3 Qe7": "And now, my entrance.",
	},
	remarks: map[Moment][]string{
		Greeting:       {"Darling! You came to see me play.", "Lights, please. I'm ready.", "Do sit down. The show is about to start."},
		LostQueen:      {"My exit! And I had so many lines left.", "Off the stage? Me? How daring of you."},
		WonQueen:       {"Your queen is resting in my dressing room.", "A stage is so small for two stars."},
		QueensGone:     {"Both leading ladies gone. Who will watch now?"},
		Promoted:       {"A star is born!", "From the chorus to the spotlight."},
		PlayerPromoted: {"Your understudy has stepped up. Brava!"},
		LongGame:       {"Is this the third act or the fourth?", "Such a long run. The critics will adore it."},
		LowTime:        {"The clock! It has no sense of theatre."},
		Won:            {"Thank you, thank you. You were a lovely partner.", "Encore? For you, darling, always."},
		Lost:           {"You stole the show! Take your bow.", "Upstaged, and beautifully too.", "Bravo! The flowers are yours tonight."},
		Drew:           {"We shall share the applause.", "Equal billing, then. How modern."},
		Resigned:       {"Bring down the curtain. You were marvellous."},
	},
}
