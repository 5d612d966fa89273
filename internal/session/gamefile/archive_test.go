package gamefile_test

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"grandmastergrid/internal/session/gamefile"
)

func writeAll(t testing.TB, w io.WriteCloser, content string) {
	t.Helper()
	if _, err := io.WriteString(w, content); err != nil {
		t.Fatal(err)
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
}

func gzipped(t testing.TB, content string) []byte {
	var out bytes.Buffer
	writeAll(t, gzip.NewWriter(&out), content)
	return out.Bytes()
}

func zstandard(t testing.TB, content string) []byte {
	var out bytes.Buffer
	w, err := zstd.NewWriter(&out)
	if err != nil {
		t.Fatal(err)
	}
	writeAll(t, w, content)
	return out.Bytes()
}

type member struct{ name, content string }

func zipped(t testing.TB, members ...member) []byte {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, m := range members {
		w, err := archive.Create(m.name)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := io.WriteString(w, m.content); err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func TestAnArchiveOpensLikeItsText(t *testing.T) {
	for _, s := range []gamefile.Source{
		gamefile.Text("two.pgn.gz", gzipped(t, twoGames)),
		gamefile.Text("wide.GZ", gzipped(t, utf16(t, twoGames))),
		gamefile.Text("joined.gz", append(gzipped(t, ann), gzipped(t, bob)...)),
		gamefile.Text("two.pgn.Zst", zstandard(t, twoGames)),
		gamefile.File("testdata/two.pgn.bz2"),
		gamefile.Text("one.zip", zipped(t, member{"games", twoGames})),
		gamefile.Text("several.ZIP", zipped(t,
			member{"readme.txt", "1. a3 *"}, member{"club/", ""}, member{"club/ann.PGN", utf16(t, ann)},
			member{"__MACOSX/club/._ann.PGN", "\x00\x05\x16\x07\x00"}, member{"empty.pgn", ""}, member{"bob.pgn", bob})),
	} {
		if position, err := gamefile.Check(s); position != nil || err != nil {
			t.Errorf("%s: Check gave %v, %v", s.Name(), position, err)
		}
		if got := summary(t, mustOpen(t, s)); got != "1 Ann 2, 2 Bob 3" {
			t.Errorf("%s: got %s", s.Name(), got)
		}
	}
}

func TestAnArchiveOfPositions(t *testing.T) {
	c := mustOpen(t, gamefile.Text("a.zip", zipped(t, member{"a.fen", rook}, member{"b.epd", bishop})))
	if len(c.Entries) != 2 || c.Entries[1].Position.FEN() != bishop {
		t.Errorf("got %v", c.Entries)
	}
}

func TestAnUnusableArchiveIsRefusedWithItsCause(t *testing.T) {
	for s, want := range map[*gamefile.Source]string{
		new(gamefile.Text("a.zip", []byte(twoGames))):                   "not of the kind that its name says",
		new(gamefile.Text("a.gz", []byte(twoGames))):                    "not of the kind that its name says",
		new(gamefile.Text("a.bz2", []byte(twoGames))):                   "not of the kind that its name says",
		new(gamefile.Text("a.zst", []byte(twoGames))):                   "not of the kind that its name says",
		new(gamefile.Text("empty.gz", nil)):                             "damaged",
		new(gamefile.Text("b.zip", zipped(t, member{"a.cbv", "\x00"}))): "holds no PGN",
		new(gamefile.Text("b.gz", gzipped(t, "hello"))):                 "not a PGN file",
	} {
		if _, err := gamefile.Check(*s); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Check of %s: %v", s.Name(), err)
		}
		if _, err := gamefile.Open(t.Context(), *s, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Open of %s: %v", s.Name(), err)
		}
	}
}

func TestAnArchiveCutShortKeepsItsFirstGames(t *testing.T) {
	whole := gzipped(t, strings.Repeat(twoGames+"\n", 20_000))
	c, err := gamefile.Open(t.Context(), gamefile.Text("cut.gz", whole[:len(whole)/2]), nil)
	if err == nil || !strings.Contains(err.Error(), "damaged") || len(c.Entries) < 10_000 {
		t.Fatalf("got %d games and %v", len(c.Entries), err)
	}
	if _, err := c.Game(c.Entries[len(c.Entries)-1]); err != nil {
		t.Errorf("the last whole game: %v", err)
	}
}

func TestAnArchivePastTheLimitIsRefused(t *testing.T) {
	megabyte := strings.Repeat(" ", 1<<20)
	const copies = gamefile.MaxUnpacked>>20 + 1
	for s, want := range map[*gamefile.Source]string{
		new(gamefile.Text("a.gz", bytes.Repeat(gzipped(t, megabyte), copies))):    "over 256 MB",
		new(gamefile.Text("a.zst", bytes.Repeat(zstandard(t, megabyte), copies))): "over 256 MB",
		new(gamefile.File("testdata/spaces.pgn.bz2")):                             "over 12 MB",
	} {
		if _, err := gamefile.Check(*s); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Check of %s: %v", s.Name(), err)
		}
		if _, err := gamefile.Open(t.Context(), *s, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Open of %s: %v", s.Name(), err)
		}
	}
}

// BenchmarkRefusal measures the wait for an archive of games that unpacks past the limit.
func BenchmarkRefusal(b *testing.B) {
	const path = "../../../../shared/data/lichess/human-games.pgn.gz"
	packed, err := os.ReadFile(path)
	if err != nil {
		b.Skipf("the games are not beside the checkout: %v", err)
	}
	s := gamefile.Text("large.gz", bytes.Repeat(packed, 16))
	b.ReportAllocs()
	for b.Loop() {
		if _, err := gamefile.Open(b.Context(), s, nil); err == nil {
			b.Fatal("it was not refused")
		}
	}
}
