// Package pages holds what the sources of pages have in common. Its
// subpackages read files, archives, snapshot stores and the web.
package pages

import (
	"errors"
	"strings"
	"time"

	whatwg "github.com/nlnwa/whatwg-url/url"

	"github.com/canoncheck/canoncheck/reference/attestation"
	"github.com/canoncheck/canoncheck/reference/snapshot"
)

// ErrCorrupt is wrapped by the error for a capture whose stored bytes were damaged.
var ErrCorrupt = errors.New("the archive is corrupt")

// Capture is one response that a source holds. Its body is not read before Load.
type Capture struct {
	Where string    // the file and the place in it, for people
	URL   string    // after redirects; empty if not known
	Time  time.Time // zero if not known
	Load  func() (attestation.Page, error)
}

// Source holds captures. It is safe for concurrent use.
type Source interface {
	// Captures returns what a request for url was answered with, after any redirects.
	Captures(url string) []Capture
}

// Held returns a capture of a snapshot that is in memory.
func Held(where string, s snapshot.Snapshot) Capture {
	page := attestation.PageOf(s)
	fetchedAt, _ := time.Parse(time.RFC3339, s.FetchedAt)
	return Capture{where, s.URL, fetchedAt, func() (attestation.Page, error) { return page, nil }}
}

// Fetched returns a capture of the outcome of a fetch. If that failed, so does its Load.
func Fetched(s snapshot.Snapshot, err error) Capture {
	if err != nil {
		return Capture{Load: func() (attestation.Page, error) { return attestation.Page{}, err }}
	}
	return Held("the web", s)
}

// The standard has since added ^ to what a path encodes, and the crawler's runtime follows it.
var parser = whatwg.NewParser(whatwg.WithPathPercentEncodeSet(whatwg.PathPercentEncodeSet.Set('^')))

// ParseURL parses a URL as the crawler does. A base of "" is none.
func ParseURL(base, url string) (*whatwg.Url, error) {
	if base == "" {
		return parser.Parse(url)
	}
	return parser.ParseRef(base, url)
}

// Requested returns url as the crawler would request it, without its fragment.
// One that does not parse stays as it is.
func Requested(url string) string {
	if _, ok := plainHost(url); ok {
		return url
	}
	if parsed, err := ParseURL("", url); err == nil {
		return parsed.Href(true)
	}
	return url
}

// Host returns the host and the port of a URL, or "" if it has none.
func Host(url string) string {
	if host, ok := plainHost(url); ok {
		return host
	}
	if parsed, err := ParseURL("", url); err == nil {
		return parsed.Host()
	}
	return ""
}

// plainHost returns the host of a URL that the parser would leave as it is. Most
// are such, and an audit of small pages would spend a tenth of its time parsing them.
func plainHost(url string) (host string, ok bool) {
	const inHost, inTarget = "abcdefghijklmnopqrstuvwxyz0123456789-.", "ABCDEFGHIJKLMNOPQRSTUVWXYZ_~/?=&+,"
	scheme, rest, _ := strings.Cut(url, "://")
	host, _, hasPath := strings.Cut(rest, "/")
	return host, (scheme == "https" || scheme == "http") && hasPath && host != "" && !strings.Contains(rest, "/.") &&
		strings.Trim(host, inHost) == "" && strings.Trim(rest, inHost+inTarget) == "" &&
		!strings.Contains(host, "xn--") && endsInAWord(host)
}

// endsInAWord is false for a host that the parser may take for an IPv4 address.
func endsInAWord(host string) bool {
	last := host[strings.LastIndexByte(host, '.')+1:]
	return last != "" && last[0] >= 'a'
}
