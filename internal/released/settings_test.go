package released

import (
	"reflect"
	"testing"

	"github.com/pelletier/go-toml/v2"

	"grandmastergrid/internal/store"
)

func decodeTOML(t *testing.T, text []byte) map[string]any {
	t.Helper()
	var values map[string]any
	check(t, toml.Unmarshal(text, &values))
	return values
}

// The file has every key of version 1, and none but the version at its default of that release.
func TestSettings(t *testing.T) {
	dir := t.TempDir()
	path := copyFile(t, "settings.toml", dir)
	want := decodeTOML(t, []byte(read(t, path)))
	delete(want, "version")

	file, settings := store.Open(dir, func(notice string) { t.Errorf("a notice: %s", notice) })
	opened, err := toml.Marshal(settings)
	check(t, err)
	file.Save(settings)
	file.Close()

	for when, text := range map[string][]byte{"as opened": opened, "as saved again": []byte(read(t, path))} {
		got := decodeTOML(t, text)
		for key, value := range want {
			if !reflect.DeepEqual(got[key], value) {
				t.Errorf("%s, %s is %v, want %v", when, key, got[key], value)
			}
		}
	}
}
