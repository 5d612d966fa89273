package app

import (
	"encoding/json"
	"fmt"
	"os"
)

// inspect replaces the --inspect file with an account of the frame just drawn.
func (a *app) inspect() error {
	if a.options.Inspect == "" {
		return nil
	}
	report := a.ui.Report(a.unit)
	report.Summary = a.painter.summary
	report.Frames = a.painter.frames
	report.DrawCalls = a.painter.calls
	report.Window = [2]int{a.window.size.X, a.window.size.Y}
	text, err := json.Marshal(report)
	if err == nil {
		err = replaceFile(a.options.Inspect, append(text, '\n'))
	}
	if err != nil && a.painter.frames == 1 {
		return fmt.Errorf("cannot write the --inspect file (%w); name one in a folder that you can write to", err)
	}
	return nil // later, a reader that holds the file open on Windows must not end the game
}

// replaceFile does not sync, since the file need not survive a power cut.
func replaceFile(path string, content []byte) error {
	if err := os.WriteFile(path+".tmp", content, 0o644); err != nil {
		return err
	}
	return os.Rename(path+".tmp", path)
}
