package verify

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"slices"
	"time"

	"github.com/canoncheck/canoncheck/internal/pages"
	"github.com/canoncheck/canoncheck/reference"
	"github.com/canoncheck/canoncheck/reference/attestation"
)

// errNoCapture is the reason for a URL that no source knows.
var errNoCapture = errors.New("no source has the page")

// Examination is what the captures of one URL say of the records that name it.
type Examination struct {
	Checks []Check // one for each record
	failed []error // one for each capture that did not load
}

// Damage returns the error of a capture that was corrupt in its archive, if any was.
func (e Examination) Damage() error { return firstThatIs(e.failed, pages.ErrCorrupt) }

func firstThatIs(failed []error, kind error) error {
	if i := slices.IndexFunc(failed, func(err error) bool { return errors.Is(err, kind) }); i >= 0 {
		return failed[i]
	}
	return nil
}

// examiner holds one body at a time, and runs the procedure on none twice.
type examiner struct {
	ctx       context.Context
	procedure reference.Procedure
	url       string

	loaded    []*Page
	failed    []error
	byBytes   map[[2]string]*Page // by rawHash and format
	byContent map[string]*Page    // nil until every page is hashed
}

// Examine checks records, which all have one URL and one procedure, against the captures of that URL.
// Each gets the capture with its rawHash, else one with its contentHash, else the nearest in time.
func Examine(ctx context.Context, records []attestation.Record, captures []pages.Capture) (Examination, error) {
	procedure, err := reference.Lookup(records[0].SchemaUID, records[0].ProtocolVersion)
	if err != nil {
		return Examination{}, err
	}
	e := examiner{ctx: ctx, procedure: procedure, url: records[0].URL, byBytes: map[[2]string]*Page{}}
	e.survey(records, captures)
	checks := make([]Check, len(records))
	for i, record := range records {
		if page := e.choose(record); page != nil {
			checks[i] = page.check(record)
		} else {
			checks[i] = noPage(e.whyNone())
		}
	}
	return Examination{checks, e.failed}, ctx.Err()
}

// survey takes the rawHash of each capture, and hashes the content of those that a record names.
// It stops when both hashes of every record have been seen.
func (e *examiner) survey(records []attestation.Record, captures []pages.Capture) {
	attested, unseen := map[string]bool{}, map[[2]string]bool{}
	for _, record := range records {
		attested[record.RawHash], unseen[[2]string{record.RawHash, record.ContentHash}] = true, true
	}
	for _, capture := range captures {
		if len(unseen) == 0 || e.ctx.Err() != nil {
			return
		}
		held, err := capture.Load()
		if err != nil {
			e.failed = append(e.failed, err)
			continue
		}
		page := &Page{Capture: capture, Format: reference.Format(held.Format)}
		if !held.Lossy {
			sum := sha256.Sum256(held.Body)
			page.RawHash = hex.EncodeToString(sum[:])
		}
		e.loaded = append(e.loaded, page)
		if attested[page.RawHash] || len(captures) == 1 {
			e.hash(page, func() (attestation.Page, error) { return held, nil })
			delete(unseen, [2]string{page.RawHash, page.ContentHash})
		}
	}
}

func (e *examiner) hash(page *Page, load func() (attestation.Page, error)) {
	key := [2]string{page.RawHash, string(page.Format)}
	twin := e.byBytes[key]
	switch {
	case page.hashed:
	case twin != nil:
		page.ContentHash, page.Unspecified, page.err = twin.ContentHash, twin.Unspecified, twin.err
	case page.Format != "":
		var result reference.Result
		held, err := load()
		if err == nil {
			result, err = e.procedure.RunContext(e.ctx, held.Body, e.url, page.Format)
		}
		page.ContentHash, page.Unspecified, page.err = result.ContentHash, result.Unspecified, err
	}
	if page.hashed = true; twin == nil && page.RawHash != "" {
		e.byBytes[key] = page
	}
}

func (e *examiner) choose(record attestation.Record) *Page {
	// The same bytes can be there under several formats, of which one may match.
	var sameBytes *Page
	for _, format := range []reference.Format{"", reference.Markdown, reference.HTML} {
		if page := e.byBytes[[2]string{record.RawHash, string(format)}]; page != nil && page.ContentHash == record.ContentHash {
			return page
		} else if page != nil {
			sameBytes = page
		}
	}
	if sameBytes != nil || len(e.loaded) == 0 {
		return sameBytes
	}
	if e.byContent == nil {
		e.hashAll()
	}
	return cmp.Or(e.byContent[record.ContentHash], e.nearest(time.Unix(int64(min(record.FetchedAt, endOfYear9999)), 0)))
}

func (e *examiner) hashAll() {
	e.byContent = map[string]*Page{}
	for _, page := range e.loaded {
		if e.ctx.Err() == nil {
			e.hash(page, page.Load)
		}
		e.byContent[page.ContentHash] = cmp.Or(e.byContent[page.ContentHash], page)
	}
	slices.SortStableFunc(e.loaded, func(a, b *Page) int { return a.Time.Compare(b.Time) })
}

func (e *examiner) nearest(at time.Time) *Page {
	after, _ := slices.BinarySearchFunc(e.loaded, at, func(page *Page, at time.Time) int { return page.Time.Compare(at) })
	return slices.MinFunc(e.loaded[max(after-1, 0):min(after+1, len(e.loaded))], func(a, b *Page) int {
		return cmp.Compare(a.Time.Sub(at).Abs(), b.Time.Sub(at).Abs())
	})
}

// whyNone puts a limit first, since that page is there and cannot be judged.
func (e *examiner) whyNone() error {
	return cmp.Or(firstThatIs(e.failed, reference.ErrLimit), cmp.Or(e.failed...), errNoCapture)
}
