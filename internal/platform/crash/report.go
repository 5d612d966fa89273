package crash

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"grandmastergrid/internal/version"
)

// folder holds the reports, and the trace of a crash that the player has yet to be shown. Every
// running copy appends to that one file, which is empty while all is well.
type folder string

func (f folder) tracePath() string { return filepath.Join(string(f), ".trace") }

func (f folder) openTrace() (*os.File, error) {
	if err := os.MkdirAll(string(f), 0o755); err != nil {
		return nil, err
	}
	return os.OpenFile(f.tracePath(), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644)
}

// add writes a trace down, and returns the path of its report.
func (f folder) add(trace string) (string, error) {
	file, err := f.openTrace()
	if err != nil {
		return "", err
	}
	_, err = file.WriteString(trace)
	if err = errors.Join(err, file.Close()); err != nil {
		return "", err
	}
	return f.report()
}

// collect returns the path of the waiting trace's report, or "", and leaves no trace waiting.
func (f folder) collect() string {
	path, err := f.report()
	if path == "" || err != nil || os.Truncate(f.tracePath(), 0) != nil {
		return ""
	}
	return path
}

// report makes the waiting trace's report, unless it is made already. With no trace it returns "".
func (f folder) report() (string, error) {
	info, err := os.Stat(f.tracePath())
	if err != nil || info.Size() == 0 {
		return "", err
	}
	path, err := filepath.Abs(filepath.Join(string(f), info.ModTime().Format("2006-01-02-150405.000")+".txt"))
	if _, missing := os.Stat(path); err != nil || missing == nil {
		return path, err
	}
	trace, err := os.ReadFile(f.tracePath())
	if err != nil {
		return "", err
	}
	return path, os.WriteFile(path, fmt.Appendf(nil, "Grandmaster Grid crashed. This report is %s\n\nTime: %s\nVersion: %s\nSystem: %s/%s, %s\n\n%s",
		path, info.ModTime().Format(time.RFC3339), version.String(), runtime.GOOS, runtime.GOARCH, runtime.Version(), trace), 0o644)
}
