// Package archive reads pages from WARC files, plain or compressed, and from WACZ files.
//
// One pass notes where each response is. A body is read only when it is asked for.
package archive

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/canoncheck/canoncheck/internal/pages"
	"github.com/canoncheck/canoncheck/reference"
	"github.com/canoncheck/canoncheck/reference/attestation"
)

// Limits bound what is taken from an archive, as they bound a fetch.
type Limits struct {
	MaxBytes     int64 // of a body, as stored and again as decoded
	MaxRedirects int
}

// Set holds several archives, so that one can refer to another.
type Set struct {
	// Damage names each archive that could be read only in part. What came before the damage is in the set.
	Damage []error

	limits    Limits
	files     []*os.File
	parts     map[string]part // by path
	spool     spool
	responses []*response
	segments  map[name][]segment // by the record that they continue

	indexed            sync.Once
	answers, redirects map[string][]*response // by URL
	spellings          map[string][]string    // by looseURL, where that differs
}

// part is what one file added to a set.
type part struct {
	responses []*response
	damage    []error
}

// response is a record that answers a request: a response, a resource or a revisit.
// An archive may have millions, so whatever can wait is read again with the body.
type response struct {
	place
	url        string
	time       time.Time
	id, digest name

	status   int
	location string
	kind     *kind
	flaw     error    // why it is not the page, whatever its status
	revisit  *revisit // nil if it has its own body
}

// New returns an empty set.
func New(limits Limits) *Set {
	return &Set{limits: limits, parts: map[string]part{}, segments: map[name][]segment{}}
}

// Add reads an archive. It fails for a file that is no archive at all. Add them all before any other call.
func (s *Set) Add(ctx context.Context, path string) error {
	if _, known := s.parts[path]; known {
		return nil
	}
	responses, damage := len(s.responses), len(s.Damage)
	err := s.read(ctx, path)
	if err == nil {
		s.parts[path] = part{slices.Clone(s.responses[responses:]), s.Damage[damage:]}
	}
	return err
}

// Close releases the files. No capture loads after it.
func (s *Set) Close() {
	for _, file := range s.files {
		_ = file.Close() // it was only read
	}
	s.spool.close()
}

func (s *Set) index() {
	for _, r := range s.responses {
		if r.kind == untyped && s.segments[r.id] != nil { // its first segment may end within the header
			if m, err := s.message(r); err == nil && m.status != 0 {
				if r.take(m.head); errors.Is(r.flaw, errNoHead) {
					r.flaw = nil
				}
			}
		}
	}
	findOriginals(s.responses)
	s.answers, s.redirects, s.spellings = make(map[string][]*response, len(s.responses)), map[string][]*response{}, map[string][]string{}
	for _, r := range s.responses {
		if loose := looseURL(r.url); loose != r.url && !s.holds(r.url) {
			s.spellings[loose] = append(s.spellings[loose], r.url)
		}
		if r.isRedirect() {
			s.redirects[r.url] = append(s.redirects[r.url], r)
		} else {
			s.answers[r.url] = append(s.answers[r.url], r)
		}
	}
}

func (s *Set) holds(url string) bool { return s.answers[url] != nil || s.redirects[url] != nil }

// Captures returns what a request for url was answered with, after the redirects that the archives hold.
func (s *Set) Captures(url string) (captures []pages.Capture) {
	ends, last := s.follow(url)
	for _, end := range ends {
		captures = append(captures, s.At(end)...)
	}
	if captures == nil && last != nil {
		return []pages.Capture{s.capture(last)} // it fails to load, and says why
	}
	return captures
}

// Ends returns the archived URLs at which a request for url is answered, or else whether a redirect leads nowhere.
func (s *Set) Ends(url string) (ends []string, dangling bool) {
	ends, last := s.follow(url)
	return ends, ends == nil && last != nil
}

// At returns the captures at one of the Ends.
func (s *Set) At(end string) []pages.Capture {
	captures := make([]pages.Capture, len(s.answers[end]))
	for i, r := range s.answers[end] {
		captures[i] = s.capture(r)
	}
	return captures
}

// follow also returns the last redirect that it met.
func (s *Set) follow(url string) (ends []string, last *response) {
	s.indexed.Do(s.index)
	level, asked := s.spelled(pages.Requested(url)), map[string]bool{}
	for hops := 0; len(level) > 0 && hops <= s.limits.MaxRedirects; hops++ {
		var next []string
		for _, url := range level {
			if asked[url] {
				continue
			}
			if asked[url] = true; s.answers[url] != nil {
				ends = append(ends, url)
			}
			for _, last = range s.redirects[url] {
				if target, err := pages.ParseURL(url, last.location); err == nil {
					next = append(next, s.spelled(target.Href(true))...)
				}
			}
		}
		level = next
	}
	return ends, last
}

// spelled prefers exactly this URL to the other spellings of it.
func (s *Set) spelled(url string) []string {
	if s.holds(url) {
		return []string{url}
	}
	loose := looseURL(url)
	if looseURL(loose) != loose { // as a URL, it would name something else
		return s.spellings[loose]
	}
	return append([]string{loose}, s.spellings[loose]...)
}

// List yields each response of an archive that was added, in its order, and then its damage.
func (s *Set) List(path string) iter.Seq[pages.Entry] {
	s.indexed.Do(s.index)
	return func(yield func(pages.Entry) bool) {
		for _, r := range s.parts[path].responses {
			if !yield(s.entry(r)) {
				return
			}
		}
		for _, damage := range s.parts[path].damage {
			if !yield(pages.Damaged(path, damage)) {
				return
			}
		}
	}
}

func (s *Set) entry(r *response) pages.Entry {
	entry := pages.Entry{Capture: s.capture(r), Name: r.url, Format: reference.Format(attestation.FormatOf(r.kind.contentType)), Type: r.kind.words}
	switch err := r.check(); {
	case r.isRedirect():
		entry.NoPage = "where the server redirected"
	case err != nil:
		entry.NoPage = "where " + err.Error()
	case r.kind == untyped && r.revisit != nil && r.revisit.original == nil:
		entry.NoPage = "where " + errNoOriginal.Error()
	}
	// A changed byte in its header can make a page look like something else.
	entry.Doubtful = !r.warc.checksummed && r.kind != media
	return entry
}

func (r *response) take(h head) {
	r.status, r.kind = cmp.Or(h.status, http.StatusOK), kindOf(h.get("Content-Type"))
	if r.status/100 == 3 {
		r.location = strings.Clone(h.get("Location"))
	}
}

func (r *response) isRedirect() bool { return r.status/100 == 3 && r.location != "" }

// check fails if the headers show that the response is not the page.
func (r *response) check() error { return cmp.Or(pages.CheckStatus(r.status), r.flaw) }

func (s *Set) capture(r *response) pages.Capture {
	page := func(body []byte) attestation.Page {
		return attestation.Page{Body: body, Format: attestation.FormatOf(r.kind.contentType)}
	}
	c := pages.Capture{Where: r.String(), URL: r.url, Time: r.time}
	c.Load = func() (attestation.Page, error) {
		body, err := s.body(r)
		if err != nil {
			return attestation.Page{}, fmt.Errorf("%s: %w", r.place, err)
		}
		return page(body), nil
	}
	if plain := c; r.status < http.StatusBadRequest {
		c.Others = func() (others []pages.Capture) {
			m, err := s.message(r)
			if err != nil {
				return nil // Load says why
			}
			readings := m.readings()
			if body, err := m.body(); err == nil && r.check() == nil && !r.isRedirect() {
				readings = slices.DeleteFunc(readings, reading{body: body}.equal)
			}
			for _, reading := range readings {
				others = append(others, plain.Reading(reading.how, page(reading.body)))
			}
			return others
		}
	}
	return c
}

func (s *Set) body(r *response) ([]byte, error) {
	m, err := s.message(r)
	switch {
	case errors.Is(err, pages.ErrCorrupt): // then its status is not to be believed
		return nil, err
	case r.isRedirect():
		return nil, fmt.Errorf("it redirects to %.200q, which the archives do not lead to a page within %d redirects", r.location, s.limits.MaxRedirects)
	case r.check() != nil || err != nil:
		return nil, cmp.Or(r.check(), err)
	}
	return m.body()
}

// kind is what a Content-Type says of a response.
type kind struct {
	contentType string
	words       string // for pages.Entry.Type
}

var (
	html     = &kind{contentType: "text/html"}
	markdown = &kind{contentType: "text/markdown"}
	untyped  = &kind{words: "with no Content-Type"}
	vague    = &kind{words: "served as text/plain or application/octet-stream"}
	media    = &kind{}
	other    = &kind{}
)

func kindOf(contentType string) *kind {
	mediaType, _, _ := strings.Cut(strings.ToLower(contentType), ";")
	family, _, _ := strings.Cut(mediaType, "/")
	switch format := string(attestation.FormatOf(contentType)); {
	case format == string(reference.HTML):
		return html
	case format == string(reference.Markdown):
		return markdown
	case mediaType == "":
		return untyped
	case mediaType == "text/plain" || mediaType == "application/octet-stream":
		return vague
	case slices.Contains([]string{"image", "audio", "video", "font"}, family):
		return media
	}
	return other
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
