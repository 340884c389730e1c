// Package archive reads pages from WARC files, plain or gzipped, and from WACZ files.
//
// One pass notes where each response is. A body is read only when it is asked for.
package archive

import (
	"context"
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/canoncheck/canoncheck/internal/pages"
	"github.com/canoncheck/canoncheck/reference/attestation"
)

// Limits bound what is taken from an archive, as they bound a fetch.
type Limits struct {
	MaxBytes     int64 // of a body, as stored and again as decoded
	MaxRedirects int
}

// Set is a pages.Source that holds several archives, so that one can refer to another.
type Set struct {
	// Damage names each archive that could be read only in part. What came before the damage is in the set.
	Damage []error

	limits    Limits
	files     []*os.File
	spool     spool
	responses []*response
	byURL     map[string][]*response // by looseURL
	originals map[string]*response   // by each name that a revisit may use
}

// response is a record that answers a request: a response, a resource or a revisit.
type response struct {
	archive string
	number  int // counts the records of the archive, from 1
	url     string
	time    time.Time

	status                int
	location, contentType string
	block                 block
	problem               error // why the body cannot be had

	revisit bool
	names   []string // its own, or for a revisit those of its original
}

// New returns an empty set.
func New(limits Limits) *Set {
	return &Set{limits: limits, byURL: map[string][]*response{}, originals: map[string]*response{}}
}

// Open returns a set of the archives at paths.
func Open(ctx context.Context, paths []string, limits Limits) (*Set, error) {
	s := New(limits)
	for _, path := range paths {
		if _, err := s.Add(ctx, path); err != nil {
			s.Close()
			return nil, err
		}
	}
	return s, nil
}

// Add reads an archive, and returns its part of Pages. It fails for a file that
// is no archive at all. Add every archive before any capture is loaded.
func (s *Set) Add(ctx context.Context, path string) ([]pages.Capture, error) {
	before := len(s.responses)
	err := s.read(ctx, path)
	for _, r := range s.responses[before:] {
		s.byURL[looseURL(r.url)] = append(s.byURL[looseURL(r.url)], r)
		for _, name := range r.names {
			if known := s.originals[name]; !r.revisit && (known == nil || known.problem != nil) {
				s.originals[name] = r
			}
		}
	}
	return s.pagesAmong(s.responses[before:]), err
}

// Close releases the files. No capture loads after it.
func (s *Set) Close() {
	for _, file := range s.files {
		_ = file.Close() // it was only read
	}
	s.spool.close()
}

// Captures implements pages.Source. It follows the redirects that the archives hold.
func (s *Set) Captures(url string) (captures []pages.Capture) {
	level := []string{pages.Requested(url)}
	asked := map[string]bool{level[0]: true}
	var unfollowed *response
	for hops := 0; len(level) > 0 && hops <= s.limits.MaxRedirects; hops++ {
		var next []string
		for _, url := range level {
			for _, r := range s.answers(url) {
				if !r.redirects() {
					captures = append(captures, s.capture(r))
					continue
				}
				unfollowed = r
				if target, err := pages.ParseURL(r.url, r.location); err == nil && !asked[target.Href(true)] {
					asked[target.Href(true)] = true
					next = append(next, target.Href(true))
				}
			}
		}
		level = next
	}
	if captures == nil && unfollowed != nil {
		return []pages.Capture{s.capture(unfollowed)} // it fails to load, and says why
	}
	return captures
}

// Pages returns, in the archives' order, each successful response of a kind that is attested.
func (s *Set) Pages() []pages.Capture { return s.pagesAmong(s.responses) }

func (s *Set) pagesAmong(responses []*response) (captures []pages.Capture) {
	for _, r := range responses {
		if r.status/100 == 2 && attestation.FormatOf(r.contentType) != "" {
			captures = append(captures, s.capture(r))
		}
	}
	return captures
}

// answers prefers the responses for exactly this URL to those for another spelling of it.
func (s *Set) answers(url string) []*response {
	alike := s.byURL[looseURL(url)]
	if exact := slices.DeleteFunc(slices.Clone(alike), func(r *response) bool { return r.url != url }); len(exact) > 0 {
		return exact
	}
	return alike
}

func (r *response) redirects() bool { return r.status/100 == 3 && r.location != "" }

func (r *response) where() string { return fmt.Sprintf("%s, record %d", r.archive, r.number) }

func (s *Set) capture(r *response) pages.Capture {
	return pages.Capture{Where: r.where(), URL: r.url, Time: r.time, Load: func() (attestation.Page, error) {
		page, err := s.load(r)
		if err != nil {
			return attestation.Page{}, fmt.Errorf("%s: %w", r.where(), err)
		}
		return page, nil
	}}
}

func (s *Set) load(r *response) (page attestation.Page, err error) {
	stored, contentType := r, r.contentType
	switch {
	case r.redirects():
		return page, fmt.Errorf("it redirects to %.200q, which the archives do not lead to a page within %d redirects", r.location, s.limits.MaxRedirects)
	case r.status >= 400:
		return page, fmt.Errorf("the server answered %d", r.status)
	case r.revisit:
		known := slices.IndexFunc(r.names, func(name string) bool { return s.originals[name] != nil })
		if known < 0 {
			return page, errors.New("it is a revisit, and the record that it repeats is in none of the archives")
		}
		if stored = s.originals[r.names[known]]; contentType == "" {
			contentType = stored.contentType
		}
	}
	if stored.problem != nil {
		return page, stored.problem
	}
	page.Format = attestation.FormatOf(contentType)
	page.Body, err = stored.block.body(s.limits.MaxBytes)
	return page, err
}

var percentEscape = regexp.MustCompile(`%[0-9A-Fa-f]{2}`)

// looseURL undoes the escapes that do not change what a URL names.
// wget, for one, archives /100%-uptime as /100%25-uptime, and /a|b as /a%7Cb.
func looseURL(url string) string {
	if !strings.Contains(url, "%") {
		return url
	}
	return percentEscape.ReplaceAllStringFunc(url, func(escape string) string {
		b, _ := strconv.ParseUint(escape[1:], 16, 8) // the pattern admits only hex
		if strings.IndexByte("/?#&=+;", byte(b)) >= 0 {
			return "\x00" + strings.ToUpper(escape[1:]) // unlike an escaped percent sign and two digits
		}
		return string([]byte{byte(b)})
	})
}
