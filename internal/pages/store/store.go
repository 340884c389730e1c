// Package store lists the records of a snapshot store, and finds the captures of a URL in it.
package store

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/canoncheck/canoncheck/internal/pages"
	"github.com/canoncheck/canoncheck/internal/pages/coding"
	"github.com/canoncheck/canoncheck/internal/snapshotjson"
	"github.com/canoncheck/canoncheck/reference"
	"github.com/canoncheck/canoncheck/reference/attestation"
	"github.com/canoncheck/canoncheck/reference/snapshot"
)

// errReport marks a report of ours that was written into the store.
var errReport = errors.New("it is a report")

// Index is what a store holds. It looks into every record, because a record's source ID need not be its URL.
type Index struct {
	// Unreadable names each file that cannot be told to be a snapshot of any URL.
	Unreadable []error

	root    string
	records []*record
	byURL   map[string][]*record
}

// record is a file of the store, or a folder of it that cannot be listed.
type record struct {
	name string // from the store's root, with forward slashes
	err  error  // why it has no label
	label
}

// label is the part of a record that says what was fetched.
type label struct {
	SourceID, URL, FetchedAt, BodyHash string
	Status                             int
	Redirects                          any
	Kind                               snapshot.Kind `json:"contentType"`
	Header                             *string       `json:"canoncheckContentType"`
	FormatVersion                      int           // only a report has one
}

// Open indexes the store at root.
func Open(ctx context.Context, root string) (*Index, error) {
	records, err := list(root)
	if err != nil {
		return nil, err
	}
	x := &Index{root: root, byURL: map[string][]*record{}}
	var readers errgroup.Group
	readers.SetLimit(runtime.GOMAXPROCS(0))
	for _, r := range records {
		readers.Go(func() error {
			if ctx.Err() == nil && r.err == nil {
				r.label, r.err = readLabel(x.path(r))
			}
			return ctx.Err()
		})
	}
	if err := readers.Wait(); err != nil {
		return nil, err
	}
	x.records = slices.DeleteFunc(records, func(r *record) bool { return errors.Is(r.err, errReport) })
	for _, r := range x.records {
		if r.err != nil {
			r.err = pages.Corrupt(fmt.Errorf("%s: %w", x.path(r), r.err))
			x.Unreadable = append(x.Unreadable, r.err)
			continue
		}
		for _, url := range r.urls() {
			x.byURL[url] = append(x.byURL[url], r)
		}
	}
	return x, nil
}

func (x *Index) path(r *record) string { return filepath.Join(x.root, r.name) }

// urls returns each URL whose request the record answers.
func (l label) urls() []string {
	urls := []string{pages.Requested(l.URL), pages.Requested(l.SourceID)}
	hops, _ := l.Redirects.([]any)
	for _, hop := range hops {
		if url, ok := hop.(string); ok {
			urls = append(urls, pages.Requested(url))
		}
	}
	slices.Sort(urls)
	return slices.Compact(urls)
}

// Captures returns the snapshots that answer a request for url.
func (x *Index) Captures(url string) (captures []pages.Capture) {
	for _, r := range x.byURL[pages.Requested(url)] {
		captures = append(captures, x.capture(r))
	}
	return captures
}

// Has reports whether there is a capture of url.
func (x *Index) Has(url string) bool { return x.byURL[pages.Requested(url)] != nil }

// List yields each record, in the order of their names.
func (x *Index) List() iter.Seq[pages.Entry] {
	return func(yield func(pages.Entry) bool) {
		seen := map[[3]string]bool{}
		for _, r := range x.records {
			entry := pages.Damaged(r.name, r.err)
			if r.err == nil {
				format := string(attestation.PageOf(snapshot.Snapshot{Kind: r.Kind, ContentTypeHeader: r.Header}).Format)
				page := [3]string{r.URL, format, r.BodyHash}
				entry = pages.Entry{Capture: x.capture(r), Name: r.name, Format: reference.Format(format), Doubtful: true}
				if err := pages.CheckStatus(r.Status); err != nil {
					entry.NoPage = "where " + err.Error()
				} else {
					entry.Repeats, seen[page] = seen[page], true
				}
			}
			if !yield(entry) {
				return
			}
		}
	}
}

func (x *Index) capture(r *record) pages.Capture {
	c := pages.Capture{Where: x.path(r), URL: r.URL}
	c.Time, _ = time.Parse(time.RFC3339, r.FetchedAt)
	c.Load = func() (attestation.Page, error) {
		s, err := snapshot.Load(c.Where)
		if err != nil {
			return attestation.Page{}, pages.Corrupt(err)
		}
		page, err := pages.Held(c.Where, s).Load()
		if err == nil && len(page.Body) > reference.MaxBody {
			err = coding.TooLarge(reference.MaxBody)
		}
		if err != nil {
			return attestation.Page{}, fmt.Errorf("%s: %w", c.Where, err)
		}
		return page, nil
	}
	if pages.CheckStatus(r.Status) != nil && r.Status < http.StatusBadRequest {
		c.Others = func() []pages.Capture {
			s, err := snapshot.Load(c.Where)
			if others := pages.Held(c.Where, s).Others; err == nil && others != nil {
				return others()
			}
			return nil // Load says why
		}
	}
	return c
}

func readLabel(path string) (l label, err error) {
	if err := unfit(path); err != nil {
		return l, err
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return l, err
	}
	if data, err = snapshotjson.UTF8(data); err == nil {
		data, _ = snapshotjson.Lift(data) // Load checks the bytes
		err = json.Unmarshal(data, &l)
	}
	switch {
	case l.FormatVersion > 0 && l.BodyHash == "" && !recordName.MatchString(filepath.Base(path)):
		return l, errReport
	case err == nil && l.URL == "":
		err = errors.New("it has no url")
	}
	if err != nil {
		return l, fmt.Errorf("%w: %w", snapshot.ErrMalformed, err)
	}
	return l, nil
}
