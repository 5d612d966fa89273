package crash

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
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

// receiveFatalTraces has the runtime copy to the folder what it prints as it ends the process.
func (f folder) receiveFatalTraces() error {
	trace, err := f.openTrace()
	if err != nil {
		return err
	}
	err = debug.SetCrashOutput(trace, debug.CrashOptions{})
	return errors.Join(err, trace.Close()) // the runtime has its own copy
}

// add writes a trace down, and returns the path of its report.
func (f folder) add(trace string) (string, error) {
	file, err := f.openTrace()
	if err != nil {
		return "", err
	}
	_, err = file.WriteString(trace)
	err = errors.Join(err, file.Close())
	if err != nil {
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
	if err != nil {
		return "", err
	}
	if _, err := os.Stat(path); err == nil {
		return path, nil
	}
	trace, err := os.ReadFile(f.tracePath())
	if err != nil {
		return "", err
	}
	text := fmt.Appendf(nil, "Grandmaster Grid crashed. This report is %s\n\nTime: %s\nVersion: %s\nSystem: %s/%s, %s\n\n%s",
		path, info.ModTime().Format(time.RFC3339), version.String(), runtime.GOOS, runtime.GOARCH, runtime.Version(), trace)
	return path, os.WriteFile(path, text, 0o644)
}
