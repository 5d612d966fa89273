package draw

import "testing"

func TestCutsShareOutABox(t *testing.T) {
	r := Rect{10, 20, 100, 200}
	got := [...]Rect{r.CutTop(30, 5), r.CutBottom(40, 5), r.CutLeft(10, 2), r.CutRight(20, 2), r.Column(2, 3, 3), r.Middle(6, 20)}
	want := [...]Rect{{10, 20, 100, 30}, {10, 180, 100, 40}, {10, 55, 10, 120}, {90, 55, 20, 120}, {68, 55, 20, 120}, {52, 105, 6, 20}}
	if got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestNeighboursShareNothing(t *testing.T) {
	left, right, edge := Rect{0, 0, 10, 10}, Rect{10, 0, 10, 10}, Point{10, 5}
	if left.Contains(edge) || !right.Contains(edge) || !left.Intersect(right).Empty() || !left.Intersect(Rect{50, 50, 5, 5}).Empty() {
		t.Error("they overlap")
	}
	if across := (Rect{5, 5, 10, 10}); left.Intersect(across) != (Rect{5, 5, 5, 5}) || left.Holds(across) || !left.Holds(left.Scale(1.001)) {
		t.Error("a box across the edge is misjudged")
	}
}
