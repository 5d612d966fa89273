// Package version says which commit a program was built from.
package version

import "runtime/debug"

// stamped is set by the linker, for builds in which Go records no commit: see the Makefile.
var stamped string

// String names the commit, and says if the working tree differed from it.
func String() string {
	var settings []debug.BuildSetting
	if info, ok := debug.ReadBuildInfo(); ok {
		settings = info.Settings
	}
	return describe(stamped, settings)
}

func describe(stamp string, settings []debug.BuildSetting) string {
	var commit, modified string
	for _, s := range settings {
		switch {
		case s.Key == "vcs.revision":
			commit = s.Value[:min(12, len(s.Value))]
		case s.Key == "vcs.modified" && s.Value == "true":
			modified = "-modified"
		}
	}
	switch {
	case stamp != "":
		return stamp
	case commit != "":
		return commit + modified
	}
	return "(development build)"
}
