package trainview

import "grandmastergrid/rules"

// Entry is a chapter of lessons or a drill, as a list shows it.
type Entry struct {
	ID, Title string
	Detail    string // a few words, shown in place of stars if there are none to earn
	// The picture is the piece, or else the icon.
	Piece rules.Piece
	Icon  []byte

	Stars, Most int // earned, and to be had
	Press       func()
}
