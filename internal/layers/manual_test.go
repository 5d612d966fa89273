package layers

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	codeBlock   = regexp.MustCompile("(?ms)^```.*?^```")
	linkTarget  = regexp.MustCompile(`\]\(([^)]+)\)`)
	heading     = regexp.MustCompile(`(?m)^#+ (.+)$`)
	notInAnchor = regexp.MustCompile(`[^\pL\pN _-]`)
	pagePath    = regexp.MustCompile(`docs/[\w/-]+\.md`)
)

// A link leads from a page to a file, and perhaps to a heading in it. Both are named by their paths in the module.
type link struct {
	page, file, anchor string
}

// manualFiles lists the README and every page and picture under docs.
func manualFiles(t *testing.T) []string {
	t.Helper()
	files := []string{"README.md"}
	err := fs.WalkDir(os.DirFS(moduleRoot), "docs", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !strings.HasPrefix(entry.Name(), ".") {
			files = append(files, name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

// prose returns a page without its blocks of code.
func prose(t *testing.T, page string) string {
	t.Helper()
	text, err := os.ReadFile(path.Join(moduleRoot, page))
	if err != nil {
		t.Fatal(err)
	}
	return codeBlock.ReplaceAllString(string(text), "")
}

// manualLinks returns the links and pictures of every page, except those that lead to the web.
func manualLinks(t *testing.T) (links []link) {
	t.Helper()
	for _, page := range manualFiles(t) {
		if path.Ext(page) != ".md" {
			continue
		}
		for _, match := range linkTarget.FindAllStringSubmatch(prose(t, page), -1) {
			file, anchor, _ := strings.Cut(match[1], "#")
			switch {
			case file == "":
				links = append(links, link{page, page, anchor})
			case !strings.Contains(file, "://"):
				links = append(links, link{page, path.Join(path.Dir(page), file), anchor})
			}
		}
	}
	return links
}

// anchors names a page's headings as GitHub does.
func anchors(t *testing.T, page string) (names []string) {
	t.Helper()
	for _, match := range heading.FindAllStringSubmatch(prose(t, page), -1) {
		name := notInAnchor.ReplaceAllString(strings.ToLower(match[1]), "")
		names = append(names, strings.ReplaceAll(name, " ", "-"))
	}
	return names
}

func exists(file string) bool {
	_, err := os.Stat(path.Join(moduleRoot, file))
	return err == nil
}

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	for _, l := range manualLinks(t) {
		switch {
		case !exists(l.file):
			t.Errorf("%s links to %s, which does not exist", l.page, l.file)
		case l.anchor != "" && !slices.Contains(anchors(t, l.file), l.anchor):
			t.Errorf("%s links to #%s, which is no heading of %s", l.page, l.anchor, l.file)
		}
	}
}

func TestTheManualUsesEveryPageAndPicture(t *testing.T) {
	used := map[string]bool{"README.md": true}
	for _, l := range manualLinks(t) {
		if l.page != l.file {
			used[l.file] = true
		}
	}
	for _, file := range manualFiles(t) {
		if !used[file] {
			t.Errorf("no page links to %s", file)
		}
	}
}

func TestTheCodeNamesOnlyPagesThatExist(t *testing.T) {
	for _, file := range sources(t) {
		text, err := os.ReadFile(path.Join(moduleRoot, file.name))
		if err != nil {
			t.Fatal(err)
		}
		for _, page := range pagePath.FindAllString(string(text), -1) {
			if !exists(page) {
				t.Errorf("%s names %s, which does not exist", file.name, page)
			}
		}
	}
}
