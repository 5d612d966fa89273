package render

import (
	"image"
	"slices"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/draw"
)

const shadowSide = 512

// These mirror the backdrop's and the shadow's shaders. The shadow map sees the pieces from below.
const backdropRays, backdropRings = 16, 9

var underLight = mgl32.Vec4{.6, -1, 0, 0}

// uniforms mirrors the View block of the shaders.
type uniforms struct {
	viewProjection     mgl32.Mat4
	eye, key, fill     mgl32.Vec4
	lamp               draw.Color
	viewport           mgl32.Vec4
	inner, outer       draw.Color
	burst              mgl32.Vec4
	frame, inlay, seam draw.Color
}

func (r *Renderer) setUniforms(s *draw.Setting, size image.Point, tier Tier) {
	w, h := float32(size.X), float32(size.Y)
	lamp := s.Lamp
	if lamp.A = s.Shadow; tier == Fast {
		lamp.A = 0
	}
	r.uniforms = append(r.uniforms[:0], uniforms{
		viewProjection: s.ViewProjection,
		eye:            s.Eye.Vec4(1), key: s.Key.Vec4(0), fill: s.Fill.Vec4(0), lamp: lamp,
		viewport: mgl32.Vec4{w, h, max(s.Outline*h, .9), 0},
		inner:    s.Inner, outer: s.Outer,
		burst: mgl32.Vec4{s.Burst[0] * w, (1 - s.Burst[1]) * h, s.RayAngle, 0},
		frame: s.Frame, inlay: s.Inlay, seam: s.Seam,
	})
	upload(gl.UNIFORM_BUFFER, r.view, r.uniforms, gl.STREAM_DRAW)
	gl.BindBufferBase(gl.UNIFORM_BUFFER, 0, r.view)
}

// drawWorld goes from front to back through the opaque things, so that no pixel is shaded twice.
func (r *Renderer) drawWorld(w *draw.World, to target, tier Tier) {
	if tier != Fast {
		r.castShadows(w.Instances, tier)
	}
	to.bind()
	gl.Clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT)
	gl.Enable(gl.DEPTH_TEST)
	gl.Enable(gl.CULL_FACE)
	piece, backdrop, eye := r.programs.quickPiece, r.programs.quickBackdrop, w.Eye.Vec4(1)
	if tier == Full {
		piece, backdrop = r.programs.piece, r.programs.backdrop
	}
	r.instanced(pass{piece, eye, true, opaque}, w.Instances)

	gl.BindTexture(gl.TEXTURE_2D, r.soft.texture)
	r.colors = append(r.colors[:0], w.Squares[:]...)
	strips(r, r.programs.square, r.squares, r.colors)
	slab := [1]draw.Instance{{Mesh: w.Slab, Model: mgl32.Ident4()}}
	r.instanced(pass{r.programs.slab, eye, false, everything}, slab[:])
	gl.DepthMask(false)
	r.generated(backdrop, 2*(4*backdropRays+1), backdropRings)

	gl.Enable(gl.BLEND)
	r.bindLabels(w.Labels)
	strips(r, r.programs.mark, r.marks, w.Marks)
	gl.DepthMask(true)
	r.instanced(pass{piece, eye, true, translucent}, w.Instances)
	gl.Disable(gl.BLEND)
	gl.Disable(gl.CULL_FACE)
	gl.Disable(gl.DEPTH_TEST)
}

func everything(*draw.Instance) bool     { return true }
func opaque(in *draw.Instance) bool      { return in.Color.A >= 1 }
func translucent(in *draw.Instance) bool { return in.Color.A < 1 }

// castShadows brings the shadow map up to date. The light is fixed to the board and the map lies in
// its plane, so the camera can move without touching it.
func (r *Renderer) castShadows(instances []draw.Instance, tier Tier) {
	r.scratch = r.scratch[:0]
	for _, in := range instances {
		if tier == Full || !in.Moving {
			r.scratch = append(r.scratch, draw.Instance{Mesh: in.Mesh, Model: in.Model, Color: draw.Color{A: 1}})
		}
	}
	if slices.Equal(r.scratch, r.casters) {
		return
	}
	r.casters, r.scratch = r.scratch, r.casters

	r.sharp.bind()
	gl.Clear(gl.COLOR_BUFFER_BIT)
	gl.Enable(gl.BLEND)
	gl.Enable(gl.CULL_FACE)
	gl.BlendEquation(gl.MAX)
	r.instanced(pass{r.programs.shadow, underLight, false, everything}, r.casters)
	gl.BlendEquation(gl.FUNC_ADD)
	gl.Disable(gl.CULL_FACE)
	gl.Disable(gl.BLEND)

	r.soft.bind()
	gl.BindTexture(gl.TEXTURE_2D, r.sharp.texture)
	r.generated(r.programs.blur, 4, 1)
}

// generated draws strips whose vertices the shader makes up.
func (r *Renderer) generated(program uint32, vertices, strips int32) {
	gl.UseProgram(program)
	gl.BindVertexArray(r.screen.id)
	gl.DrawArraysInstanced(gl.TRIANGLE_STRIP, 0, vertices, strips)
	r.calls++
}

func (r *Renderer) bindLabels(sheet *image.Alpha) {
	if r.labels == 0 {
		r.labels = newTexture(sheet.Rect.Size(), sheet.Pix, gl.LINEAR_MIPMAP_LINEAR)
		gl.GenerateMipmap(gl.TEXTURE_2D)
	}
	gl.BindTexture(gl.TEXTURE_2D, r.labels)
}
