package render

import (
	"image"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/draw"
)

// These mirror the backdrop's shader.
const backdropRays, backdropRings = 16, 9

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

func (r *Renderer) setUniforms(s *draw.Setting, size image.Point) {
	w, h := float32(size.X), float32(size.Y)
	lamp := s.Lamp
	lamp.A = s.Shadow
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

// drawWorld starts with the backdrop, which costs less with no depth test than it would behind the
// board. The other opaque things go from front to back, so that no pixel is shaded twice.
func (r *Renderer) drawWorld(w *draw.World, to target, tier Tier) {
	p, eye, coarse := r.programs, w.Eye.Vec4(1), tier != Full && !w.CloseUp
	if tier != Full {
		p.piece, p.painted, p.backdrop = p.quickPiece, p.quickPainted, p.quickBackdrop
	}
	if tier < Shadowed {
		p.square, p.slab = p.plainSquare, p.plainSlab
	} else {
		r.castShadows(w.Instances, tier)
	}
	to.bind()
	gl.Clear(gl.DEPTH_BUFFER_BIT)
	if a := w.Uncovered; !a.Empty() {
		gl.Enable(gl.SCISSOR_TEST)
		defer gl.Disable(gl.SCISSOR_TEST)
		gl.Scissor(int32(a.X), int32(to.size.Y)-int32(a.Bottom()), int32(a.W), int32(a.H))
	}
	r.generated(p.backdrop, 2*(4*backdropRays+1), backdropRings)
	gl.Flush() // a software rasteriser can paint that while this thread places the pieces

	gl.Enable(gl.DEPTH_TEST)
	gl.Enable(gl.CULL_FACE)
	r.instanced(pass{p.piece, p.painted, eye, true, coarse, opaque}, w.Instances)
	gl.BindTexture(gl.TEXTURE_2D, r.shadows.soft.texture)
	r.colors = append(r.colors[:0], w.Squares[:]...)
	strips(r, p.square, r.squares, r.colors)
	r.slab[0] = draw.Instance{Mesh: w.Slab, Model: mgl32.Ident4()}
	r.instanced(pass{p.slab, 0, eye, false, false, everything}, r.slab[:])

	gl.Enable(gl.BLEND)
	gl.DepthMask(false)
	r.bindLettering(w.Lettering)
	strips(r, p.label, r.marks, w.Labels)
	strips(r, p.mark, r.marks, w.Marks)
	gl.DepthMask(true)
	r.instanced(pass{p.piece, p.painted, eye, true, tier != Full, translucent}, w.Instances)
	gl.DepthMask(false)
	strips(r, p.badge, r.marks, w.Badges)
	gl.DepthMask(true)
	gl.Disable(gl.BLEND)
	gl.Disable(gl.CULL_FACE)
	gl.Disable(gl.DEPTH_TEST)
}

func everything(*draw.Instance) bool     { return true }
func opaque(in *draw.Instance) bool      { return in.Color.A >= 1 }
func translucent(in *draw.Instance) bool { return in.Color.A < 1 }

// generated draws strips whose vertices the shader makes up.
func (r *Renderer) generated(program uint32, vertices, strips int32) {
	gl.UseProgram(program)
	gl.BindVertexArray(r.screen.id)
	gl.DrawArraysInstanced(gl.TRIANGLE_STRIP, 0, vertices, strips)
	r.calls++
}

func (r *Renderer) bindLettering(sheet *image.Alpha) {
	if r.labels == 0 {
		r.labels = newTexture(sheet.Rect.Size(), sheet.Pix, gl.LINEAR_MIPMAP_LINEAR)
		gl.GenerateMipmap(gl.TEXTURE_2D)
	}
	gl.BindTexture(gl.TEXTURE_2D, r.labels)
}
