package theme

// Place names the scenery that goes with a theme. Its text is how a user writes it.
type Place string

// The places.
const (
	Garden Place = "garden"
	Study  Place = "study"
	Tower  Place = "tower"
	Plain  Place = "plain" // the bare board
)

// Title is the place's name as a heading.
func (p Place) Title() string {
	return map[Place]string{Garden: "Garden", Study: "Study", Tower: "Tower", Plain: "Plain"}[p]
}

// Island reports whether the board is set into scenery there.
func (p Place) Island() bool { return p == Garden || p == Study || p == Tower }

// ByPlace returns the theme of the place with that name.
func ByPlace(name string) (Theme, bool) {
	for _, t := range All {
		if t.Place == Place(name) {
			return t, true
		}
	}
	return All[0], false
}
