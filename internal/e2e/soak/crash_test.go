package soak

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"grandmastergrid/internal/e2e/rig"
)

func TestCrashKeepsTheGameAndLeavesAReport(t *testing.T) {
	for fault, cause := range map[string]string{
		"panic":               "panic: on the main thread",
		"task-panic":          "panic: in a task",
		"task-panic-and-hang": "panic: in a task",
		"fatal":               "sync.fatal",
	} {
		t.Run(fault, func(t *testing.T) {
			t.Parallel()
			s := startFaulty(t, fault)
			s.write("e4", "Return")
			if fault == "fatal" { // which leaves no time to save, so only what is on disk already counts
				rig.Eventually(t, "the move to be saved", func() bool { return saved(t, s.DataDir, "1. e4") })
			}
			s.hands.Key("ctrl+j")
			status := s.Wait()
			said := s.Stderr()

			again := rig.Options{DataDir: s.DataDir}.Start(t, "--mute", "--reduced-motion", "--size", "400x250", "--quality", "fast", "--announce")
			again.WaitMoves("e4")
			named := regexp.MustCompile(`left a report in (\S+\.txt)`)
			rig.Eventually(t, "word of the report", func() bool { return named.MatchString(again.Stdout()) })
			path := named.FindStringSubmatch(again.Stdout())[1]
			if status == 0 || fault != "fatal" && (!strings.HasSuffix(said, path+".\n") || strings.Count(said, "\n") != 1) {
				t.Errorf("want a failure and one sentence that names %s, got status %d:\n%s", path, status, said)
			}
			report, err := os.ReadFile(path)
			for _, part := range []string{"This report is " + path, cause, "internal/app/probe_fault.go:"} {
				if !strings.Contains(string(report), part) {
					t.Errorf("%q is missing from the report (%v):\n%s", part, err, report)
				}
			}
		})
	}
}

func saved(t *testing.T, dataDir, moves string) bool {
	return strings.Contains(readAll(t, filepath.Join(dataDir, "games", "*.pgn")), moves)
}
