package progress

import (
	"encoding/json"
	"reflect"
	"testing"
)

func TestDrillsKeepTheBestOfEachAndTheirStoredForm(t *testing.T) {
	var d Drills
	d.Finish("rook", 1, 0, false)
	d.Finish("rook", 3, 2, true)
	d.Finish("rook", 2, 9, true)
	d.Keep("rook", UnfinishedDrill{Seed: 1 << 63, Moves: []string{"a1a2"}, Helps: 1})
	d.Score("find-white", 12)
	d.Score("find-white", 7)

	const stored = `{"endgames":{"rook":{"stars":3,"done":3,"unaided":2,"extra":2,` +
		`"unfinished":{"seed":"9223372036854775808","moves":["a1a2"],"helps":1}}},"squares":{"find-white":12}}`
	var read Drills
	if err := json.Unmarshal([]byte(stored), &read); err != nil || !reflect.DeepEqual(read, d) {
		t.Errorf("read %+v (%v), want %+v", read, err, d)
	}
}
