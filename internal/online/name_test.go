package online_test

import (
	"testing"

	"grandmastergrid/internal/online"
)

func TestANameThatCannotBeSeenIsNone(t *testing.T) {
	for text, want := range map[string]string{
		"   ":           "",
		"\u200b \u200b": "",
		"\ufeff":        "",
		"\u3164\ufe0f":  "",
		"مهر\u200cآیین": "مهر\u200cآیین",
		"\u265e\ufe0f":  "\u265e\ufe0f",
	} {
		if got := online.CleanName(text); got != want {
			t.Errorf("%+q was cleaned to %+q, want %+q", text, got, want)
		}
	}
}

func FuzzCleanName(f *testing.F) {
	for _, text := range []string{"", " Zoë ", "a\nb", "\u202e\xff\x00", "123456789 123456789 123456789 123456789 123"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		name := online.CleanName(text)
		checked, err := online.CheckName(name)
		if err != nil || checked != name {
			t.Errorf("%q was cleaned to %q, which gives %q, %v", text, name, checked, err)
		}
	})
}
