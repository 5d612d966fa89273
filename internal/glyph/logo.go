package glyph

import (
	"image"
	"image/color"
	imagedraw "image/draw"
	"math"

	"grandmastergrid/models"
	"grandmastergrid/rules"
)

// Logo returns the game's icon: a cream knight on a rounded teal tile.
func Logo(size int) *image.NRGBA {
	logo := image.NewNRGBA(image.Rect(0, 0, size, size))
	half := float64(size) / 2
	radius := float64(size) / 5
	for y := range size {
		for x := range size {
			dx := math.Abs(float64(x)+.5-half) - half + radius
			dy := math.Abs(float64(y)+.5-half) - half + radius
			cover := max(0, min(radius+.5-math.Hypot(max(dx, 0), max(dy, 0)), 1))
			light := 1 - .45*float64(y)/float64(size)
			logo.SetNRGBA(x, y, color.NRGBA{uint8(0x3f * light), uint8(0x9a * light), uint8(0x98 * light), uint8(255 * cover)})
		}
	}
	place := logo.Rect.Inset(size / 12).Sub(image.Pt(0, size/20))
	knight := image.NewAlpha(image.Rectangle{Max: place.Size()})
	silhouette(knight, models.Piece(models.Classic, rules.Knight))
	imagedraw.DrawMask(logo, place, image.NewUniform(color.NRGBA{0xf7, 0xf2, 0xe2, 255}), image.Point{}, knight, image.Point{}, imagedraw.Over)
	return logo
}
