package lowpoly

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// A depth map is this many texels wide, and reaches this far from the origin.
const (
	depthSize  = 192
	depthReach = 11
	texelWidth = 2.0 * depthReach / depthSize
)

// depthMap records how near the surfaces come to a distant light.
type depthMap struct {
	towards Vec
	basis   mgl32.Mat3 // from the world to texels across and up, and squares towards the light
	nearest []float32
}

func newDepthMap(towards Vec, blockers Shape) *depthMap {
	towards = towards.Normalize()
	across := Vec{0.01, 0, 1}.Cross(towards).Normalize()
	m := &depthMap{
		towards: towards,
		basis:   mgl32.Mat3FromRows(across.Mul(1/texelWidth), towards.Cross(across).Mul(1/texelWidth), towards),
		nearest: make([]float32, depthSize*depthSize),
	}
	for i := range m.nearest {
		m.nearest[i] = -math.MaxFloat32
	}
	for _, f := range blockers {
		for i := 2; i < len(f); i++ {
			m.fill(m.project(f[0].At), m.project(f[i-1].At), m.project(f[i].At))
		}
	}
	return m
}

func (m *depthMap) project(p Vec) Vec {
	return m.basis.Mul3x1(p).Add(Vec{depthSize / 2, depthSize / 2, 0})
}

// fill rasterises a projected triangle, if it faces the light.
func (m *depthMap) fill(a, b, c Vec) {
	area := turn(a, b, c[0], c[1])
	if area <= 0 {
		return
	}
	left, right := max(int(min(a[0], b[0], c[0]))+1, 0), min(int(max(a[0], b[0], c[0])), depthSize-1)
	bottom, top := max(int(min(a[1], b[1], c[1]))+1, 0), min(int(max(a[1], b[1], c[1])), depthSize-1)
	for y := bottom; y <= top; y++ {
		for x := left; x <= right; x++ {
			u := turn(b, c, float32(x), float32(y))
			v := turn(c, a, float32(x), float32(y))
			if u >= 0 && v >= 0 && u+v <= area {
				texel := &m.nearest[y*depthSize+x]
				*texel = max(*texel, c[2]+(u*(a[2]-c[2])+v*(b[2]-c[2]))/area)
			}
		}
	}
}

// turn is twice the area of a projected triangle, positive if it is counter-clockwise.
func turn(a, b Vec, x, y float32) float32 {
	return (b[0]-a[0])*(y-a[1]) - (b[1]-a[1])*(x-a[0])
}

// reaches returns the share of the light that arrives at a place, from the four texels round it.
func (m *depthMap) reaches(at Vec) float32 {
	const bias, softness = 0.06, 0.25
	p := m.project(at)
	if m.nearest == nil || min(p[0], p[1]) < 0 || max(p[0], p[1]) >= depthSize-1 {
		return 1
	}
	x, y := int(p[0]), int(p[1])
	open := func(x, y int) float32 {
		return 1 - mgl32.Clamp((m.nearest[y*depthSize+x]-p[2]-bias)/softness, 0, 1)
	}
	across := p[0] - float32(x)
	up := p[1] - float32(y)
	low := open(x, y)*(1-across) + open(x+1, y)*across
	high := open(x, y+1)*(1-across) + open(x+1, y+1)*across
	return low*(1-up) + high*up
}
