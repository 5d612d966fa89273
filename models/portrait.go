package models

import "grandmastergrid/models/internal/busts"

// Portrait is a rival's head and shoulders before its scenery. It faces +Z, and fills the square from
// -1 to 1 along X and Y.
type Portrait struct {
	Lit, Flat    *Mesh  // what takes the light, and what shows its paint as it is
	Inner, Outer uint32 // the sky, as 0xRRGGBB, from its centre to its corners
}

// NewPortrait builds the portrait of the rival with an ID, and reports whether there is one. Nothing is
// kept, so its memory goes with the screen that showed it.
func NewPortrait(id string) (Portrait, bool) {
	model, ok := busts.ByName[id]
	if !ok {
		return Portrait{}, false
	}
	bust := model()
	p := Portrait{Lit: &Mesh{}, Flat: &Mesh{}, Inner: bust.Inner, Outer: bust.Outer}
	for _, painted := range bust.Lit {
		p.Lit.add(painted)
	}
	for _, painted := range bust.Flat {
		p.Flat.add(painted)
	}
	return p, true
}
