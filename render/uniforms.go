package render

import (
	"image"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/draw"
)

// uniforms mirrors the View block of the shaders.
type uniforms struct {
	viewProjection             mgl32.Mat4
	eye, viewport, key, fill   mgl32.Vec4
	keyColor, fillColor        mgl32.Vec4
	above, below, rimColor     mgl32.Vec4
	pointPlaces, pointColors   [3]mgl32.Vec4
	tint                       mgl32.Vec4
	inner, outer               draw.Color
	burst, covered, haze, wind mgl32.Vec4
	mirror, veil               mgl32.Vec4
}

func newUniforms(s *draw.Setting, size image.Point) uniforms {
	w, h := float32(size.X), float32(size.Y)
	light := &s.Light
	u := uniforms{
		viewProjection: s.ViewProjection,
		eye:            s.Eye.Vec4(1),
		viewport:       mgl32.Vec4{w, h, max(s.Outline*h, .9)},
		key:            light.Key.Vec4(0),
		fill:           light.Fill.Vec4(0),
		keyColor:       linear(light.KeyColor),
		fillColor:      linear(light.FillColor),
		above:          linear(light.Above),
		below:          linear(light.Below),
		rimColor:       linear(light.Rim),
		tint:           mgl32.Vec4{light.Tint.R, light.Tint.G, light.Tint.B, light.Shadow},
		inner:          s.Sky.Inner,
		outer:          s.Sky.Outer,
		burst:          mgl32.Vec4{s.Sky.Center[0] * w, (1 - s.Sky.Center[1]) * h, s.Sky.Angle},
		covered:        s.Sky.Covered.Vec4(0, 0),
		haze:           mgl32.Vec4{s.Haze.Near, max(s.Haze.Far, s.Haze.Near+.01), s.Haze.Most, light.Vignette},
		wind:           mgl32.Vec4{s.Wind.Time, s.Wind.Strength},
		mirror:         s.Mirror.Half.Vec4(s.Mirror.Strength, 0),
		veil:           mgl32.Vec4{s.Veil.From, max(s.Veil.To, s.Veil.From+.01), s.Veil.Most},
	}
	for i, point := range light.Points {
		if point.Reach > 0 {
			u.pointPlaces[i] = point.At.Vec4(1 / (point.Reach * point.Reach))
			u.pointColors[i] = linear(point.Color)
		}
	}
	return u
}

// linear returns an amount of light. It undoes the square root by which the shaders encode one.
func linear(c draw.Color) mgl32.Vec4 {
	return mgl32.Vec4{c.R * c.R, c.G * c.G, c.B * c.B}.Mul(c.A)
}

func (r *Renderer) setUniforms(s *draw.Setting, size image.Point) {
	r.uniforms = append(r.uniforms[:0], newUniforms(s, size))
	upload(gl.UNIFORM_BUFFER, r.uniformBuffer, r.uniforms, gl.STREAM_DRAW)
	gl.BindBufferBase(gl.UNIFORM_BUFFER, 0, r.uniformBuffer)
}
