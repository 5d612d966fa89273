package render

import (
	"image"
	"image/color"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/theme"
	"grandmastergrid/models"
	"grandmastergrid/rules"
	"grandmastergrid/scene"
)

// These tests judge the pixels that the scene and the shaders give together.

var lookSize = image.Pt(820, 660)

func newScene(t theme.Theme, style models.Style, board rules.Board) *scene.Scene {
	s := scene.New(scene.Look{Theme: t, Style: style, Dots: true, ReducedMotion: true}, 54)
	size := draw.Point{float32(lookSize.X), float32(lookSize.Y)}
	s.Resize(size, draw.Rect{W: size[0], H: size[1]})
	s.Show(draw.Layout{Board: board})
	return s
}

func photograph(r *Renderer, s *scene.Scene) *image.RGBA {
	var f draw.Frame
	s.Draw(&f.World)
	return r.Image(&f, lookSize)
}

func colorOf(c color.RGBA) draw.Color {
	return draw.Hex(uint32(c.R)<<16 | uint32(c.G)<<8 | uint32(c.B))
}

// changedShare is the share of a square's pixels whose two colours have at least that contrast.
func changedShare(s *scene.Scene, sq rules.Square, before, after *image.RGBA, contrast float64) float32 {
	center := s.Locate(sq)
	width := s.Locate(sq + 1)[0] - center[0]
	height := center[1] - s.Locate(sq + 8)[1]
	var changed float32
	for y := int(center[1] - .6*height); y < int(center[1]+.6*height); y++ {
		for x := int(center[0] - .6*width); x < int(center[0]+.6*width); x++ {
			if colorOf(before.RGBAAt(x, y)).Contrast(colorOf(after.RGBAAt(x, y))) >= contrast {
				changed++
			}
		}
	}
	return changed / (width * height)
}

func TestEveryMarkStandsOutOnBothSquareColoursInEveryTheme(t *testing.T) {
	const (
		leastContrast = 3 // what WCAG asks of graphics
		leastShare    = .02
	)
	r := openRenderer(t)
	// The second picture has every mark one file on, and so on the other colour.
	squares := map[string]rules.Square{
		"hover": rules.SquareAt(1, 1), "selection": rules.SquareAt(4, 1), "move": rules.SquareAt(1, 3),
		"capture": rules.SquareAt(4, 3), "last move": rules.SquareAt(1, 5), "check": rules.SquareAt(4, 5),
	}
	for _, palette := range theme.All {
		for shift := range rules.Square(2) {
			var board rules.Board
			board[squares["selection"]+shift] = rules.Piece{Color: rules.White, Kind: rules.Queen}
			board[squares["capture"]+shift] = rules.Piece{Color: rules.Black, Kind: rules.Pawn}
			board[squares["check"]+shift] = rules.Piece{Color: rules.White, Kind: rules.King}
			s := newScene(palette, models.Classic, board)
			plain := photograph(r, s)

			marks := draw.NoHighlights()
			marks.Hover = squares["hover"] + shift
			marks.Selectable.Add(marks.Hover)
			marks.Selected = squares["selection"] + shift
			marks.Targets.Add(squares["move"] + shift)
			marks.Targets.Add(squares["capture"] + shift)
			marks.Last = rules.Move{From: 63, To: squares["last move"] + shift}
			marks.Check = squares["check"] + shift
			s.Highlight(marks)
			marked := photograph(r, s)
			for name, sq := range squares {
				if share := changedShare(s, sq+shift, plain, marked, leastContrast); share < leastShare {
					t.Errorf("%s: the %s changes only %.3f of %s clearly", palette.ID, name, share, sq+shift)
				}
			}
		}
	}
}

// meanColor averages the pixels that a piece covers between two shares of its height.
func meanColor(r *Renderer, w draw.World, piece draw.Instance, low, high float32) draw.Color {
	var top float32
	for _, v := range piece.Mesh.Vertices {
		top = max(top, v.Position[1])
	}
	// A twin that is painted only in that band finds its pixels.
	twin := *piece.Mesh
	twin.Accent = nil
	twin.Vertices = nil
	twin.Paint = nil
	for _, v := range piece.Mesh.Vertices {
		var paint mgl32.Vec3
		if v.Position[1] >= low*top && v.Position[1] <= high*top {
			paint[0] = 1
		}
		twin.Vertices = append(twin.Vertices, models.Vertex{Position: v.Position, Shade: 1})
		twin.Paint = append(twin.Paint, paint)
	}
	w.Sky = draw.Sky{}
	w.Instances = []draw.Instance{piece}
	lit := r.Image(&draw.Frame{World: w}, lookSize)
	w.Instances = []draw.Instance{{Mesh: &twin, Model: piece.Model, Material: draw.Baked, Color: white}}
	mask := r.Image(&draw.Frame{World: w}, lookSize)

	var mean draw.Color
	var count float32
	for y := range lookSize.Y {
		for x := range lookSize.X {
			if mask.RGBAAt(x, y).R > 230 {
				count++
				mean = mean.Mix(colorOf(lit.RGBAAt(x, y)), 1/count)
			}
		}
	}
	return mean
}

func TestAPawnsHeadIsLighterThanItsFootInEveryTheme(t *testing.T) {
	const leastContrast = 1.2
	r := openRenderer(t)
	for _, palette := range theme.All {
		for side := range rules.Black + 1 {
			var board rules.Board
			board[rules.SquareAt(4, 1)] = rules.Piece{Color: side, Kind: rules.Pawn}
			var shown draw.World
			newScene(palette, models.Classic, board).Draw(&shown)
			for _, in := range shown.Instances {
				if in.Mesh != models.Piece(models.Classic, rules.Pawn) {
					continue
				}
				head := meanColor(r, draw.World{Setting: shown.Setting}, in, .7, 1)
				foot := meanColor(r, draw.World{Setting: shown.Setting}, in, 0, .3)
				if head.Contrast(black) < leastContrast*foot.Contrast(black) || foot == (draw.Color{}) {
					t.Errorf("%s: the head of %s's pawn is %s, and its foot %s", palette.ID, side, head, foot)
				}
			}
		}
	}
}
