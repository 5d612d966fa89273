package rival

import (
	"grandmastergrid/internal/engine"
	"grandmastergrid/rules"
)

// fenn puts a bishop on a long diagonal, whatever the other side does.
var fenn = Rival{
	ID: "fenn", Name: "Fenn", Piece: rules.Piece{Color: rules.White, Kind: rules.Bishop},
	Level: 5, Rating: engine.EstimatedRating(5),
	About: "A stargazer who watches the long diagonals, and is in no hurry.",
	Style: "Patient, avoids trades", Openings: "Réti, King's Indian",

	taste: taste{Fianchetto: 4, Trade: -5, QueenTrade: -1},
	tempo: 1,
	white: []string{
		"Nf3 d5 g3 Nf6 Bg2 e6 O-O Be7 b3 O-O Bb2",
		"Nf3 d5 g3 c5 Bg2 Nc6 O-O e5 d3",
		"Nf3 d5 g3 Nc6 Bg2 e5 d3",
		"Nf3 d5 c4 e6 g3 Nf6 Bg2 Be7 O-O O-O b3",
		"Nf3 d5 c4 c6 b3 Nf6 Bb2 Bf5 g3",
		"Nf3 Nf6 g3 g6 b3 Bg7 Bb2 O-O Bg2",
		"Nf3 Nf6 g3 d5 Bg2 c6 O-O Bg4 b3",
		"Nf3 c5 g3 Nc6 Bg2 g6 O-O Bg7 d3",
		"Nf3 Nc6 g3 e5 d3 d5 Bg2",
		"Nf3 e6 g3 d5 Bg2",
		"b3 e5 Bb2 Nc6 e3 Nf6 Bb5",
		"b3 d5 Bb2 Nf6 Nf3 e6 g3",
		"g3 e5 Bg2 d5 d3 Nf6 Nf3",
	},
	black: []string{
		"d4 Nf6 c4 g6 Nc3 Bg7 e4 d6 Nf3 O-O",
		"d4 Nf6 c4 g6 Nf3 Bg7 g3 O-O Bg2 d6",
		"d4 Nf6 Nf3 g6 Bf4 Bg7 e3 O-O Be2 d6",
		"d4 Nf6 Bf4 g6 e3 Bg7 Nf3 O-O",
		"d4 Nf6 Nc3 d5 Bf4 g6",
		"e4 g6 d4 Bg7 Nc3 d6 Be3 a6 Qd2 b5",
		"e4 g6 d4 Bg7 Nf3 d6 Bc4 Nf6",
		"e4 g6 Nf3 Bg7 Bc4 d6",
		"e4 d6 d4 Nf6 Nc3 g6 Nf3 Bg7 Be2 O-O",
		"e4 d6 Nf3 Nf6 Nc3 g6",
		"e4 b6 d4 Bb7 Bd3 e6 Nf3 c5",
		"c4 Nf6 Nc3 g6 g3 Bg7 Bg2 O-O",
		"Nf3 Nf6 g3 g6 Bg2 Bg7 O-O O-O",
	},
	openingRemarks: map[string]string{
		"Nf3 d5 g3":           "Réti's opening. One sees more from a distance.",
		"Nf3 d5 c4":           "Réti's opening. One sees more from a distance.",
		"Nf3 Nf6 g3":          "First I build the observatory.",
		"b3 e5 Bb2":           "First I build the observatory.",
		"d4 Nf6 c4 g6":        "The King's Indian. A slow constellation.",
		"e4 g6 d4 Bg7":        "First I build the observatory.",
		"e4 d6 d4 Nf6 Nc3 g6": "The Pirc. It is best seen on a clear night.",
	},
	remarks: map[Moment][]string{
		Greeting:       {"A clear night. There is no hurry at all.", "Ah, company. Mind the telescope.", "Sixty-four squares, and each a little sky."},
		LostQueen:      {"There sets my brightest star.", "An eclipse. I had not predicted that one."},
		WonQueen:       {"Your queen has dipped below the horizon.", "Your queen will rise again next game."},
		QueensGone:     {"With both moons down, the small stars show."},
		Promoted:       {"A new star. I must note the time.", "So that is how stars are made."},
		PlayerPromoted: {"A new star, and in your half of the sky."},
		LongGame:       {"The sky has turned since we began.", "I do like a long exposure."},
		LowTime:        {"Clocks are so much hastier than planets."},
		Won:            {"The stars were kind. Thank you for sitting with me.", "A lovely evening. Come up again soon."},
		Lost:           {"You saw further than I did. Wonderful.", "I shall name a comet after you.", "I was looking at the sky. Well played."},
		Drew:           {"Two bodies in one orbit.", "An equinox. How rare, and how pleasant."},
		Resigned:       {"Dawn has come, and the game is yours."},
	},
}
