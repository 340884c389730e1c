package reference

import (
	"encoding/json"
	"strings"
)

// Unspecified names the ways in which a page depends on something that the protocol leaves open,
// as in "recent-nfc, url-parser". The JavaScript stack may throw on such a page, or give another
// result on another runtime, so a hash that differs from the reference's is not known to be wrong.
// docs/spec/v1/unspecified.md lists the kinds, and a later release may add some.
//
// It is a string, so that results can be compared with ==. In JSON it is a list of the kinds.
type Unspecified string

const betweenKinds = ", "

// Kinds returns the names in alphabetical order, or nil for an ordinary page.
func (u Unspecified) Kinds() []string {
	if u == "" {
		return nil
	}
	return strings.Split(string(u), betweenKinds)
}

// MarshalJSON writes a list of the kinds.
func (u Unspecified) MarshalJSON() ([]byte, error) {
	return json.Marshal(append([]string{}, u.Kinds()...))
}

// UnmarshalJSON reads a list of kinds.
func (u *Unspecified) UnmarshalJSON(data []byte) error {
	var kinds []string
	if err := json.Unmarshal(data, &kinds); err != nil {
		return err
	}
	*u = Unspecified(strings.Join(kinds, betweenKinds))
	return nil
}
