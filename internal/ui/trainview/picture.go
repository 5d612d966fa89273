package trainview

import (
	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/ruleset"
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

	"capture":   {rules.Piece{Color: rules.Black, Kind: rules.Knight}, icons.MapsMyLocation},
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

// Medallion paints a picture on a disc: an emblem, unless that is nil; or a piece, with any icon as its
// badge; or else the icon alone.
func Medallion(env *ui.Env, r draw.Rect, piece rules.Piece, icon []byte, emblem ruleset.Emblem) {
	const figureShare = .7
	c := env.Widgets
	t := &c.Theme
	switch {
	case emblem != nil:
		emblem(env, r)
		return
	case piece.Kind == rules.NoKind:
		c.Fill(r, r.H/2, t.Action)
		c.Icon(r, icon, r.H*.56, t.Text)
		return
	}
	c.Fill(r, r.H/2, [...]draw.Color{rules.White: t.Action, rules.Black: t.Light}[piece.Color])
	figure := env.Figure(piece)
	figure.Edge = t.Panel
	c.Figure(r, figure, r.H*figureShare)
	if icon != nil {
		side := max(24, r.H*.38)
		badge := draw.Rect{X: r.Right() - side*.7, Y: r.Bottom() - side, W: side, H: side}
		c.Fill(badge.Inset(-2, -2), side, t.Panel)
		c.Fill(badge, side, c.Gold())
		c.Icon(badge, icon, side*.7, t.Panel)
	}
}
