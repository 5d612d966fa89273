package engine

// FullStrength is the highest level; the lowest is 1.
const FullStrength = 10

// level is a way of playing below full strength. It considers the moves that people of a rating
// would, searches them a little, and draws one by how natural it is and how well it turned out.
//
// People's favourite move is far sounder than any one person's, as their errors differ. The lower
// levels make up for that with a lure: of the natural moves, they are drawn to one that fails.
type level struct {
	name     string
	estimate int // of its own strength, as a lichess rating

	imitates    int // the rating that the model of people's moves is asked about
	temperature int // in percent: at 100 it varies as those people do, and near 0 it plays their favourite
	care        int // the log-odds, in percent, that a move pays for each ten points of Win% that it loses
	lure        int // the log-odds, in percent, that a mistake gains
	glaring     int // centipawns: the lure never draws it to a loss as large as this
	depth       int
	nodes       uint64 // for each of a move's two searches
}

var levels = [FullStrength]level{
	{"Newcomer", 700, 800, 110, -42, 130, 900, 1, 1000},
	{"Beginner", 900, 900, 62, -25, 120, 900, 1, 1000},
	{"Casual", 1100, 1100, 18, -25, 126, 750, 2, 1000},
	{"Intermediate", 1300, 1300, 22, -4, 135, 670, 2, 1000},
	{"Club", 1500, 1500, 22, 26, 174, 620, 3, 1500},
	{"Advanced", 1700, 1700, 20, 48, 172, 520, 4, 1500},
	{"Expert", 1900, 1900, 20, 100, 225, 420, 6, 4000},
	{"Master", 2100, 2200, 20, 110, 100, 350, 6, 4000},
	{"Grandmaster", 2300, 2400, 20, 165, 35, 300, 7, 5000},
	{name: "Full strength", estimate: 3000, imitates: 2400},
}

func levelAt(number int) level { return levels[min(max(number, 1), FullStrength)-1] }

// LevelName returns the name of a level from 1 to FullStrength.
func LevelName(number int) string { return levelAt(number).name }

// EstimatedRating returns roughly the lichess rating of the people who play as well as a level.
func EstimatedRating(number int) int { return levelAt(number).estimate }
