package scene

import (
	"cmp"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/theme"
	"grandmastergrid/models"
	"grandmastergrid/rules"
	"grandmastergrid/scene/internal/geom"
)

// The default window, its stage beside the panel, and the default view's pitch.
const (
	windowWidth, windowHeight = 1280, 720
	playingPitch              = 54
)

var landscapeStage = draw.Rect{X: 8, Y: 8, W: 928, H: 704}

// overlaps counts the pixels of pieces as a scene's camera shows them.
type overlaps struct {
	scene  *Scene
	pixels map[placedPiece][]int
	stamps []int // for each pixel, the last count that touched it
	count  int
}

type placedPiece struct {
	kind   rules.Kind
	square rules.Square
}

func newOverlaps(look Look, side rules.Color) *overlaps {
	look.ReducedMotion = true
	s := New(look, playingPitch)
	s.Resize(draw.Point{windowWidth, windowHeight}, landscapeStage)
	s.Face(side, playingPitch)
	return &overlaps{scene: s, pixels: map[placedPiece][]int{}, stamps: make([]int, windowWidth*windowHeight)}
}

// pixelsOf draws a piece alone, and rasterises it from the display list.
func (o *overlaps) pixelsOf(p placedPiece) []int {
	if pixels, known := o.pixels[p]; known {
		return pixels
	}
	var layout draw.Layout
	layout.Board[p.square] = rules.Piece{Kind: p.kind}
	o.scene.Show(layout)
	var w draw.World
	o.scene.Draw(&w)
	piece := w.Instances[slices.IndexFunc(w.Instances, func(in draw.Instance) bool { return in.Material == draw.Lit })]

	o.count++
	var pixels []int
	eachPixel(&piece, w.ViewProjection, func(pixel int) {
		if o.stamps[pixel] != o.count {
			o.stamps[pixel] = o.count
			pixels = append(pixels, pixel)
		}
	})
	o.pixels[p] = pixels
	return pixels
}

func eachPixel(in *draw.Instance, viewProjection mgl32.Mat4, visit func(pixel int)) {
	points := make([]draw.Point, len(in.Mesh.Vertices))
	for i, v := range in.Mesh.Vertices {
		clip := mgl32.TransformCoordinate(in.Point(v.Position), viewProjection)
		points[i] = draw.Point{(clip[0] + 1) / 2 * windowWidth, (clip[1] + 1) / 2 * windowHeight}
	}
	left := func(a, b draw.Point, x, y int) bool {
		return (b[0]-a[0])*(float32(y)-a[1]) >= (b[1]-a[1])*(float32(x)-a[0])
	}
	for corners := range slices.Chunk(in.Mesh.Indices, 3) {
		a, b, c := points[corners[0]], points[corners[1]], points[corners[2]]
		for y := int(min(a[1], b[1], c[1])) + 1; y <= int(max(a[1], b[1], c[1])); y++ {
			for x := int(min(a[0], b[0], c[0])) + 1; x <= int(max(a[0], b[0], c[0])); x++ {
				if left(a, b, x, y) && left(b, c, x, y) && left(c, a, x, y) {
					visit(y*windowWidth + x)
				}
			}
		}
	}
}

// worst returns the piece with the largest share of its pixels behind others, and that share. Each piece
// keeps within its square, so the one on the nearer square is in front.
func (o *overlaps) worst(pieces []placedPiece) (worst placedPiece, most float64) {
	eye := o.scene.camera.Lens.Eye()
	distance := func(p placedPiece) float32 { return geom.Center(p.square).Sub(eye).Len() }
	slices.SortFunc(pieces, func(a, b placedPiece) int { return cmp.Compare(distance(a), distance(b)) })
	for _, p := range pieces {
		o.pixelsOf(p)
	}
	o.count++
	for _, p := range pieces {
		hidden := 0
		for _, pixel := range o.pixels[p] {
			if o.stamps[pixel] == o.count {
				hidden++
			}
			o.stamps[pixel] = o.count
		}
		share := float64(hidden) / float64(len(o.pixels[p]))
		if share >= most {
			worst = p
			most = share
		}
	}
	return worst, most
}

// crowdedPositions is the start, and king, queen, bishop and pawn in every order on every four adjacent
// squares of an edge file and a middle one.
func crowdedPositions() [][]placedPiece {
	var start []placedPiece
	for sq, piece := range rules.Start().Board() {
		if piece.Kind != rules.NoKind {
			start = append(start, placedPiece{piece.Kind, rules.Square(sq)})
		}
	}
	positions := [][]placedPiece{start}
	for _, order := range permutations([]rules.Kind{rules.King, rules.Queen, rules.Bishop, rules.Pawn}) {
		for _, file := range []int{0, 4} {
			for firstRank := range 5 {
				var line []placedPiece
				for i, kind := range order {
					line = append(line, placedPiece{kind, rules.SquareAt(file, firstRank+i)})
				}
				positions = append(positions, line)
			}
		}
	}
	return positions
}

func permutations(kinds []rules.Kind) [][]rules.Kind {
	if len(kinds) == 1 {
		return [][]rules.Kind{kinds}
	}
	var all [][]rules.Kind
	for i, last := range kinds {
		for _, others := range permutations(slices.Concat(kinds[:i], kinds[i+1:])) {
			all = append(all, append(slices.Clone(others), last))
		}
	}
	return all
}

func TestNoPieceIsMoreThanAQuarterHidden(t *testing.T) {
	limits := []float64{models.Classic: .25, models.Modern: .25, models.Minimalist: 0}
	// The bare board is seen from nearer than one on an island.
	for _, place := range []string{"garden", "plain"} {
		colors, _ := theme.ByPlace(place)
		for style, limit := range limits {
			var most float64
			for _, side := range []rules.Color{rules.White, rules.Black} {
				o := newOverlaps(Look{Theme: colors, Style: models.Style(style)}, side)
				for _, pieces := range crowdedPositions() {
					p, share := o.worst(pieces)
					if share > limit {
						t.Fatalf("%s, style %d, for %v: %.1f%% of %v is hidden among %v", place, style, side, 100*share, p, pieces)
					}
					most = max(most, share)
				}
			}
			t.Logf("%s, style %d: at most %.1f%% hidden", place, style, 100*most)
		}
	}
}
