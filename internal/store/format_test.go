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
	s.Theme = "classic"
	s.LightSquare = "#f4e4c1"
	s.DarkSquare = "#8a6f4d"
	s.Highlight = "#40c8ff"
	s.Pieces = "modern"
	s.View = "top"
	s.Coordinates = false
	s.Dots = false
	s.TurnCamera = false
	s.AutoQueen = true
	s.Premoves = true
	s.ReducedMotion = true
	s.Speech = true
	s.Fullscreen = true
	s.Music = 15
	s.Effects = 100
	s.Scale = 150
	s.Width, s.Height = 720, 1280
	s.EnginePath = `C:\Engines\my engine.exe`
	s.Mode = "hotseat"
	s.Color = "random"
	s.Engine = "other"
	s.Level = 7
	s.Depth = 3
	s.EngineDepth = 15
	s.EngineElo = 1500
	s.Clock = "5+3"
	s.Name = "Zoë O'Neil"
	s.SecondName = `Müller "#2"`
	s.Wins = [10]int{3, 2, 1}
	s.Draws[3] = 4
	s.Losses[9] = 9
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
			file, err := as.NewEncoder().Bytes([]byte(strings.ReplaceAll(fixture, "\n", ending)))
			if err != nil {
				t.Fatal(err)
			}
			got, bad := decode(file, Defaults())
			same(t, name, got, inFixture())
			if len(bad) > 0 {
				t.Errorf("%s with %q: refused %q", name, ending, bad)
			}
		}
	}
}

func TestASettingMayBeTypedLoosely(t *testing.T) {
	for key, lines := range map[string][]string{
		"theme":       {"theme = 'CLASSIC'", `THEME=" Classic "  # mine`, "\u00a0theme =\u00a0classic # mine", "theme = “classic”", "theme = ‘Classic’"},
		"pieces":      {"pieces = 'Modern'"},
		"view":        {"view = TOP"},
		"mode":        {"mode = 'HotSeat'"},
		"color":       {"color = 'Random '"},
		"engine":      {"engine = 'Other'"},
		"auto_queen":  {"auto_queen = TRUE", "Auto Queen = True", "auto-queen = 'true'"},
		"level":       {"level = '7'", `level = " 7 "`},
		"clock":       {"clock = 5+3"},
		"highlight":   {"highlight = #40c8ff"},
		"name":        {"name = Zoë O'Neil", "name = “Zoë O'Neil”"},
		"engine_path": {`engine_path = "C:\Engines\my engine.exe"`, `engine_path = C:\Engines\my engine.exe`, `engine_path = ' C:\Engines\my engine.exe '`},
	} {
		for _, line := range lines {
			got, bad := decode([]byte(edited(fixture, key, line)+" \t\n"), Defaults())
			same(t, line, got, inFixture())
			if len(bad) > 0 {
				t.Errorf("refused %q", bad)
			}
		}
	}
	got, _ := decode([]byte(`engine_path = "C:\new\tools"`+"\nvariant = 'LEAGUE'"), Defaults())
	if got.EnginePath != `C:\new\tools` || got.Variant != "league" {
		t.Errorf("got %+v", got)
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
		same(t, c.line, got, want)
		if len(bad) != 1 {
			t.Errorf("%q: refused %q", c.line, bad)
		}
	}
}

func TestMergedColoursStayLegible(t *testing.T) {
	before := Defaults()
	theirs, ours := before, before
	theirs.LightSquare = "#c8c8c8"
	ours.DarkSquare = "#b4b4b4"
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
		palette := s.Palette()
		if !s.valid() || palette.Legible() != nil {
			t.Fatalf("unusable: %+v", s)
		}
		named := s
		named.Name = string([]rune(name))
		if named.valid() {
			same(t, "named", merge(s, s, named), named)
			s = named
		}
		again, bad := decode([]byte(encode(s)), Defaults())
		same(t, "read again", again, s)
		if len(bad) > 0 {
			t.Fatalf("refused its own %q", bad)
		}
	})
}

func TestPremovesAreOnUnlessTheFileSaysOtherwise(t *testing.T) {
	stored, _ := decode([]byte(edited(fixture, "premoves", "premoves = false")), Defaults())
	if !Defaults().Premoves || stored.Premoves {
		t.Errorf("a new player has %v, and one who had them off %v", Defaults().Premoves, stored.Premoves)
	}
}
