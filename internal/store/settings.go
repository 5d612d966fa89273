// Package store keeps the player's settings in a versioned TOML file.
package store

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"grandmastergrid/internal/analysis"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/engine/opponent"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/rival"
	"grandmastergrid/internal/theme"
	"grandmastergrid/internal/timecontrol"
	"grandmastergrid/internal/variant"
)

// The values that some settings can take, the default first.
var (
	PieceStyles    = []string{"classic", "modern", "minimalist"} // in the order of models.Style
	Views          = []string{"player", "low", "top"}
	AmbientMotions = []string{"auto", "on", "off"}
	Colors         = []string{"white", "black", "random"}
	Modes          = []play.Mode{play.Computer, play.Hotseat}
	Engines        = []play.Engine{play.BuiltIn, play.Stockfish, play.Other}
)

// Limits of the numeric settings.
const (
	MaxDepth = play.MaxDepth
	MinScale = 100
	MaxScale = 200
	MaxName  = 40 // letters
)

// Settings is all that is remembered apart from games. The file is flat, one setting a line.
type Settings struct {
	Version int `toml:"version"`

	Theme       string `toml:"theme"`
	LightSquare string `toml:"light_square"` // "#rrggbb", or empty for the theme's
	DarkSquare  string `toml:"dark_square"`
	Highlight   string `toml:"highlight"`
	Pieces      string `toml:"pieces"`
	View        string `toml:"view"`

	AmbientMotion string   `toml:"ambient_motion"`
	Battles       Captures `toml:"battles"` // Highlights or Always; see Captures

	Coordinates   bool `toml:"coordinates"`
	Dots          bool `toml:"legal_move_dots"`
	Cinematic     bool `toml:"cinematic_captures"`
	AutoQueen     bool `toml:"auto_queen"`
	Premoves      bool `toml:"premoves"`
	Remarks       bool `toml:"rival_remarks"`
	Emotes        bool `toml:"friend_emotes"`
	TurnCamera    bool `toml:"turn_camera"`
	ReducedMotion bool `toml:"reduced_motion"`
	Speech        bool `toml:"speech"`
	Fullscreen    bool `toml:"fullscreen"`

	Music      int    `toml:"music_volume"` // percent, like the next two
	Effects    int    `toml:"effects_volume"`
	Scale      int    `toml:"interface_scale"`
	Width      int    `toml:"window_width"` // at a display scale of 1
	Height     int    `toml:"window_height"`
	EnginePath string `toml:"engine_path"`

	Server      string `toml:"server"`       // for feedback and online games; empty for none
	HostAddress string `toml:"host_address"` // where a hosted game listens

	Tips
	Choices
	Analysis
	// Releases without profiles kept the record here. It is only read, to be migrated.
	Wins   [play.Levels]int `toml:"wins"` // by level
	Draws  [play.Levels]int `toml:"draws"`
	Losses [play.Levels]int `toml:"losses"`
}

// Tips is which of a first game's tips are still to be shown. Only a player who has no settings file starts with any.
type Tips struct {
	MoveTip  bool `toml:"move_tip"`
	OrbitTip bool `toml:"orbit_tip"`
	ZoomTip  bool `toml:"zoom_tip"`
}

// Choices is what was last picked on the new-game card.
type Choices struct {
	Variant     variant.Name `toml:"variant"`
	Mode        play.Mode    `toml:"mode"`
	Color       string       `toml:"color"`
	Rival       rival.ID     `toml:"rival"` // replaces the engine, the level and the depth unless empty
	Engine      play.Engine  `toml:"engine"`
	Level       int          `toml:"level"`
	LeagueLevel int          `toml:"league_level"`
	Depth       int          `toml:"depth"` // replaces the level unless 0
	EngineDepth int          `toml:"engine_depth"`
	EngineElo   int          `toml:"engine_elo"` // 0 for no limit
	Clock       string       `toml:"clock"`
	Name        string       `toml:"name"`
	SecondName  string       `toml:"second_name"`
}

// Analysis is what was last chosen for the engine on the analysis board.
type Analysis struct {
	AnalysisOn     bool        `toml:"analysis_on"`
	AnalysisLines  int         `toml:"analysis_lines"`
	AnalysisEngine play.Engine `toml:"analysis_engine"` // empty for the one last chosen as an opponent
}

// Defaults returns the settings that a file starts from.
func Defaults() Settings {
	return Settings{
		Version: version,
		Theme:   theme.All[0].ID, Pieces: PieceStyles[0], View: Views[0], AmbientMotion: AmbientMotions[0],
		Coordinates: true, Dots: true, Premoves: true, Remarks: true, Emotes: true, TurnCamera: true, Cinematic: true, Battles: Highlights,
		Music: 70, Effects: 80, Scale: 100, Width: 1280, Height: 720, HostAddress: ":0",
		Choices:  Choices{Variant: variant.Standard, Mode: Modes[0], Color: Colors[0], Engine: Engines[0], Level: 4, LeagueLevel: 4, EngineDepth: 10, Clock: "none"},
		Analysis: Analysis{AnalysisOn: true, AnalysisLines: 3},
	}
}

// Palette returns the theme with the player's own colours in it.
func (s *Settings) Palette() theme.Theme {
	t, _ := theme.Named(s.Theme)
	own := func(text string, into *draw.Color) {
		if c, ok := draw.ParseColor(text); ok {
			*into = c
		}
	}
	own(s.LightSquare, &t.Light)
	own(s.DarkSquare, &t.Dark)
	own(s.Highlight, &t.Highlight)
	return t
}

// valid checks each value on its own.
func (s *Settings) valid() bool {
	_, themed := theme.Named(s.Theme)
	_, clockErr := timecontrol.Parse(s.Clock)
	return themed && clockErr == nil && s.Version >= 1 &&
		isColor(s.LightSquare) && isColor(s.DarkSquare) && isColor(s.Highlight) &&
		slices.Contains(PieceStyles, s.Pieces) && slices.Contains(Views, s.View) && slices.Contains(Colors, s.Color) &&
		slices.Contains(AmbientMotions, s.AmbientMotion) && (s.Battles == Highlights || s.Battles == Always) &&
		slices.Contains(Modes, s.Mode) && slices.Contains(Engines, s.Engine) && slices.Contains(variant.Names, s.Variant) &&
		within(s.Music, 0, 100) && within(s.Effects, 0, 100) && within(s.Scale, MinScale, MaxScale) &&
		within(s.Width, 1, 16384) && within(s.Height, 1, 16384) &&
		within(s.Level, 1, play.Levels) && within(s.LeagueLevel, 1, play.Levels) && within(s.Depth, 0, MaxDepth) && within(s.EngineDepth, 1, MaxDepth) &&
		within(s.AnalysisLines, 1, analysis.MostLines) && (s.AnalysisEngine == "" || slices.Contains(Engines, s.AnalysisEngine)) &&
		(s.Rival == "" || rival.ByID(s.Rival) != nil) &&
		(s.EngineElo == 0 || within(s.EngineElo, opponent.MinElo, opponent.MaxElo)) &&
		max(utf8.RuneCountInString(s.Name), utf8.RuneCountInString(s.SecondName)) <= MaxName &&
		!strings.ContainsFunc(s.EnginePath, unicode.IsControl) && // as "C:\new" has, in double quotes
		min(slices.Min(s.Wins[:]), slices.Min(s.Draws[:]), slices.Min(s.Losses[:])) >= 0
}

func within(v, low, high int) bool { return v >= low && v <= high }

func isColor(text string) bool {
	_, ok := draw.ParseColor(text)
	return ok || text == ""
}
