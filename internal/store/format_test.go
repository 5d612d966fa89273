package store

import (
	_ "embed"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// The fixture must open in every later release.
//
//go:embed testdata/version-1.toml
var fixture string

// inFixture starts from the defaults, which is what a setting newer than the fixture gets.
func inFixture() Settings {
	s := Defaults()
	s.Theme, s.LightSquare, s.DarkSquare, s.Highlight, s.Pieces, s.View = "classic", "#f4e4c1", "#8a6f4d", "#40c8ff", "modern", "top"
	s.Coordinates, s.Dots, s.TurnCamera = false, false, false
	s.AutoQueen, s.Premoves, s.ReducedMotion, s.Speech, s.Fullscreen = true, true, true, true, true
	s.Music, s.Effects, s.Scale, s.Width, s.Height, s.EnginePath = 15, 100, 150, 720, 1280, `C:\Engines\my engine.exe`
	s.Mode, s.Color, s.Engine, s.Level, s.Depth, s.EngineDepth, s.EngineElo = "hotseat", "random", "other", 7, 3, 15, 1500
	s.Clock, s.Name, s.SecondName = "5+3", "Zoë O'Neil", `Müller "#2"`
	s.Wins, s.Draws[3], s.Losses[9] = [10]int{3, 2, 1}, 4, 9
	return s
}

// edited replaces the line of one key.
func edited(text, key, line string) string {
	return regexp.MustCompile(`(?m)^`+key+` = .*$`).ReplaceAllLiteralString(text, line)
}

func same(t *testing.T, what string, got, want Settings) {
	t.Helper()
	if got != want {
		t.Errorf("%s:\n got %+v\nwant %+v", what, got, want)
	}
}

func TestVersion1OpensHoweverItWasSaved(t *testing.T) {
	for name, as := range map[string]encoding.Encoding{
		"UTF-8": unicode.UTF8, "UTF-8 with a mark": unicode.UTF8BOM, "Windows-1252": charmap.Windows1252,
		"UTF-16LE": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "UTF-16BE": unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		for _, ending := range []string{"\n", "\r\n", "\r"} {
			file, _ := as.NewEncoder().Bytes([]byte(strings.ReplaceAll(fixture, "\n", ending)))
			got, bad := decode(file, Defaults())
			if same(t, name, got, inFixture()); len(bad) > 0 {
				t.Errorf("%s with %q: refused %q", name, ending, bad)
			}
		}
	}
}

func TestOneBadValueKeepsTheOthers(t *testing.T) {
	d := Defaults()
	level := func(s *Settings) { s.Level = d.Level }
	for _, c := range []struct {
		key, line string
		reset     func(*Settings)
	}{
		{"level", "level = 11", level},
		{"level", "level = 'seven'", level},
		{"level", "level = 7.5", level},
		{"level", "level = [", level},
		{"level", "level = '''", level},
		{"level", "level 7", level},
		{"level", "strength = 7", level},
		{"level", "[level]", level},
		{"level", "\x00\x00\x00", level},
		{"version", "version = 0", func(*Settings) {}},
		{"name", "name = 'Zoë", func(s *Settings) { s.Name = "" }},
		{"name", "name = '" + strings.Repeat("é", MaxName+1) + "'", func(s *Settings) { s.Name = "" }},
		{"clock", "clock = 'fast'", func(s *Settings) { s.Clock = d.Clock }},
		{"speech", "speech = 1", func(s *Settings) { s.Speech = false }},
		{"draws", "draws = [1, -1]", func(s *Settings) { s.Draws = d.Draws }},
		{"draws", "draws = [1, 2", func(s *Settings) { s.Draws = d.Draws }},
		{"highlight", "highlight = 'blue'", func(s *Settings) { s.Highlight = "" }},
		{"highlight", "highlight = '#f4e4c1'", func(s *Settings) { s.Highlight = "" }},
		{"dark_square", "dark_square = '#101010'", func(s *Settings) { s.DarkSquare = "" }},
		{"light_square", "light_square = '#8a6f4d'", func(s *Settings) { s.LightSquare = "" }},
	} {
		file := edited(fixture, "wins", "wins = [ # a = b]\n  3, 2,\n  1,\n]")
		got, bad := decode([]byte(edited(file, c.key, c.line)), d)
		want := inFixture()
		c.reset(&want)
		if same(t, c.line, got, want); len(bad) != 1 {
			t.Errorf("%q: refused %q", c.line, bad)
		}
	}
}

func TestMergedColoursStayLegible(t *testing.T) {
	before := Defaults()
	theirs, ours := before, before
	theirs.LightSquare, ours.DarkSquare = "#c8c8c8", "#b4b4b4"
	if !theirs.keepLegible() || !ours.keepLegible() {
		t.Fatal("each should be legible alone")
	}
	same(t, "merged", merge(theirs, before, ours), ours)
}

// Any file gives usable settings that survive a round trip, and so does any name.
func FuzzDecode(f *testing.F) {
	f.Add([]byte(fixture), "two\nlines = 1")
	f.Add([]byte("wins = [\n1,\n]\nlevel = {a = 1}\n[[x]]\ndark_square = '000000'"), "'''\\\"\x7f")
	f.Fuzz(func(t *testing.T, file []byte, name string) {
		s, _ := decode(file, Defaults())
		if palette := s.Palette(); !s.valid() || palette.Legible() != nil {
			t.Fatalf("unusable: %+v", s)
		}
		named := s
		named.Name = string([]rune(name))
		if merged := merge(s, s, named); named.valid() {
			same(t, "named", merged, named)
			s = named
		}
		again, bad := decode([]byte(encode(s)), Defaults())
		if same(t, "read again", again, s); len(bad) > 0 {
			t.Fatalf("refused its own %q", bad)
		}
	})
}
