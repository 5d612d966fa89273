package profile

import (
	"fmt"
	"strconv"
	"strings"

	"grandmastergrid/internal/coach"
	"grandmastergrid/internal/engine/opponent"
	"grandmastergrid/internal/rival"
	"grandmastergrid/internal/store/progress"
	"grandmastergrid/internal/words"
	"grandmastergrid/rules"
)

const (
	mostFaults   = 4
	mostOpenings = 2 // for each colour
	// leastSmoothing is how many games each point of the accuracy's line averages, in a short history.
	leastSmoothing = 5
)

// summary is a profile as the page says it, worked out once for each change.
type summary struct {
	name, label, record string
	rating, accuracy    plot

	stars, nextStar string
	rivals          []rivalTile
	faults          []faultRow
	faultsSpan      string // the games that they come from
	reviewed        bool
	openings        []openingRow
	levels          []levelRow
}

type rivalTile struct {
	*rival.Rival
	id, says, tally string
	stars           int
	next            bool
}

type faultRow struct {
	faultWords
	count string
	share float32 // of the commonest's count
}

type openingRow struct {
	progress.OpeningRecord
	side         rules.Color
	games, score string
}

type levelRow struct {
	progress.Record
	name, tally string
}

// faultWords names a kind of error, and says what helps against it.
type faultWords struct{ name, advice string }

var faultsInWords = map[coach.Fault]faultWords{
	coach.Hanging:       {"Leaving a piece to be taken", "Before you move, look at what can be captured."},
	coach.AllowedFork:   {"Walking into a fork", "Watch for a square that attacks two of your pieces."},
	coach.AllowedPin:    {"Walking into a pin or skewer", "Beware of two of your pieces on one line."},
	coach.AllowedTactic: {"Overlooking a combination", "Look at every check and capture in reply."},
	coach.AllowedMate:   {"Allowing checkmate", "Look at every check that your opponent has."},
	coach.AllowedDraw:   {"Giving away a draw", "When far ahead, leave the other king a move."},
	coach.MissedCapture: {"Missing a free piece", "After each move, ask what it left unguarded."},
	coach.MissedTactic:  {"Missing a winning tactic", "Try your checks, captures and threats first."},
	coach.MissedMate:    {"Missing checkmate", "Near the enemy king, try every check."},
	coach.Positional:    {"Letting the position slip", "With nothing to take, improve your worst piece."},
}

func summarise(p *progress.Profile) *summary {
	s := &summary{name: p.Name, label: p.Label(), record: "No games yet", rating: ratingPlot(p), accuracy: accuracyPlot(p)}
	if p.Total.Games() > 0 {
		s.record = fmt.Sprintf("Won %d, drawn %d, lost %d", p.Total.Wins, p.Total.Draws, p.Total.Losses)
	}
	s.addRivals(p)
	s.addFaults(p)
	s.addOpenings(p)
	for i, record := range p.Levels {
		if record.Games() > 0 {
			name := fmt.Sprintf("Level %d, %s", i+1, opponent.LevelName(i+1))
			s.levels = append(s.levels, levelRow{Record: record, name: name, tally: words.Tally(record.Counts())})
		}
	}
	return s
}

func (s *summary) addRivals(p *progress.Profile) {
	next := p.NextRival()
	s.stars = fmt.Sprintf("%d of %d", p.Stars(), progress.MostStars*len(rival.All))
	s.nextStar = "Every star is yours"
	if p.Against(next).NextStar() != "" {
		s.nextStar = "Next to beat: " + next.Name
	}
	for _, r := range rival.All {
		standing := p.Against(r)
		tile := rivalTile{Rival: r, id: "rival-" + string(r.ID), stars: standing.Stars(), next: r == next}
		tile.says = words.Join(", ", r.Name, count(tile.stars, "star"), words.Record(standing.Counts()))
		if standing.Games() > 0 {
			tile.tally = strings.ReplaceAll(words.Tally(standing.Counts()), " ", "")
		}
		s.rivals = append(s.rivals, tile)
	}
}

func (s *summary) addFaults(p *progress.Profile) {
	games := min(len(p.Reviewed()), progress.RecentGames)
	s.reviewed = games > 0
	if s.reviewed {
		s.faultsSpan = lastGames(games)
	}
	faults := p.Faults()
	for _, f := range faults {
		if said, known := faultsInWords[f.Fault]; known && len(s.faults) < mostFaults {
			s.faults = append(s.faults, faultRow{said, strconv.Itoa(f.Count), float32(f.Count) / float32(faults[0].Count)})
		}
	}
}

// addOpenings lets one colour have the rows that the other does not need.
func (s *summary) addOpenings(p *progress.Profile) {
	played := [2][]progress.OpeningRecord{p.Openings(rules.White), p.Openings(rules.Black)}
	for side := range rules.Color(2) {
		room := 2*mostOpenings - min(len(played[side.Other()]), mostOpenings)
		for _, o := range played[side][:min(len(played[side]), room)] {
			games := "As " + side.String() + ", " + count(o.Games(), "game")
			s.openings = append(s.openings, openingRow{o, side, games, fmt.Sprintf("%.0f%%", 100*o.Score())})
		}
	}
}

func ratingPlot(p *progress.Profile) plot {
	plot := plot{title: "Rating", figure: ratingOf(p), leastSpan: 100, empty: "Finish a game with no help to begin your line."}
	var rated []progress.Game
	for _, g := range p.Games {
		if g.Unrated == "" {
			rated = append(rated, g)
		}
	}
	if len(rated) == 0 {
		return plot
	}
	plot.line = []float32{float32(rated[0].Rating - rated[0].Change)}
	for _, g := range rated {
		plot.line = append(plot.line, float32(g.Rating))
	}
	recent := min(len(rated), 10)
	change := plot.line[len(rated)] - plot.line[len(rated)-recent]
	plot.aside = words.Signed(int(change)) + " " + lastGames(recent)
	if p.Rating.Provisional() {
		plot.aside = "still settling"
	}
	plot.frame(rated)
	return plot
}

func accuracyPlot(p *progress.Profile) plot {
	plot := plot{title: "Accuracy", unit: "%", leastSpan: 20, empty: "Each game that you finish is reviewed, and shows here."}
	reviewed := p.Reviewed()
	if len(reviewed) == 0 {
		return plot
	}
	smoothing := max(leastSmoothing, len(reviewed)/15)
	for i, g := range reviewed {
		plot.dots = append(plot.dots, float32(max(0, min(g.Review.Accuracy, 100))))
		plot.line = append(plot.line, mean(plot.dots[max(0, i+1-smoothing):]))
	}
	plot.figure = fmt.Sprintf("%.0f%%", plot.line[len(plot.line)-1])
	plot.aside = lastGames(min(len(reviewed), smoothing))
	plot.frame(reviewed)
	return plot
}

func mean(values []float32) (sum float32) {
	for _, v := range values {
		sum += v
	}
	return sum / float32(len(values))
}

// says is the page in words, but for the rivals, whose tiles speak for themselves.
func (s *summary) says() string {
	sentences := []string{s.label, s.record}
	if s.rating.figure != "" {
		sentences = append(sentences, words.Join(", ", "Rating "+s.rating.figure, s.rating.aside))
	}
	if s.reviewed {
		sentences = append(sentences, "Accuracy "+s.accuracy.figure+" "+s.accuracy.aside)
	}
	sentences = append(sentences, s.stars+" stars")
	if len(s.faults) > 0 {
		sentences = append(sentences, "Commonest error: "+words.Uncapitalised(s.faults[0].name), s.faults[0].advice)
	}
	for _, o := range s.openings {
		sentences = append(sentences, o.games+" of the "+o.Name+", scoring "+o.score)
	}
	for _, level := range s.levels {
		sentences = append(sentences, level.name+": "+words.Record(level.Counts()))
	}
	for i, sentence := range sentences {
		sentences[i] = words.Sentence(sentence)
	}
	return strings.Join(sentences, " ")
}

// ratingOf writes a rating, or returns "" before the first rated game.
func ratingOf(p *progress.Profile) string {
	if !p.Rated() {
		return ""
	}
	return strconv.Itoa(p.Rating.Points())
}

func lastGames(n int) string {
	if n == 1 {
		return "in your last game"
	}
	return fmt.Sprintf("in your last %d games", n)
}

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
