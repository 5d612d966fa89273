package online

import (
	"context"
	"encoding/json"
	"net/http"
	"slices"
	"strings"
)

// Features is a set of the things that a server or a client can do beyond the first release. That
// release's server refuses a field that it does not know, and its client a state that it cannot
// explain, so a feature is used only where everyone concerned has named it.
type Features uint32

// The features. The server stores their bits, so add new ones at the end.
const (
	Names Features = 1 << iota
	Takebacks
	Emotes
	Clocks // with odds, a delay or several periods
)

var featureNames = [...]string{"names", "takebacks", "emotes", "clocks"}

// AllFeatures are those of this version.
const AllFeatures Features = 1<<len(featureNames) - 1

// FeaturesHeader is where a client names its features, separated by commas.
const FeaturesHeader = "Grid-Features"

// Has reports whether all the wanted features are in the set.
func (f Features) Has(wanted Features) bool { return f&wanted == wanted }

func (f Features) list() []string {
	names := []string{}
	for bit, name := range featureNames {
		if f.Has(1 << bit) {
			names = append(names, name)
		}
	}
	return names
}

// String returns the set as FeaturesHeader spells it.
func (f Features) String() string { return strings.Join(f.list(), ", ") }

// ParseFeatures reads what String wrote. It skips the features of a later version.
func ParseFeatures(text string) Features {
	var f Features
	for name := range strings.SplitSeq(text, ",") {
		bit := slices.Index(featureNames[:], strings.TrimSpace(name))
		if bit >= 0 {
			f |= 1 << bit
		}
	}
	return f
}

// MarshalJSON writes a list of names.
func (f Features) MarshalJSON() ([]byte, error) { return json.Marshal(f.list()) }

// UnmarshalJSON reads a list of names.
func (f *Features) UnmarshalJSON(data []byte) error {
	var names []string
	err := json.Unmarshal(data, &names)
	*f = ParseFeatures(strings.Join(names, ","))
	return err
}

// About is what a server says of itself.
type About struct {
	Features Features `json:"features"`
}

// ServerFeatures asks a server what it can do. The first release's lacks the route, and so has none.
func ServerFeatures(ctx context.Context, address string) (Features, error) {
	address, err := ParseAddress(address)
	if err != nil {
		return 0, err
	}
	var about About
	err = ask(ctx, call{address: address, method: http.MethodGet, path: "/api/features"}, &about)
	if refusedWith(err, http.StatusNotFound) {
		return 0, nil
	}
	return about.Features, err
}

// Allows reports whether the server and both players' clients have a feature. The server reports
// only those of a client's features that it has itself.
func (s *State) Allows(f Features) bool {
	return s.Seats.White.Features.Has(f) && s.Seats.Black.Features.Has(f)
}
