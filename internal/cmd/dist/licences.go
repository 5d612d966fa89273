package main

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const preface = `Grandmaster Grid contains the following work of others. The Roboto typeface is under
eliasnaur.com/font, and the Material Design icons are under golang.org/x/exp/shiny.
The names of the openings are from lichess-org/chess-openings, in the public domain (CC0 1.0).
`

// The template gives a module's name, its folder, and the folder of a package that is linked from it.
const listing = `{{if .Standard}}Go	{{.Root}}	{{.Root}}/src/unsafe
{{else if not .Module.Main}}{{.Module.Path}} {{.Module.Version}}	{{.Module.Dir}}	{{.Dir}}
{{end}}`

var licenceName = regexp.MustCompile(`^(LICEN[CS]E|COPYING|NOTICE|PATENTS|OFL)`)

// writeLicences fails if a module has none.
func writeLicences(out io.Writer, goos string, programs []string) error {
	list := exec.Command("go", append([]string{"list", "-deps", "-f", listing}, programs...)...)
	list.Env = append(os.Environ(), "GOOS="+goos, "CGO_ENABLED=1")
	list.Stderr = os.Stderr
	packages, err := list.Output()
	if err != nil {
		return err
	}
	files := map[string]string{} // by heading
	for line := range strings.Lines(string(packages)) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		module := fields[0]
		root := fields[1]
		dir := filepath.Clean(fields[2])
		found, err := licencesOver(dir, root)
		if err != nil {
			return err
		}
		if len(found) == 0 {
			return fmt.Errorf("%s has no licence", module)
		}
		for _, file := range found {
			files[module+": "+filepath.ToSlash(file[len(root)+1:])] = file
		}
	}
	all := bytes.NewBufferString(preface)
	rule := strings.Repeat("=", 78)
	for _, heading := range slices.Sorted(maps.Keys(files)) {
		text, err := os.ReadFile(files[heading])
		if err != nil {
			return err
		}
		fmt.Fprintf(all, "\n%s\n%s\n%[1]s\n\n%[3]s\n", rule, heading, bytes.Trim(text, "\r\n"))
	}
	_, err = all.WriteTo(out)
	return err
}

// licencesOver looks in a package's folder and those above it. C sources and fonts keep theirs one
// folder further down, so it looks there too, except for the module's unrelated top folders.
func licencesOver(dir, root string) ([]string, error) {
	patterns := []string{"*"}
	for at := dir; at == dir || len(at) > len(root); at = filepath.Dir(at) {
		within, err := filepath.Rel(root, at)
		if err != nil {
			return nil, err
		}
		patterns = append(patterns, path.Join(filepath.ToSlash(within), "*"), path.Join(filepath.ToSlash(within), "*", "*"))
	}
	var files []string
	for _, pattern := range patterns {
		names, err := fs.Glob(os.DirFS(root), pattern)
		if err != nil {
			return nil, err
		}
		for _, name := range names {
			if licenceName.MatchString(path.Base(name)) {
				files = append(files, filepath.Join(root, name))
			}
		}
	}
	return files, nil
}
