package render

import (
	"image"

	"github.com/go-gl/gl/v4.1-core/gl"

	"grandmastergrid/internal/draw"
)

// These mirror the sky's shader.
const skyRays, skyRings = 16, 9

// detail is how much work a world's meshes get.
type detail struct {
	form     form // of Lit meshes
	perPixel bool // Lit meshes are lit at each pixel, and not at each vertex
	shadows  bool
	lines    bool // outlines are lines, and not hulls
}

func detailOf(w *draw.World, size image.Point, tier Tier) detail {
	// With fewer pixels than this to a unit, a piece's triangles are so small that lighting their corners is enough.
	const large = 110
	view := &w.ViewProjection
	pixelsPerUnit := view.Row(1).Vec3().Len() / view.At(3, 3) * float32(size.Y) / 2
	d := detail{form: coarse, shadows: tier >= Shadowed}
	if tier == Full || tier == Resting || w.CloseUp {
		d.form = fine
	}
	d.perPixel = tier == Full && (w.CloseUp || pixelsPerUnit > large)
	d.lines = tier != Full && w.Outline*float32(size.Y) < 1.3
	return d
}

// drawWorld starts with the sky, which costs less with no depth test than it would behind the meshes.
// The opaque meshes go from front to back, so that no pixel is shaded twice.
func (r *Renderer) drawWorld(w *draw.World, to target, tier Tier) {
	if len(r.meshes) > mostMeshes {
		r.meshes.releaseFrom(0)
	}
	r.setUniforms(&w.Setting, to.size)
	if tier >= Shadowed {
		r.castShadows(w, tier)
	}
	to.bind()
	gl.Clear(gl.DEPTH_BUFFER_BIT)
	if area := w.Uncovered; !area.Empty() {
		gl.Enable(gl.SCISSOR_TEST)
		defer gl.Disable(gl.SCISSOR_TEST)
		gl.Scissor(int32(area.X), int32(to.size.Y)-int32(area.Bottom()), int32(area.W), int32(area.H))
	}
	r.drawSky(tier)
	gl.Flush() // a software rasteriser can paint that while this thread places the meshes

	gl.Enable(gl.DEPTH_TEST)
	gl.Enable(gl.CULL_FACE)
	gl.BindTexture(gl.TEXTURE_2D, r.shadows.soft.texture)
	d := detailOf(w, to.size, tier)
	r.drawMeshes(w, d, false)
	r.drawTranslucent(w, tier, d)
	gl.Disable(gl.CULL_FACE)
	gl.Disable(gl.DEPTH_TEST)
}

func (r *Renderer) drawSky(tier Tier) {
	p := quickSkyProgram
	if tier == Full || tier == Resting {
		p = skyProgram
	}
	gl.Disable(gl.MULTISAMPLE) // it has no edges
	r.drawGenerated(p, 2*(4*skyRays+1), skyRings)
	gl.Enable(gl.MULTISAMPLE)
}

func (r *Renderer) drawTranslucent(w *draw.World, tier Tier, d detail) {
	gl.Enable(gl.BLEND)
	if tier == Full {
		r.drawReflections(w)
	}
	gl.DepthMask(false)
	if tier != Full {
		drawStrips(r, contactProgram, r.contacts, w.Contacts) // at Full they are in the shadow map
	}
	if len(w.Labels) > 0 {
		r.labels.bind(w.LabelSheet)
		drawStrips(r, labelProgram, r.marks, w.Labels)
	}
	r.markList = append(r.markList[:0], w.Marks...)
	if tier >= Shadowed {
		r.markList = append(r.markList, w.Glows...)
	}
	blendFrom(gl.ONE)
	drawStrips(r, markProgram, r.marks, r.markList)
	blendFrom(gl.SRC_ALPHA)

	gl.DepthMask(true)
	gl.BindTexture(gl.TEXTURE_2D, r.shadows.soft.texture)
	r.drawMeshes(w, d, true)

	gl.DepthMask(false)
	drawStrips(r, badgeProgram, r.marks, w.Badges)
	gl.DepthMask(true)
	gl.Disable(gl.BLEND)
}

// blendFrom sets the factor of a shader's colour. The target's alpha stays as it is.
func blendFrom(factor uint32) { gl.BlendFuncSeparate(factor, gl.ONE_MINUS_SRC_ALPHA, gl.ZERO, gl.ONE) }

// labelTexture holds the last sheet of labels that was drawn.
type labelTexture struct {
	id    uint32
	sheet *image.Alpha
}

func (t *labelTexture) bind(sheet *image.Alpha) {
	if sheet != t.sheet {
		t.release()
		t.id = newTexture(sheet.Rect.Size(), gl.RED, sheet.Pix, gl.LINEAR_MIPMAP_LINEAR)
		t.sheet = sheet
		gl.GenerateMipmap(gl.TEXTURE_2D)
	}
	gl.BindTexture(gl.TEXTURE_2D, t.id)
}

func (t *labelTexture) release() {
	gl.DeleteTextures(1, &t.id)
	*t = labelTexture{}
}
