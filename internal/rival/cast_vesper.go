package rival

import (
	"grandmastergrid/internal/engine"
	"grandmastergrid/rules"
)

// vesper plays the sharpest main lines.
var vesper = Rival{
	ID: "vesper", Name: "Vesper", Piece: rules.Piece{Color: rules.Black, Kind: rules.Queen},
	Level: 9, Rating: engine.EstimatedRating(9),
	About: "Gathers her pieces like dusk, all around your king.",
	Style: "Hunts the king", Openings: "Open Sicilian, Najdorf",

	taste: taste{KingHunt: 9, Check: 1, Sacrifice: 3, QueenTrade: -8},
	tempo: 0.9,
	white: []string{
		"e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 Bg5 e6 f4 Be7 Qf3 Qc7 O-O-O",
		"e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 g6 Be3 Bg7 f3 O-O Qd2 Nc6 Bc4",
		"e4 c5 Nf3 Nc6 d4 cxd4 Nxd4 Nf6 Nc3 e5 Ndb5 d6 Bg5 a6 Na3 b5 Nd5",
		"e4 c5 Nf3 e6 d4 cxd4 Nxd4 Nc6 Nc3 Qc7 Be3 a6 Qd2 Nf6 O-O-O",
		"e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5 d5 exd5 Na5 Bb5 c6 dxc6 bxc6 Bd3",
		"e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d4 exd4 e5 d5 Bb5 Ne4 cxd4",
		"e4 e5 Nf3 Nf6 Nxe5 d6 Nf3 Nxe4 Nc3 Nxc3 dxc3 Be7 Be3 Nc6 Qd2",
		"e4 e5 Nf3 d6 d4 exd4 Nxd4 Nf6 Nc3 Be7 Bf4 O-O Qd2",
		"e4 e6 d4 d5 Nc3 Bb4 e5 c5 a3 Bxc3 bxc3 Ne7 Qg4",
		"e4 e6 d4 d5 Nc3 Nf6 Bg5 Be7 e5 Nfd7 h4",
		"e4 c6 d4 d5 e5 Bf5 h4 h5 Bd3 Bxd3 Qxd3 e6 Bg5",
		"e4 d6 d4 Nf6 Nc3 g6 Be3 Bg7 Qd2",
		"e4 d5 exd5 Qxd5 Nc3 Qa5 d4 Nf6 Nf3",
		"e4 e5 Nf3 Nc6 d4 exd4 Bc4 Nf6 e5 d5 Bb5 Ne4 Nxd4",
		"e4 e5 Nf3 Nc6 d4 exd4 Nxd4 Bc5 Be3 Qf6 c3 Nge7 Bc4",
		"e4 e5 Bc4 Nf6 d3 Nc6 Nc3 Bc5 f4 d6 Nf3",
		"d4 d5 c4 e6 Nc3 Nf6 cxd5 exd5 Bg5 Be7 e3 O-O Bd3",
		"d4 Nf6 c4 g6 Nc3 Bg7 e4 d6 f3 O-O Be3",
		"d4 Nf6 c4 e6 Nc3 Bb4 f3 d5 a3",
	},
	black: []string{
		"e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 Be3 e5 Nb3 Be6 f3 h5",
		"e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 Bg5 e6 f4 Be7 Qf3 Qc7",
		"e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 Be2 e5 Nb3 Be7",
		"e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 Bc4 e6 Bb3 b5",
		"e4 c5 Nf3 d6 Bb5 Nd7 O-O a6",
		"e4 c5 Nf3 d6 Bc4 Nf6 d3 Nc6",
		"e4 c5 Nc3 d6 g3 Nc6 Bg2 g6",
		"e4 c5 c3 Nf6 e5 Nd5 d4 cxd4",
		"d4 Nf6 c4 g6 Nc3 Bg7 e4 d6 Nf3 O-O Be2 e5 O-O Nc6 d5 Ne7",
		"d4 Nf6 c4 g6 Nf3 Bg7 g3 O-O Bg2 d6 O-O Nbd7",
		"d4 Nf6 Nf3 g6 Bf4 Bg7 e3 O-O Be2 d6",
		"d4 Nf6 Bf4 g6 e3 Bg7 Nf3 O-O",
		"c4 e5 Nc3 Nf6 Nf3 Nc6 g3 d5",
		"Nf3 Nf6 c4 g6 Nc3 Bg7 e4 d6",
		"e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 g6 Be3 Bg7 f3 O-O Qd2 Nc6",
		"e4 c5 Nf3 Nc6 d4 cxd4 Nxd4 Nf6 Nc3 e5 Ndb5 d6 Bg5 a6 Na3 b5",
	},
	openingRemarks: map[string]string{
		"e4 c5 Nf3 d6 d4":                      "The Open Sicilian. The evenings are warm there.",
		"e4 c5 Nf3 Nc6 d4":                     "The Open Sicilian. The evenings are warm there.",
		"e4 e5 Nf3 Nc6 Bc4":                    "Italy, at sunset. Where else?",
		"e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6": "The Najdorf. I know it in the dark.",
		"d4 Nf6 c4 g6":                         "The King's Indian. It wakes late, as I do.",
	},
	remarks: map[Moment][]string{
		Greeting:       {"Good evening. I have been expecting you.", "The lamps are lit. Shall we begin?", "Stay a while. The night is young."},
		LostQueen:      {"So. I shall watch from the shadows.", "Few have taken me off a board."},
		WonQueen:       {"Your queen sleeps. She will wake next game.", "I have drawn the curtains for your queen."},
		QueensGone:     {"Two queens retire together. How civil."},
		Promoted:       {"Another evening star.", "Welcome, little sister."},
		PlayerPromoted: {"You have lit a new lamp."},
		LongGame:       {"It is long past midnight.", "The candles have burned low. I don't mind."},
		LowTime:        {"The last minutes of the day are the best."},
		Won:            {"Good night. You kept the lamp burning well.", "Night falls on everyone. Come again at dusk."},
		Lost:           {"So this is the dawn. It is lovely.", "You walked through the dark unafraid. Well played.", "I shall remember this evening."},
		Drew:           {"Twilight: neither yours nor mine.", "Half light, half dark. It suits us."},
		Resigned:       {"I see the sunrise. The game is yours."},
	},
}
