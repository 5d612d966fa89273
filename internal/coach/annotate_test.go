package coach

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"grandmastergrid/internal/game/record"
	"grandmastergrid/rules"
)

const remarked = `{Round one} 1. e4 {[%clk 0:05:00] Best by test} e5 $10 (1... c5 {Sharper}) 2. Bc4 {[%eval 9.99]} Nc6
3. Qh5 Nf6 $14 {Oh dear} (3... g6 4. Qf3) 4. Qxf7# $1 1-0`

func TestAReviewComesBackFromItsFile(t *testing.T) {
	for _, text := range []string{opera, remarked, "1. e4 -- 2. d4 *", `[FEN "8/8/8/8/8/k7/6p1/K7 b - - 0 60"] 60... g1=N 61. Kb1 *`} {
		g := read(t, text)
		r := reviewed(t, quick(), g)
		back, ok := Stored(read(t, written(t, Annotate(g, r))))
		if !ok || !reflect.DeepEqual(back, r) {
			t.Errorf("%s:\n%+v\n%+v", text, r, back)
		}
	}
}

func TestAnnotatingKeepsWhatWasThereAndRepeatsNothing(t *testing.T) {
	g := read(t, remarked)
	original := written(t, g)
	r := reviewed(t, quick(), g)
	once := written(t, Annotate(g, r))
	for _, want := range []string{"[%clk 0:05:00] [%eval ", "Best by test", "(1... c5 {Sharper})", "{[%eval 9.99] [%grid",
		"Nf6 $4 $14 {[%eval #1] Oh dear", "(3... g6 4. Qf3) (3... " + r[5].Best.SAN[0] + " {Nf6 is a blunder", "Qxf7# $1 {[%grid"} {
		if !strings.Contains(strings.Join(strings.Fields(once), " "), want) {
			t.Errorf("no %q in\n%s", want, once)
		}
	}
	if twice := written(t, Annotate(read(t, once), r)); twice != once {
		t.Errorf("once:\n%s\ntwice:\n%s", once, twice)
	}
	bare := written(t, Annotate(read(t, once), nil))
	if bare != original || written(t, g) != original {
		t.Errorf("the original:\n%s\nwith the review removed:\n%s", original, bare)
	}
	edited := read(t, once)
	edited.Moves[5].Variations[1][1].Comment = "My idea"
	if text := written(t, Annotate(edited, nil)); !strings.Contains(text, "idea") {
		t.Errorf("an edited variation is lost:\n%s", text)
	}
}

func TestAStaleReviewIsRecognised(t *testing.T) {
	g := read(t, scholar)
	r := reviewed(t, quick(), g)
	annotated := Annotate(g, r)
	undone := first(annotated, 5)
	back, ok := Stored(undone)
	if !ok || !reflect.DeepEqual(back, r[:5]) {
		t.Errorf("undoing spoils the review of the earlier moves: %+v", back)
	}
	if _, err := undone.Append(move(t, undone, "g6")); err != nil {
		t.Fatal(err)
	}
	altered := read(t, strings.Replace(scholar, "Nc6", "a6", 1))
	for ply := range altered.Moves {
		altered.Moves[ply].Comment = annotated.Moves[ply].Comment
	}
	text := written(t, annotated)
	for why, stale := range map[string]string{
		"never reviewed":             scholar,
		"continued":                  written(t, undone),
		"given another game's":       written(t, Annotate(undone, r)),
		"altered under its comments": written(t, altered),
		"of a later version":         strings.Replace(text, "[%grid 1", "[%grid 2", 1),
		"damaged":                    strings.Replace(text, "h5f7", "h5a1", 1),
	} {
		if _, ok := Stored(read(t, stale)); ok {
			t.Errorf("a game has a review though %s:\n%s", why, stale)
		}
	}
}

func TestAVersionOneReviewStillOpens(t *testing.T) {
	g, r := storedOpera(t)
	white, _ := r.Accuracy(rules.White)
	black, _ := r.Accuracy(rules.Black)
	if int(white) != 99 || int(black) != 77 || r[30].Label != Brilliant || r[21].Best.SAN[0] != "Kd8" || !slices.Equal(r.Errors(rules.Black, Inaccuracy), []int{17, 21}) {
		t.Errorf("accuracies %.1f and %.1f in %+v", white, black, r)
	}
	if got, want := written(t, Annotate(g, nil)), written(t, read(t, opera)); got != want {
		t.Errorf("with the review removed:\n%s", got)
	}
}

func FuzzStored(f *testing.F) {
	const fen = "4k3/1P6/8/8/8/8/8/R3K3 w Q - 0 1"
	g := from(f, fen, "1. Ra2")
	head := "[%grid 1 " + record.Seal(g.Start, g.Moves[0].Move) + " "
	for _, rest := range []string{"Blunder -env00000000 5 e8e7 / 29999 b7b8q e8e7]", "Brilliant -s -99999]", "Good - 0 zzzz / 1 a1a2x]", "Book - 0 / 0 e1c1]"} {
		f.Add(rest)
	}
	f.Fuzz(func(t *testing.T, rest string) {
		g := from(t, fen, "1. Ra2")
		g.Moves[0].Comment = head + rest
		r, ok := Stored(g)
		annotated := Annotate(g, r)
		if ok {
			if _, ok := Stored(annotated); !ok {
				t.Errorf("%q is lost as %q", rest, annotated.Moves[0].Comment)
			}
		}
	})
}
