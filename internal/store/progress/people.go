package progress

import (
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// The limits on profiles.
const (
	MaxName      = 24 // letters
	MostProfiles = 12
)

// NewID returns an ID for a profile or a game, which no other window will choose.
func NewID() string { return strings.ToLower(rand.Text()[:10]) }

// Profiles returns every profile, the oldest first. Like Profile, it is to be read only, and at once.
func (s *Store) Profiles() []Profile { return s.document.Profiles }

// Find is Profile for the one with an ID, and returns nil if there is none.
func (s *Store) Find(id string) *Profile { return s.document.find(id) }

// Switch makes a profile the current one, here and in windows that open later.
func (s *Store) Switch(id string) {
	if s.Find(id) == nil {
		return
	}
	s.current = id
	s.change(func(d *document) { d.Current = id })
}

// Add makes a profile, and switches to it. Its error is a sentence for the player.
func (s *Store) Add(name string) error {
	if len(s.Profiles()) >= MostProfiles {
		return fmt.Errorf("there is room for %d players, so delete one first", MostProfiles)
	}
	id := NewID()
	name, err := s.checkName(id, name)
	if err != nil {
		return err
	}
	s.change(func(d *document) { d.Profiles = append(d.Profiles, newProfile(id, name)) })
	s.Switch(id)
	return nil
}

// Rename names a profile. Its error is a sentence for the player.
func (s *Store) Rename(id, name string) error {
	name, err := s.checkName(id, name)
	if err != nil {
		return err
	}
	s.ChangeProfile(id, func(p *Profile) { p.Name = name })
	return nil
}

// Delete removes a profile. A new one with no name takes the place of the last.
func (s *Store) Delete(id string) {
	spareID := NewID()
	s.change(func(d *document) {
		d.Profiles = slices.DeleteFunc(d.Profiles, func(p Profile) bool { return p.ID == id })
		if len(d.Profiles) == 0 {
			d.Profiles = []Profile{newProfile(spareID, "")}
		}
	})
}

// checkName returns a name as it would be stored, or why the profile with an ID cannot have it.
func (s *Store) checkName(id, name string) (string, error) {
	name = tidyName(name)
	taken := func(p Profile) bool { return p.ID != id && strings.EqualFold(p.Label(), name) }
	visible := func(r rune) bool { return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S) }
	switch {
	case !strings.ContainsFunc(name, visible):
		return "", errors.New("type a name first")
	case utf8.RuneCountInString(name) > MaxName:
		return "", fmt.Errorf("a name has at most %d letters", MaxName)
	case slices.ContainsFunc(s.Profiles(), taken):
		return "", errors.New("another player has that name")
	}
	return name, nil
}

// tidyName leaves one line, with single spaces between its words.
func tidyName(name string) string {
	parts := strings.FieldsFunc(norm.NFC.String(name), func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
	return strings.Join(parts, " ")
}
