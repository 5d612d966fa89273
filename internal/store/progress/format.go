package progress

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"grandmastergrid/internal/play"
	"grandmastergrid/internal/store/sharedfile"
	"grandmastergrid/internal/words"
)

const version = 1

// firstID is the same in every window, so that two which start with no file mean one profile.
const firstID = "first"

var errNewer = errors.New("it comes from a newer version of the game")

// document is the file's content. It always has a profile.
type document struct {
	Version int    `json:"version"`
	Current string `json:"current"` // the profile that a new window starts with
	// Migrated is how much of the record in the settings is in a profile already.
	Migrated [play.Levels]Record `json:"migrated,omitzero"`
	Profiles []Profile           `json:"profiles"`
}

func newDocument() *document {
	return &document{Version: version, Current: firstID, Profiles: []Profile{newProfile(firstID, "")}}
}

// find returns the profile with an ID, or nil.
func (d *document) find(id string) *Profile {
	i := slices.IndexFunc(d.Profiles, func(p Profile) bool { return p.ID == id })
	if i < 0 {
		return nil
	}
	return &d.Profiles[i]
}

// migrate gives the first profile the part of the settings' record that no profile has had yet.
func (d *document) migrate(earlier [play.Levels]Record) {
	for i, record := range earlier {
		had := d.Migrated[i]
		fresh := Record{max(record.Wins-had.Wins, 0), max(record.Draws-had.Draws, 0), max(record.Losses-had.Losses, 0)}
		d.Profiles[0].Levels[i] = d.Profiles[0].Levels[i].plus(fresh)
		d.Profiles[0].Total = d.Profiles[0].Total.plus(fresh)
		d.Migrated[i] = had.plus(fresh)
	}
}

func encode(d *document) ([]byte, error) {
	content, err := json.Marshal(d)
	return append(content, '\n'), err
}

// decode returns errNewer, or else an error that says what is wrong with a damaged file.
func decode(content []byte) (*document, error) {
	text, err := sharedfile.Text(content)
	if err != nil {
		return nil, err
	}
	// A value of the wrong type does not stop the reading, so a newer file's version is known.
	d := &document{}
	err = json.Unmarshal([]byte(text), d)
	if d.Version > version {
		return nil, errNewer
	}
	if err != nil {
		return nil, describe(err, text)
	}
	return d, d.check()
}

// describe puts an error of the JSON reader in a player's words.
func describe(err error, text string) error {
	var syntax *json.SyntaxError
	var mistyped *json.UnmarshalTypeError
	var date *time.ParseError
	switch {
	case errors.As(err, &date):
		return fmt.Errorf("%.40q is not a date such as 2026-03-14T12:00:00Z", date.Value)
	case text == "":
		return errors.New("it is empty")
	case errors.As(err, &syntax) && int(syntax.Offset) >= len(text):
		return errors.New("it is cut short")
	case errors.As(err, &syntax):
		return fmt.Errorf("it is not JSON at byte %d", syntax.Offset)
	case errors.As(err, &mistyped) && mistyped.Field != "":
		return fmt.Errorf("%.40q has the wrong kind of value", mistyped.Field)
	}
	return errors.New("it does not hold profiles")
}

// check refuses what the game cannot have written, and tidies names that were typed into the file.
func (d *document) check() error {
	if d.Version < 1 || len(d.Profiles) == 0 {
		return errors.New("it does not hold profiles")
	}
	for i := range d.Profiles {
		p := &d.Profiles[i]
		p.Name = words.Shorten(tidyName(p.Name), MaxName)
		switch {
		case p.ID == "" || d.find(p.ID) != p:
			return errors.New("a profile has no id of its own")
		case !p.Rating.Valid() || p.Rating.Value < leastRating:
			return errors.New("a rating is out of range")
		case !p.countsValid():
			return errors.New("a count of games is negative")
		}
	}
	return nil
}

func (p *Profile) countsValid() bool {
	valid := p.Total.valid()
	for _, record := range p.Levels {
		valid = valid && record.valid()
	}
	for _, standing := range p.Rivals {
		valid = valid && standing.valid()
	}
	return valid
}
