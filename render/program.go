package render

import (
	"github.com/go-gl/gl/v4.1-core/gl"

	"grandmastergrid/internal/draw"
)

// programPair is a program for the lower tiers and its better twin.
type programPair struct{ quick, best uint32 }

func (p programPair) at(best bool) uint32 {
	if best {
		return p.best
	}
	return p.quick
}

type programs struct {
	sky                               programPair
	lit, bent, painted                programPair // the best lights each pixel
	tile, satin, baked                programPair // the best takes shadows
	reflection, shadow, blur, resolve uint32
	contact, mark, label, badge       uint32
	quad, pictureQuad                 uint32
}

// recipe says which shaders make a program.
type recipe struct {
	id               *uint32
	vertex, fragment string
	macros           []string
}

func (p *programs) recipes() []recipe {
	return []recipe{
		{&p.sky.quick, "sky", "plain", nil},
		{&p.sky.best, "sky", "sky", nil},
		{&p.lit.quick, "piece", "plain", []string{"QUICK"}},
		{&p.lit.best, "piece", "piece", nil},
		{&p.bent.quick, "piece", "plain", []string{"QUICK", "BENT"}},
		{&p.bent.best, "piece", "piece", []string{"BENT"}},
		{&p.painted.quick, "piece", "plain", []string{"QUICK", "BENT", "PAINTED"}},
		{&p.painted.best, "piece", "piece", []string{"BENT", "PAINTED"}},
		{&p.tile.quick, "tile", "tile", []string{"UNSHADOWED"}},
		{&p.tile.best, "tile", "tile", nil},
		{&p.satin.quick, "satin", "plain", nil},
		{&p.satin.best, "satin", "floor", nil},
		{&p.baked.quick, "baked", "plain", nil},
		{&p.baked.best, "baked", "floor", nil},
		{&p.reflection, "reflection", "plain", []string{"BENT"}},
		{&p.shadow, "shadow", "plain", nil},
		{&p.blur, "screen", "blur", nil},
		{&p.resolve, "screen", "resolve", nil},
		{&p.contact, "contact", "contact", nil},
		{&p.mark, "mark", "mark", nil},
		{&p.label, "mark", "label", nil},
		{&p.badge, "mark", "badge", nil},
		{&p.quad, "quad", "quad", nil},
		{&p.pictureQuad, "quad", "quad", []string{"PICTURES"}},
	}
}

func (p *programs) link() error {
	for _, r := range p.recipes() {
		id, err := link(r.vertex+".vert", r.fragment+".frag", r.macros)
		if err != nil {
			return err
		}
		*r.id = id
	}
	gl.ProgramUniform1i(p.pictureQuad, gl.GetUniformLocation(p.pictureQuad, gl.Str("pictures\x00")), pictureUnit)
	return nil
}

func (p *programs) release() {
	for _, r := range p.recipes() {
		gl.DeleteProgram(*r.id)
	}
}

// material returns the program that draws a mesh's batch in a material.
func (p *programs) material(material draw.Material, m *mesh, d detail) uint32 {
	switch {
	case material == draw.Tile:
		return p.tile.at(d.shadows)
	case material == draw.Satin:
		return p.satin.at(d.shadows)
	case material == draw.Floor:
		return p.baked.at(d.shadows)
	case material == draw.Baked:
		return p.baked.quick
	case m.source.Paint != nil:
		return p.painted.at(d.perPixel)
	case m.bent:
		return p.bent.at(d.perPixel)
	}
	return p.lit.at(d.perPixel)
}
