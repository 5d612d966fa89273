package render

import (
	"image"

	"github.com/go-gl/gl/v4.1-core/gl"
)

// samples is the multisampling of the Full tier, as in the resolve shader. OpenGL 4.1 promises 4.
const samples = 4

// canvas is a target in which a world is drawn at one tier, away from the window.
type canvas struct {
	target
	tier Tier
}

func newCanvas(size image.Point, tier Tier) canvas {
	c := canvas{target: newTarget(size), tier: tier}
	if tier != Full {
		c.color = c.attach(gl.COLOR_ATTACHMENT0, gl.RGBA8, 0)
		c.depth = c.attach(gl.DEPTH_ATTACHMENT, gl.DEPTH_COMPONENT32F, 0)
		return c
	}
	gl.GenTextures(1, &c.texture)
	gl.BindTexture(gl.TEXTURE_2D_MULTISAMPLE, c.texture)
	gl.TexImage2DMultisample(gl.TEXTURE_2D_MULTISAMPLE, samples, gl.RGBA8, int32(size.X), int32(size.Y), true)
	gl.FramebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D_MULTISAMPLE, c.texture, 0)
	c.depth = c.attach(gl.DEPTH_ATTACHMENT, gl.DEPTH_COMPONENT32F, samples)
	return c
}

// show fills an area of a target, measured from its lower left corner, with a canvas. A blit would
// resolve the samples only into a target of the same format, so the window would need a second copy.
func (r *Renderer) show(c *canvas, to target, area image.Rectangle) {
	if c.tier != Full {
		gl.BindFramebuffer(gl.READ_FRAMEBUFFER, c.id)
		gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, to.id)
		gl.BlitFramebuffer(0, 0, int32(c.size.X), int32(c.size.Y),
			int32(area.Min.X), int32(area.Min.Y), int32(area.Max.X), int32(area.Max.Y), gl.COLOR_BUFFER_BIT, gl.NEAREST)
		return
	}
	gl.BindFramebuffer(gl.FRAMEBUFFER, to.id)
	gl.Viewport(int32(area.Min.X), int32(area.Min.Y), int32(area.Dx()), int32(area.Dy()))
	gl.BindTexture(gl.TEXTURE_2D_MULTISAMPLE, c.texture)
	r.drawGenerated(resolveProgram, 3, 1)
	gl.BindTexture(gl.TEXTURE_2D_MULTISAMPLE, 0)
}
