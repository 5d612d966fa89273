package render

import (
	"image"
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"

	"grandmastergrid/internal/draw"
)

// pictureUnit is the texture unit of the sheet of pictures. Every other texture uses unit 0.
const pictureUnit = 1

// drawQuads draws the interface over a target, in one call.
func (r *Renderer) drawQuads(f *draw.Frame, to target) {
	if len(f.Quads) == 0 {
		return
	}
	to.bind()
	r.setUniforms(&f.World.Setting, to.size)
	if f.Atlas != nil {
		r.bindAtlas(f.Atlas)
	}
	gl.Enable(gl.BLEND)
	defer gl.Disable(gl.BLEND)
	if len(f.Pictures) == 0 {
		drawStrips(r, quadProgram, r.quads, f.Quads)
		return
	}

	r.quadList = append(r.quadList[:0], f.Quads...)
	for i := range r.quadList {
		q := &r.quadList[i]
		if q.Picture > 0 {
			box := r.pictures.textureBox(f.Pictures[int(q.Picture)-1])
			q.Right = draw.Color{R: box.X, G: box.Y, B: box.W, A: box.H} // where the shader looks for it
		}
	}
	gl.ActiveTexture(gl.TEXTURE0 + pictureUnit)
	gl.BindTexture(gl.TEXTURE_2D, r.pictures.texture)
	gl.ActiveTexture(gl.TEXTURE0)
	drawStrips(r, pictureQuadProgram, r.quads, r.quadList)
}

// bindAtlas uploads the rows of glyphs that have changed.
func (r *Renderer) bindAtlas(atlas *draw.Atlas) {
	sheet := atlas.Image
	if r.atlas == 0 {
		r.atlas = newTexture(sheet.Rect.Size(), gl.RED, nil, gl.NEAREST)
	}
	gl.BindTexture(gl.TEXTURE_2D, r.atlas)
	rows := atlas.Dirty
	if rows.Empty() {
		return
	}
	gl.TexSubImage2D(gl.TEXTURE_2D, 0, 0, int32(rows.Min.Y), int32(sheet.Stride), int32(rows.Dy()),
		gl.RED, gl.UNSIGNED_BYTE, unsafe.Pointer(&sheet.Pix[rows.Min.Y*sheet.Stride]))
	atlas.Dirty = image.Rectangle{}
}
