package pgn_test

import (
	"os"
	"regexp"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// annotated returns three games in export format.
func annotated(t testing.TB) string {
	t.Helper()
	text, err := os.ReadFile("testdata/annotated.pgn")
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

// asSaved returns the annotated games as different programs would save them.
func asSaved(t testing.TB) map[string]string {
	clean := annotated(t)
	encode := func(e encoding.Encoding, text string) string {
		encoded, err := e.NewEncoder().String(text)
		if err != nil {
			t.Fatal(err)
		}
		return encoded
	}
	crlf := strings.ReplaceAll(clean, "\n", "\r\n")
	web := strings.NewReplacer("... ", "…\u00a0", ". ", ".\u2009", "1-0", "1–0", "1/2-1/2", "½–½", "Qxf7", "♕×f7", "Nc6", "\u200b♞c6").Replace(clean)
	return map[string]string{
		"clean":              clean,
		"CRLF":               crlf,
		"CR":                 strings.ReplaceAll(clean, "\n", "\r"),
		"one line":           strings.ReplaceAll(clean, "\n", " "),
		"no blank lines":     strings.ReplaceAll(clean, "\n\n", "\n"),
		"double spaced":      strings.ReplaceAll(clean, "\n", "\n\n"),
		"indented":           strings.ReplaceAll(clean, "\n", "  \n\t"),
		"no results":         strings.NewReplacer(" 1-0\n", "\n", "\n1/2-1/2\n", "\n", " *\n", "\n").Replace(clean),
		"a title":            "Games of March\n==============\n\n" + clean,
		"a web page":         regexp.MustCompile(`(?m)^(\[\w+) "(.*)"\]$`).ReplaceAllString(web, "$1\u00a0“$2”]"),
		"UTF-8 with a mark":  encode(unicode.UTF8BOM, clean),
		"Latin-1":            encode(charmap.ISO8859_1, strings.ReplaceAll(clean, ". ", ".\u00a0")),
		"UTF-16LE":           encode(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), crlf),
		"UTF-16BE":           encode(unicode.UTF16(unicode.BigEndian, unicode.UseBOM), clean),
		"UTF-16LE, unmarked": encode(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), clean),
		"UTF-16BE, unmarked": encode(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), clean),
		"UTF-32":             encode(utf32.UTF32(utf32.LittleEndian, utf32.UseBOM), clean),
	}
}

func TestEveryWayOfSavingReadsTheSame(t *testing.T) {
	for name, text := range asSaved(t) {
		// Single bytes split every character and line ending between reads.
		games, errs := readAll(iotest.OneByteReader(strings.NewReader(text)))
		if got := write(t, games...); got != annotated(t) || len(errs) > 0 {
			t.Errorf("%s: got %v and\n%s", name, errs, got)
		}
	}
}

func TestLinesAreCountedWithAnyEnding(t *testing.T) {
	for _, end := range []string{"\n", "\r\n", "\r", "\r\r\n"} {
		_, errs := readAll(strings.NewReader(strings.ReplaceAll("[Event \"\"]\n\n1. e4 {a\nb}\ne4", "\n", end)))
		if len(errs) != 1 || !strings.Contains(errs[0].Error(), "line 5,") {
			t.Errorf("%q: got %v, want a fault on line 5", end, errs)
		}
	}
}
