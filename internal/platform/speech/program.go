package speech

import (
	"context"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"time"
)

// A program speaks one sentence and exits when it has finished.
type program struct {
	name     string
	args     []string
	argument bool // the sentence is its last argument rather than its standard input
}

// windowsScript is fixed: the sentence reaches it only as data.
const windowsScript = "$ErrorActionPreference = 'Stop'; Add-Type -AssemblyName System.Speech; " +
	"$text = [IO.StreamReader]::new([Console]::OpenStandardInput(), [Text.Encoding]::UTF8).ReadToEnd(); " +
	"[System.Speech.Synthesis.SpeechSynthesizer]::new().Speak($text)"

// candidates lists a system's programs, best first.
func candidates(goos string) []program {
	switch goos {
	case "darwin":
		return []program{{name: "say", args: []string{"-f", "-"}}}
	case "windows":
		return []program{{name: "powershell", args: []string{"-NoProfile", "-NonInteractive", "-Command", windowsScript}}}
	default:
		return []program{
			// Speech Dispatcher has the voice and the speed that the user chose.
			{name: "spd-say", args: []string{"--wait", "--language", "en", "--"}, argument: true},
			{name: "espeak-ng", args: []string{"-b", "1", "--stdin"}},
		}
	}
}

func installed() []program {
	return slices.DeleteFunc(candidates(runtime.GOOS), func(p program) bool {
		_, err := exec.LookPath(p.name)
		return err != nil
	})
}

// say runs the program to its end, or kills it when ctx or the time limit does.
func (p program) say(ctx context.Context, sentence string, limit time.Duration) error {
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	cmd := exec.CommandContext(ctx, p.name, p.args...)
	if p.argument {
		cmd.Args = append(cmd.Args, sentence)
	} else {
		cmd.Stdin = strings.NewReader(sentence + "\n")
	}
	cmd.WaitDelay = time.Second
	confine(cmd)
	return cmd.Run()
}
