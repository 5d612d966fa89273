package library

import "grandmastergrid/rules/pgn"

// An analysis has this tag, in which a game that was played says how.
const (
	modeTag      = "GridMode"
	analysisMode = "analysis"
)

// IsAnalysis reports whether a game's moves were entered on the analysis board.
func IsAnalysis(tags pgn.Tags) bool { return tags.Get(modeTag) == analysisMode }

// MarkAsAnalysis makes IsAnalysis true.
func MarkAsAnalysis(tags *pgn.Tags) { tags.Set(modeTag, analysisMode) }
