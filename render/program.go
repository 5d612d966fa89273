package render

import (
	"cmp"
	"fmt"

	"github.com/go-gl/gl/v4.1-core/gl"

	"grandmastergrid/internal/draw"
)

// macros is a set of the shaders' options.
type macros uint8

const (
	quick      macros = 1 << iota // light each vertex, and not each pixel
	bent                          // follow an instance's bend
	painted                       // the mesh has colours of its own
	unshadowed                    // ignore the shadow map
	pictures                      // quads may show pictures
)

var macroNames = [...]string{"QUICK", "BENT", "PAINTED", "UNSHADOWED", "PICTURES"}

func (m macros) names() (names []string) {
	for bit, name := range macroNames {
		if m&(1<<bit) != 0 {
			names = append(names, name)
		}
	}
	return names
}

// program names a vertex shader and a fragment shader, without their extensions.
type program struct {
	vertex, fragment string
	macros           macros
}

var (
	quickSkyProgram    = program{"sky", "plain", 0}
	skyProgram         = program{"sky", "sky", 0}
	shadowProgram      = program{"shadow", "plain", 0}
	lineProgram        = program{"line", "plain", 0}
	blurProgram        = program{"screen", "blur", 0}
	resolveProgram     = program{"screen", "resolve", 0}
	contactProgram     = program{"contact", "contact", 0}
	markProgram        = program{"mark", "mark", 0}
	labelProgram       = program{"mark", "label", 0}
	badgeProgram       = program{"mark", "badge", 0}
	quadProgram        = program{"quad", "quad", 0}
	pictureQuadProgram = program{"quad", "quad", pictures}
)

// materialProgram returns the program that draws a mesh's batch in a material.
func materialProgram(material draw.Material, m *mesh, d detail) program {
	switch {
	case material == draw.Lit && d.perPixel:
		return program{"piece", "piece", m.macros()}
	case material == draw.Lit:
		return program{"piece", "plain", m.macros() | quick}
	case material == draw.Tile && d.shadows:
		return program{"tile", "tile", 0}
	case material == draw.Tile:
		return program{"tile", "tile", unshadowed}
	case material == draw.Satin && d.shadows:
		return program{"satin", "floor", 0}
	case material == draw.Satin:
		return program{"satin", "plain", 0}
	case material == draw.Floor && d.shadows:
		return program{"baked", "floor", 0}
	}
	return program{"baked", "plain", 0}
}

// macros returns what the batch of a Lit mesh needs.
func (m *mesh) macros() (needed macros) {
	if m.bent {
		needed |= bent
	}
	if m.source.Paint != nil {
		needed |= painted
	}
	return needed
}

// programCache links each program when it is first used. A run needs few of them, and each costs a
// software driver time and memory.
type programCache struct {
	ids map[program]uint32 // 0 for one that failed
	err error              // the first failure

	compiling bool // the driver may still hold its compiler
}

// use makes a program current, and reports whether it could.
func (c *programCache) use(p program) bool {
	id, known := c.ids[p]
	if !known {
		id = c.link(p)
		c.ids[p] = id
	}
	gl.UseProgram(id)
	return id != 0
}

func (c *programCache) link(p program) uint32 {
	c.compiling = true
	id, err := link(p.vertex+".vert", p.fragment+".frag", p.macros.names())
	if err != nil {
		c.err = cmp.Or(c.err, fmt.Errorf("a shader was refused: %w", err))
		return 0
	}
	if p.macros&pictures != 0 {
		gl.ProgramUniform1i(id, gl.GetUniformLocation(id, gl.Str("pictures\x00")), pictureUnit)
	}
	return id
}

// releaseCompiler frees the megabytes that compiling has left behind. The driver loads it again if need be.
func (c *programCache) releaseCompiler() {
	if c.compiling {
		c.compiling = false
		gl.ReleaseShaderCompiler()
		trimHeap()
	}
}

func (c *programCache) release() {
	for _, id := range c.ids {
		gl.DeleteProgram(id)
	}
	clear(c.ids)
}
