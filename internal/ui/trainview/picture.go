package trainview

import (
	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/rules"
)

type picture struct {
	piece rules.Piece
	icon  []byte
}

var pictures = map[string]picture{
	"pawn":   {piece: rules.Piece{Kind: rules.Pawn}},
	"knight": {piece: rules.Piece{Kind: rules.Knight}},
	"bishop": {piece: rules.Piece{Kind: rules.Bishop}},
	"rook":   {piece: rules.Piece{Kind: rules.Rook}},
	"queen":  {piece: rules.Piece{Kind: rules.Queen}},
	"king":   {piece: rules.Piece{Kind: rules.King}},

	"capture":   {rules.Piece{Color: rules.Black, Kind: rules.Knight}, icons.NavigationClose},
	"values":    {rules.Piece{Kind: rules.Queen}, icons.AVEqualizer},
	"defend":    {rules.Piece{Kind: rules.Rook}, icons.HardwareSecurity},
	"check":     {rules.Piece{Color: rules.Black, Kind: rules.King}, icons.ImageFlashOn},
	"escape":    {rules.Piece{Kind: rules.King}, icons.MapsDirectionsRun},
	"mate":      {rules.Piece{Color: rules.Black, Kind: rules.King}, icons.ContentFlag},
	"castling":  {rules.Piece{Kind: rules.King}, icons.ActionSwapHoriz},
	"powers":    {rules.Piece{Kind: rules.Pawn}, icons.NavigationArrowUpward},
	"stalemate": {rules.Piece{Color: rules.Black, Kind: rules.King}, icons.EditorDragHandle},
	"tactics":   {rules.Piece{Kind: rules.Knight}, icons.CommunicationCallSplit},
	"opening":   {rules.Piece{Kind: rules.Pawn}, icons.AVPlayArrow},
}

// Picture returns the piece and the icon that a chapter's picture is made of. Either may be missing, and
// both are for a picture that is a variant's own.
func Picture(name string) (rules.Piece, []byte) { return pictures[name].piece, pictures[name].icon }
