package solid

// RibAt reads a smooth curve through the ribs, from t = 0 at the first to 1 at the last.
func RibAt(ribs []Rib, t float32) Rib {
	last := len(ribs) - 1
	i := min(int(t*float32(last)), last-1)
	var rib Rib
	for j := range rib {
		a, b, c, d := ribs[max(i-1, 0)][j], ribs[i][j], ribs[i+1][j], ribs[min(i+2, last)][j]
		if i == 0 {
			a = 2*b - c
		}
		if i+1 == last {
			d = 2*c - b
		}
		rib[j] = catmullRom(a, b, c, d, t*float32(last)-float32(i))
	}
	rib[5] = min(rib[5], 1)
	return rib
}

// Flow returns count ribs, evenly spread along a smooth curve through the given ones.
func Flow(count int, ribs []Rib) []Rib {
	flow := make([]Rib, count)
	for i := range flow {
		flow[i] = RibAt(ribs, float32(i)/float32(count-1))
	}
	return flow
}

func catmullRom(a, b, c, d, t float32) float32 {
	return b + t/2*(c-a+t*(2*a-5*b+4*c-d+t*(3*(b-c)+d-a)))
}
