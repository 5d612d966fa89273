package main

import (
	"bytes"
	"encoding/binary"
	"image/png"
	"strings"
	"testing"
)

func TestLicencesAreThoseOfWhatIsLinked(t *testing.T) {
	var text strings.Builder
	if err := run(&text, []string{"licences", "linux", "grandmastergrid/cmd/game"}); err != nil {
		t.Fatal(err)
	}
	for part, want := range map[string]bool{
		"Go: LICENSE": true, "github.com/notnil/chess v": true, ": glfw/LICENSE.md": true,
		": roboto/ttfs/LICENSE": true, ": materialdesign/icons/LICENSE": true, "Permission is hereby granted": true,
		"noto/OFL": false, "pgregory.net/rapid": false, "goleak": false,
	} {
		if strings.Contains(text.String(), part) != want {
			t.Errorf("holding %q should be %v", part, want)
		}
	}
}

func TestICOLeadsToEachPicture(t *testing.T) {
	var file bytes.Buffer
	if err := writeICO(&file, 16, 256); err != nil {
		t.Fatal(err)
	}
	var entries [2]icoEntry
	if _, err := binary.Decode(file.Bytes()[6:], binary.LittleEndian, &entries); err != nil {
		t.Fatal(err)
	}
	for i, size := range []int{16, 256} {
		picture, err := png.Decode(bytes.NewReader(file.Bytes()[entries[i].Offset:][:entries[i].Length]))
		if err != nil || picture.Bounds().Dx() != size || entries[i].Width != uint8(size) {
			t.Errorf("entry %+v: %v", entries[i], err)
		}
	}
}
