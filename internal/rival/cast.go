package rival

import "grandmastergrid/rules"

// All is the cast, the weakest first: each piece of a chess set, in each colour.
var All = []*Rival{&pip, &tansy, &zaza, &bram, &otto, &nettle, &fenn, &jinx, &hilda, &magpie, &vesper, &aldric}

var pip = Rival{
	ID: "pip", Name: "Pip", Piece: rules.Piece{Color: rules.White, Kind: rules.Pawn}, Level: 1, Rating: 400,
	About: "Learned the moves last week, and has pushed pawns ever since.",
	Style: "Pushes pawns", Openings: "Any pawn will do",
}

var tansy = Rival{
	ID: "tansy", Name: "Tansy", Piece: rules.Piece{Color: rules.White, Kind: rules.Knight}, Level: 2, Rating: 800,
	About: "A foal who would sooner jump than think, and loves to say check.",
	Style: "Knight hops and checks", Openings: "Knights out first",
}

var zaza = Rival{
	ID: "zaza", Name: "Zaza", Piece: rules.Piece{Color: rules.White, Kind: rules.Queen}, Level: 3, Rating: 1050,
	About: "Makes her entrance on move two, and hates to leave the stage.",
	Style: "Early queen raids", Openings: "Scholar's Mate, Scandinavian",
}

var bram = Rival{
	ID: "bram", Name: "Bram", Piece: rules.Piece{Color: rules.Black, Kind: rules.Rook}, Level: 3, Rating: 1100,
	About: "Likes a tidy board, and swaps whatever you leave near him.",
	Style: "Trades everything", Openings: "Scotch, Exchange lines",
}

var otto = Rival{
	ID: "otto", Name: "Otto", Piece: rules.Piece{Color: rules.White, Kind: rules.King}, Level: 4, Rating: 1250,
	About: "Finds castles stuffy, and prefers to take the air.",
	Style: "Never castles", Openings: "King's Gambit, Philidor",
}

var nettle = Rival{
	ID: "nettle", Name: "Nettle", Piece: rules.Piece{Color: rules.Black, Kind: rules.Pawn}, Level: 5, Rating: 1450,
	About: "Leads a band of pawns, and marches them straight at your king.",
	Style: "Pawn storms", Openings: "Grand Prix, Dutch",
}

var fenn = Rival{
	ID: "fenn", Name: "Fenn", Piece: rules.Piece{Color: rules.White, Kind: rules.Bishop}, Level: 5, Rating: 1500,
	About: "A stargazer who watches the long diagonals, and is in no hurry.",
	Style: "Patient, avoids trades", Openings: "Réti, King's Indian",
}

var jinx = Rival{
	ID: "jinx", Name: "Jinx", Piece: rules.Piece{Color: rules.Black, Kind: rules.Knight}, Level: 6, Rating: 1650,
	About: "A pirate who throws pieces overboard to sail faster.",
	Style: "Gambits and sacrifices", Openings: "Evans, Danish, Budapest",
}

var hilda = Rival{
	ID: "hilda", Name: "Hilda", Piece: rules.Piece{Color: rules.White, Kind: rules.Rook}, Level: 7, Rating: 1900,
	About: "Bolts the door, puts the kettle on, and waits for you to knock.",
	Style: "Castles early, solid", Openings: "London, Caro-Kann",
}

var magpie = Rival{
	ID: "magpie", Name: "Magpie", Piece: rules.Piece{Color: rules.Black, Kind: rules.Bishop}, Level: 8, Rating: 2100,
	About: "Never saw a pawn that she did not want, and gives none back.",
	Style: "Grabs material", Openings: "Catalan, Queen's Gambit Accepted",
}

var vesper = Rival{
	ID: "vesper", Name: "Vesper", Piece: rules.Piece{Color: rules.Black, Kind: rules.Queen}, Level: 9, Rating: 2300,
	About: "Gathers her pieces like dusk, all around your king.",
	Style: "Hunts the king", Openings: "Open Sicilian, Najdorf",
}

var aldric = Rival{
	ID: "aldric", Name: "Aldric", Piece: rules.Piece{Color: rules.Black, Kind: rules.King}, Level: 10, Rating: 2800,
	About: "The old king has seen every game, and holds nothing back.",
	Style: "Full strength", Openings: "Ruy Lopez, Nimzo-Indian",
}
