package models

import (
	"sync"

	"grandmastergrid/models/internal/classic"
	"grandmastergrid/models/internal/minimalist"
	"grandmastergrid/models/internal/modern"
	"grandmastergrid/models/internal/solid"
	"grandmastergrid/rules"
)

// Style is a design of chess set.
type Style uint8

// The styles.
const (
	Classic    Style = iota // turned Staunton
	Modern                  // faceted, like cut crystal
	Minimalist              // low geometric solids
)

type set map[rules.Kind]func() *Mesh

var sets = newSets()

func newSets() map[Style]set {
	return map[Style]set{
		Classic:    newPieces(classic.Pawn, classic.Knight, classic.Bishop, classic.Rook, classic.Queen, classic.King),
		Modern:     newPieces(modern.Pawn, modern.Knight, modern.Bishop, modern.Rook, modern.Queen, modern.King),
		Minimalist: newPieces(minimalist.Pawn, minimalist.Knight, minimalist.Bishop, minimalist.Rook, minimalist.Queen, minimalist.King),
	}
}

// Piece returns the mesh of a piece: closed shells that stand on y = 0, centred
// on the origin, a knight facing +X. It is built on first use and then shared, so
// callers must not modify it. An unknown style is drawn as Classic, and an unknown
// kind has an empty mesh. Piece is safe for concurrent use.
func Piece(style Style, kind rules.Kind) *Mesh {
	pieces, ok := sets[style]
	if !ok {
		pieces = sets[Classic]
	}
	if mesh, ok := pieces[kind]; ok {
		return mesh()
	}
	return &Mesh{}
}

func newSet(pawn, knight, bishop, rook, queen, king func() solid.Solid) set {
	return set{
		rules.Pawn: once(pawn), rules.Knight: once(knight), rules.Bishop: once(bishop),
		rules.Rook: once(rook), rules.Queen: once(queen), rules.King: once(king),
	}
}

// newPieces is newSet with each piece darkened towards its foot.
func newPieces(pawn, knight, bishop, rook, queen, king func() solid.Solid) set {
	const footShade = 0.72
	graded := func(model func() solid.Solid) func() solid.Solid {
		return func() solid.Solid { return model().Graded(footShade) }
	}
	return newSet(graded(pawn), graded(knight), graded(bishop), graded(rook), graded(queen), graded(king))
}

// once returns a function that builds the model's mesh on its first call, and then shares it.
func once(model func() solid.Solid) func() *Mesh {
	return sync.OnceValue(func() *Mesh {
		vertices, indices := model().Index()
		mesh := &Mesh{Indices: indices}
		for _, v := range vertices {
			mesh.Vertices = append(mesh.Vertices, Vertex{v.Position, v.Normal, v.Shade})
			mesh.Accent = append(mesh.Accent, v.Accent)
		}
		return mesh
	})
}
