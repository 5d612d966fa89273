package online_test

import (
	"testing"

	"grandmastergrid/internal/online"
)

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
