package crash

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestFirstPanicIsReportedAndThenMentionedOnce(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "crashes")
	quits := 0
	start := func() (*Watch, string) { return Start(dir, func() { quits++ }, nil) }
	w, earlier := start()
	finished := [3]bool{
		Try(func() {}),
		Try(func() { panic("the first") }),
		Try(func() { panic("the second") }),
	}
	if earlier != "" || finished != [3]bool{true, false, false} || quits != 1 {
		t.Fatalf("earlier report %q, finished %v, asked to quit %d times", earlier, finished, quits)
	}
	said := w.Stop()

	w, path := start()
	report, err := os.ReadFile(path)
	if err != nil || said == nil || !strings.HasSuffix(said.Error(), path) || w.Stop() != nil {
		t.Fatalf("said %v, but the report is %q: %v", said, path, err)
	}
	for part, want := range map[string]bool{path: true, "panic: the first": true, "crash_test.go": true, "the second": false} {
		if strings.Contains(string(report), part) != want {
			t.Errorf("holding %q should be %v of:\n%s", part, want, report)
		}
	}
	if w, again := start(); w.Stop() != nil || again != "" {
		t.Errorf("%q was mentioned twice", again)
	}
}

func TestPanicGoesOnWithoutAWatch(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("the panic was swallowed")
		}
	}()
	Try(func() { panic("unwatched") })
}
