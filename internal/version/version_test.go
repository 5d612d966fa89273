package version

import (
	"runtime/debug"
	"testing"
)

func TestDescribe(t *testing.T) {
	recorded := func(modified string) []debug.BuildSetting {
		return []debug.BuildSetting{{Key: "vcs.revision", Value: "0123456789abcdef0123"}, {Key: "vcs.modified", Value: modified}}
	}
	for want, got := range map[string]string{
		"0123456789ab":          describe("", recorded("false")),
		"0123456789ab-modified": describe("", recorded("true")),
		"fedcba987654":          describe("fedcba987654", recorded("true")),
		"(development build)":   describe("", nil),
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
