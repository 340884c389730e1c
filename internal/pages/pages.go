// Package pages holds what the sources of pages have in common. Its subpackages
// read files (pagefile), archives and snapshot stores (stored), and the web (fetch).
package pages

import (
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/canoncheck/canoncheck/reference"
	"github.com/canoncheck/canoncheck/reference/attestation"
	"github.com/canoncheck/canoncheck/reference/snapshot"
)

// ErrCorrupt is wrapped by the error for a capture whose stored bytes were damaged, or cannot be read.
var ErrCorrupt = errors.New("the source of pages is damaged")

// Corrupt returns an error that reads as err does, and counts as ErrCorrupt.
func Corrupt(err error) error { return corrupt{err} }

type corrupt struct{ error }

func (c corrupt) Unwrap() []error { return []error{c.error, ErrCorrupt} }

// Capture is one response that a source holds. Its body is not read before Load.
type Capture struct {
	Where string    // the file and the place in it: for people, and unique in its source
	URL   string    // after redirects; empty if not known
	Time  time.Time // zero if not known
	// Load returns the bytes that a client got, and the format that they were declared to have.
	// It fails for a capture that is not the page, such as a 304.
	Load func() (attestation.Page, error)
	// Others, if set, returns the other ways to read the capture, also of one that does not load.
	// Such a reading counts only where an attested rawHash names its bytes.
	Others func() []Capture
}

// Reading returns one of the Others of c.
func (c Capture) Reading(how string, page attestation.Page) Capture {
	if c.Where != "" {
		c.Where += ", " + how
	}
	c.Load, c.Others = func() (attestation.Page, error) { return page, nil }, nil
	return c
}

// Entry is a capture in the list of all that an archive or a store holds. Damage is an entry that does not load.
type Entry struct {
	Capture
	Name   string           // short, for a report
	Format reference.Format // as declared; empty for a type that is never attested
	// NoPage says why it is not the page, and Type, if set, how it may yet be one though it has no Format.
	// Their words follow "3 captures".
	NoPage, Type string
	Doubtful     bool // only Load can show whether damage has made it look like no page
	Repeats      bool // an earlier snapshot has its URL, format and bytes
}

// Damaged returns the entry for a part of a source that cannot be read.
func Damaged(name string, err error) Entry {
	return Entry{Name: name, Capture: Capture{Load: func() (attestation.Page, error) { return attestation.Page{}, err }}}
}

// CheckStatus fails for a status whose body is not the page. The crawler takes any other below 400.
func CheckStatus(status int) error {
	switch status {
	case http.StatusNoContent, http.StatusResetContent, http.StatusPartialContent, http.StatusIMUsed, http.StatusNotModified,
		http.StatusMovedPermanently, http.StatusFound, http.StatusSeeOther, http.StatusTemporaryRedirect, http.StatusPermanentRedirect:
	default:
		if status >= http.StatusBadRequest {
			return fmt.Errorf("the server answered %d", status)
		}
		if status/100 != 1 {
			return nil
		}
	}
	return fmt.Errorf("the server answered %d, which does not hold the page", status)
}

// Held returns a capture of a snapshot that is in memory.
func Held(where string, s snapshot.Snapshot) Capture {
	page, err := attestation.PageOf(s), CheckStatus(s.Status)
	c := Capture{Where: where, URL: s.URL, Load: func() (attestation.Page, error) { return page, err }}
	c.Time, _ = time.Parse(time.RFC3339, s.FetchedAt)
	if err != nil && s.Status < http.StatusBadRequest && !page.Lossy {
		c.Others = func() []Capture { return []Capture{c.Reading("whatever its status", page)} }
	}
	return c
}

// Fetched returns a capture of the outcome of a fetch. If that failed, so does its Load.
func Fetched(s snapshot.Snapshot, err error) Capture {
	if err != nil {
		return Capture{Load: func() (attestation.Page, error) { return attestation.Page{}, err }}
	}
	return Held("the web", s)
}
