package rival

import (
	"grandmastergrid/internal/engine"
	"grandmastergrid/rules"
)

// pip knows two moves of any opening, and likes the pawns at the edge as well as any.
var pip = Rival{
	ID: "pip", Name: "Pip", Piece: rules.Piece{Color: rules.White, Kind: rules.Pawn},
	Level: 1, Rating: engine.EstimatedRating(1),
	About: "Learned the moves last week, and has pushed pawns ever since.",
	Style: "Pushes pawns", Openings: "Any pawn will do",

	taste: taste{PawnMove: .9},
	tempo: 0.55,
	white: []string{
		"e4 e5 d3",
		"e4 e5 f3",
		"e4 d5 e5",
		"e3 e5 d3",
		"d4 d5 c3",
		"d4 d5 f3",
		"a4 e5 h4",
		"h4 d5 a4",
	},
	black: []string{
		"e4 e5 Nf3 f6",
		"e4 e5 Nf3 d6",
		"e4 e5 Bc4 h6",
		"e4 e6 d4 a6",
		"e4 a5 d4 h5",
		"d4 d5 c4 c6",
		"d4 e6 e4 h6",
		"d4 h5 e4 a5",
		"Nf3 d5",
		"c4 e5",
	},
	openingRemarks: map[string]string{
		"a4 e5 h4":     "One on each side. It looks tidier.",
		"h4 d5 a4":     "One on each side. It looks tidier.",
		"e4 a5 d4 h5":  "I made this opening up myself!",
		"d4 h5 e4 a5":  "I made this opening up myself!",
		"e4 e5 f3":     "Pawns like to stand next to their friends.",
		"e4 e5 d3":     "Pawns like to stand next to their friends.",
		"e4 e5 Nf3 f6": "Pawns like to stand next to their friends.",
		"d4 d5 c3":     "Small steps. I have small legs.",
	},
	remarks: map[Moment][]string{
		Greeting:       {"Hello! I know how all the pieces move. Nearly.", "Is it my turn? Oh, we're just starting.", "I've been practising all morning!"},
		LostQueen:      {"Oh! Was that the tall one?", "Bye-bye, queen. I still like pawns best."},
		WonQueen:       {"I took a queen! I'll look after her, promise.", "Was I allowed to take that one?"},
		QueensGone:     {"No more queens. Now I feel taller."},
		Promoted:       {"Look! That's what I'll be when I grow up.", "It got all the way there!"},
		PlayerPromoted: {"Your pawn grew up! Hooray for pawns!"},
		LongGame:       {"This is the longest game I've ever played.", "Is it nearly time for a snack?"},
		LowTime:        {"Why is the clock going so fast?"},
		Won:            {"I won? I won! Shall we play again?", "That was fun! You can have the next one."},
		Lost:           {"You did it! Will you teach me that?", "Wow. So that's how it's done!", "Well played! I nearly had a plan."},
		Drew:           {"Nobody lost! That's my favourite.", "A draw? So we both get a biscuit."},
	},
}
