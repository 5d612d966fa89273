package puzzle

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"reflect"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"
)

const (
	headerLine = "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags\n"
	mateFEN    = "6k1/5ppp/8/8/8/8/r4PPP/1R4K1 b - - 3 30"
	mateRow    = "00042," + mateFEN + ",a2a3 b1b8,1513,75,90,12,backRankMate mateIn1,,\n"
	pawnFEN    = "8/4P1k1/8/8/8/8/8/K7 b - - 0 61"
	pawnRow    = "aB3xZ," + pawnFEN + ",g7g6 e7e8q,640,80,-5,3,promotion,,Some_Opening\n"
	sample     = headerLine + mateRow + pawnRow
)

func mustRead(t testing.TB, text string) Set {
	t.Helper()
	set, err := ReadAll(strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return set
}

func TestARowIsRead(t *testing.T) {
	p := mustRead(t, sample)[1]
	if p.ID != "aB3xZ" || p.FEN != pawnFEN || p.MovesText() != "g7g6 e7e8q" || p.Rating != 640 || !p.Has("promotion") || p.Has("fork") {
		t.Errorf("got %+v", p)
	}
}

func TestEveryWayOfSavingGivesTheSamePuzzles(t *testing.T) {
	with := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(sample) }
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(with(",", "\t", "\n", "\r\n"))
	if err != nil {
		t.Fatal(err)
	}
	want := mustRead(t, sample)
	for name, text := range map[string]string{
		"no header":        mateRow + pawnRow,
		"the old columns":  strings.NewReplacer(",,\n", ",\n", ",Some_Opening", "").Replace(mateRow + pawnRow),
		"more columns":     with("\n", ",Family,Variation\n"),
		"BOM and CRLF":     "\ufeff" + with("\n", "\r\n"),
		"an old Mac's":     with("\n", "\r"),
		"no last newline":  strings.TrimSpace(sample),
		"semicolons":       "sep=;\n" + with(",", ";"),
		"bare semicolons":  strings.ReplaceAll(mateRow+pawnRow, ",", ";"),
		"UTF-16 with tabs": utf16,
		"quotes":           strings.TrimSuffix(`"`+with(",", `","`, "\n", "\"\n\""), `"`),
		"a row in a cell":  strings.TrimSuffix(`"`+with("\n", "\"\n\""), `"`),
		"spaces":           with(",", " , "),
		"a title":          "My puzzles,,,\n,,,\n" + sample + ",,,\n\n",
		"joined files":     headerLine + mateRow + headerLine + pawnRow,
		"lost zeros":       with("00042", "42"),
		"an ID as text":    with("00042", `="00042"`),
		"thousands":        with("1513", `"1,513"`),
		"an exponent":      with("1513", "1.513E+03"),
		"long dashes":      with(" - - ", " – – "),
		"decimals":         with(",", ";", "1513", "1.513,00", "640", "640,0"),
		"reordered": "themes,Rating,Puzzle ID,moves,fen\n" +
			"backRankMate mateIn1,1513,00042,a2a3 b1b8," + mateFEN + "\npromotion,640,aB3xZ,g7g6 e7e8q," + pawnFEN,
	} {
		got, err := ReadAll(iotest.OneByteReader(strings.NewReader(text)))
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %v, %v", name, got, err)
		}
	}
}

func TestIDsThatASpreadsheetRuinedStayDistinct(t *testing.T) {
	set := mustRead(t, strings.NewReplacer("00042", "1.00E+23", "aB3xZ", "1.00E+23").Replace(sample))
	if set[0].ID == set[1].ID || !isName(set[0].ID) {
		t.Errorf("got %q and %q", set[0].ID, set[1].ID)
	}
}

func TestABadRowIsNamedAndReadingGoesOn(t *testing.T) {
	for cause, row := range map[string]string{
		"too few columns":       "00042," + mateFEN + "\n",
		"b1c8 is not legal":     strings.Replace(mateRow, "b1b8", "b1c8", 1),
		`"rb8#" is not a move`:  strings.Replace(mateRow, "b1b8", "Rb8#", 1),
		"end with the solver's": strings.Replace(mateRow, " b1b8", "", 1),
		"it has no moves":       "00042," + mateFEN + ",,1500\n",
		"exactly one king":      strings.Replace(mateRow, "6k1", "8", 1),
		"9 pawns":               strings.Replace(mateRow, "8/r4PPP", "2PPPPPP/r4PPP", 1),
		"move number":           strings.Replace(mateRow, " 30,", " x,", 1),
		`rating "hard"`:         strings.Replace(mateRow, "1513", "hard", 1),
		`rating "9000"`:         strings.Replace(mateRow, "1513", "9000", 1),
		"characters long":       strings.Repeat("x", maxRow) + mateRow,
		"few columns":           strings.Replace(mateRow, ",6k1", `,"6k1`, 1),
	} {
		reader, err := NewReader(strings.NewReader(headerLine + "\r\n" + row + pawnRow))
		if err != nil {
			t.Fatal(err)
		}
		_, err = reader.Read()
		bad, ok := errors.AsType[*RowError](err)
		if !ok || bad.Line != 3 || !strings.Contains(bad.Cause.Error(), cause) {
			t.Errorf("got %v, want line 3: %s", err, cause)
		}
		if p, err := reader.Read(); err != nil || p.ID != "aB3xZ" {
			t.Errorf("after %s: %v, %v", cause, p, err)
		}
	}
}

func TestAnotherKindOfFileIsRefused(t *testing.T) {
	for text, cause := range map[string]string{
		"":                             "not a puzzle CSV",
		"[Event \"?\"]\n\n1. e4 *\n":   "not a puzzle CSV",
		mateFEN + "\n":                 "not a puzzle CSV",
		"PuzzleId,FEN,Moves\n":         "no column named Rating",
		strings.Repeat("x", maxLine+1): "over 1 MB",
	} {
		if _, err := NewReader(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%.20q gave %v, want %s", text, err, cause)
		}
	}
}

func TestLichessOwnFileHasNoBadRow(t *testing.T) {
	text, err := os.ReadFile("../../../../shared/data/lichess/puzzles.csv")
	if errors.Is(err, fs.ErrNotExist) {
		t.Skip("lichess's puzzles are not in ../shared")
	}
	if err != nil {
		t.Fatal(err)
	}
	if got, want := len(mustRead(t, string(text))), bytes.Count(text, []byte("\n"))-1; got != want {
		t.Errorf("read %d of %d", got, want)
	}
}

// Whatever is accepted must be playable by the rules, and must survive the CSV.
func FuzzReader(f *testing.F) {
	f.Add(sample)
	f.Add(strings.ReplaceAll(pawnRow, ",", "\";\""))
	f.Add("fen\tmoves\trating\rr3k2r/8/8/8/3p4/8/4P3/R3K2R w KQkq - 0 9\te2e4 d4e3 e1g1 e8c8\t1 500\r")
	f.Fuzz(func(t *testing.T, text string) {
		reader, err := NewReader(strings.NewReader(text))
		if err != nil {
			return
		}
		for {
			p, err := reader.Read()
			if errors.Is(err, io.EOF) || errors.Is(err, errEndlessLine) {
				return
			}
			if err != nil {
				continue
			}
			replay(t, p)
			var written strings.Builder
			if err := WriteCSV(&written, []Puzzle{p}); err != nil {
				t.Fatal(err)
			}
			if again := mustRead(t, written.String()); !reflect.DeepEqual(again[0], p) {
				t.Errorf("%v was written as %v", p, again)
			}
		}
	})
}
