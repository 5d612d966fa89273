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

// ByPlace returns the theme of the place with that name.
func ByPlace(name string) (Theme, bool) {
	for _, t := range All {
		if t.Place == Place(name) {
			return t, true
		}
	}
	return All[0], false
}
