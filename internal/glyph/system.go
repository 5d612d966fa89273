package glyph

import (
	"io"
	"log"
	"sync"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"

	"grandmastergrid/internal/platform/crash"
)

// systemFonts finds the system's fonts for the letters that Roboto lacks. Scanning and loading them
// can take seconds, so that happens in the background, and not before such a letter is met.
type systemFonts struct {
	mu        sync.Mutex // guards the fields below
	cacheDir  string
	wake      func() // nil while the system's fonts are not to be used
	byLetter  map[rune]lookup
	wanted    []rune
	searching bool

	index *fontscan.FontMap // belongs to the goroutine that is searching
}

// lookup is the state of the search for one letter's font.
type lookup struct {
	font *font.Font // nil if there is none
	done bool
}

// system is shared by all atlases, since one font can take tens of megabytes.
var system = systemFonts{byLetter: map[rune]lookup{}}

// UseSystemFonts lets letters that Roboto lacks be drawn in the system's fonts, of which it keeps an
// index in cacheDir. Such a letter is blank at first. Then wake is called, from another goroutine,
// and the text should be laid out again.
func UseSystemFonts(cacheDir string, wake func()) {
	system.mu.Lock()
	defer system.mu.Unlock()
	system.cacheDir = cacheDir
	system.wake = wake
}

// fontFor returns at once, and starts the search if it is the first to ask.
func (s *systemFonts) fontFor(letter rune) lookup {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.wake == nil {
		return lookup{done: true}
	}
	found, asked := s.byLetter[letter]
	if asked {
		return found
	}
	s.byLetter[letter] = lookup{}
	s.wanted = append(s.wanted, letter)
	if !s.searching {
		s.searching = true
		go s.search(s.cacheDir, s.wake)
	}
	return lookup{}
}

func (s *systemFonts) search(cacheDir string, wake func()) {
	defer crash.Guard()
	for letters := s.takeWanted(); len(letters) > 0; letters = s.takeWanted() {
		for _, letter := range letters {
			found := s.resolve(cacheDir, letter)
			s.mu.Lock()
			s.byLetter[letter] = lookup{font: found, done: true}
			s.mu.Unlock()
		}
		wake()
	}
}

// takeWanted ends the search if no letter is left.
func (s *systemFonts) takeWanted() []rune {
	s.mu.Lock()
	defer s.mu.Unlock()
	letters := s.wanted
	s.wanted = nil
	s.searching = len(letters) > 0
	return letters
}

// resolve returns nil if no font has an outline for the letter. Colour emoji have none.
func (s *systemFonts) resolve(cacheDir string, letter rune) *font.Font {
	if s.index == nil {
		s.index = fontscan.NewFontMap(log.New(io.Discard, "", 0))
		if err := s.index.UseSystemFonts(cacheDir); err != nil {
			log.Printf("the system's fonts cannot be used: %v", err)
		}
		s.index.SetQuery(fontscan.Query{Families: []string{fontscan.SansSerif}})
	}
	s.index.SetScript(language.LookupScript(letter))
	face := s.index.ResolveFace(letter)
	if face == nil {
		return nil
	}
	id, has := face.NominalGlyph(letter)
	if !has {
		return nil
	}
	if _, outlined := face.GlyphDataOutline(id); !outlined {
		return nil
	}
	return face.Font
}
