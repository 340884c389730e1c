package stored

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/canoncheck/canoncheck/internal/pages"
	"github.com/canoncheck/canoncheck/internal/prose"
	"github.com/canoncheck/canoncheck/internal/safetext"
	"github.com/canoncheck/canoncheck/reference"
)

// named is how many URLs a note gives for one reason.
const named = 3

// Listing chooses the pages of an archive or a store, and keeps count of all else in it.
type Listing struct {
	URL string // if set, only the captures of this URL
	// Format is that of a capture of URL whose Content-Type is never attested. If empty, such a one is passed over.
	Format   reference.Format
	Distinct bool // pass over a snapshot that repeats another

	passed []*passedOver
}

type passedOver struct {
	noun, why string
	count     int
	urls      []string
}

// Pages yields the pages of what was added from path, in its order. Each damaged part is a page that does not load.
func (l *Listing) Pages(s *Source, path string) iter.Seq[pages.Entry] {
	entries, noun := s.archives.List(path), "capture"
	if index := s.stores[path]; index != nil {
		entries, noun = index.List(), "snapshot"
	}
	wanted := map[string]bool{"": true} // damage is nowhere, and may have been any page
	if l.URL != "" {
		for _, capture := range s.Captures(l.URL) {
			wanted[capture.Where] = true
		}
	}
	return func(yield func(pages.Entry) bool) {
		for entry := range entries {
			if (l.URL == "" || wanted[entry.Where]) && l.takes(&entry, noun) && !yield(entry) {
				return
			}
		}
	}
}

func (l *Listing) takes(entry *pages.Entry, noun string) bool {
	why := entry.NoPage
	switch {
	case why != "":
	case entry.Where != "" && entry.Format == "" && l.URL != "" && l.Format != "":
		entry.Format = l.Format
	case entry.Where != "" && entry.Format == "":
		why = cmp.Or(entry.Type, "of a kind that is never attested")
	case entry.Repeats && l.Distinct:
		why = "with the URL and bytes of another"
	}
	if why == "" {
		return true
	}
	if entry.Doubtful {
		if _, err := entry.Load(); errors.Is(err, pages.ErrCorrupt) {
			return true
		}
	}
	at := slices.IndexFunc(l.passed, func(p *passedOver) bool { return p.why == why })
	if at < 0 {
		at, l.passed = len(l.passed), append(l.passed, &passedOver{noun: noun, why: why})
	}
	p := l.passed[at]
	if p.count++; len(p.urls) < named {
		p.urls = append(p.urls, safetext.Clip(entry.URL, 200))
	}
	return false
}

// PassedOver returns a phrase for each reason for which Pages left something out,
// such as "2 captures where the server answered 404: URL, URL".
func (l *Listing) PassedOver() (phrases []string) {
	for _, p := range l.passed {
		phrase := fmt.Sprintf("%s %s: %s", prose.Count(p.count, p.noun), p.why, strings.Join(p.urls, ", "))
		if p.count > named {
			phrase += fmt.Sprintf(" and %d more", p.count-named)
		}
		phrases = append(phrases, phrase)
	}
	return phrases
}
