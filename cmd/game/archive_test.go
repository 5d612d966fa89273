package main

import (
	"bytes"
	"compress/gzip"
	"os"
	"strings"
	"testing"
)

func TestSubcommandsReadArchives(t *testing.T) {
	sandbox(t)
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	if _, err := w.Write([]byte(mate)); err != nil {
		t.Fatal(err)
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	for name, content := range map[string][]byte{"mate.PGN.GZ": packed.Bytes(), "cut.gz": packed.Bytes()[:20], "plain.zip": []byte(mate)} {
		if err := os.WriteFile(name, content, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	for command, want := range map[string]string{"check": mateChecked, "pgn": mate, "review": "2. g4 $4"} {
		status, out, errs := game("", command, "mate.PGN.GZ")
		if status != 0 || errs != "" || !strings.Contains(out, want) {
			t.Errorf("game %s: status %d, output %q, errors %q", command, status, out, errs)
		}
		for _, name := range []string{"cut.gz", "plain.zip"} {
			status, out, errs := game("", command, name)
			if status != 1 || out != "" || !strings.Contains(errs, "the archive is damaged") {
				t.Errorf("game %s %s: status %d, output %q, errors %q", command, name, status, out, errs)
			}
		}
	}
}
