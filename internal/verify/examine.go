package verify

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/canoncheck/canoncheck/internal/pages"
	"github.com/canoncheck/canoncheck/reference"
	"github.com/canoncheck/canoncheck/reference/attestation"
)

// ErrNoCapture is the reason for a URL that no source knows.
var ErrNoCapture = errors.New("no source has the page")

// A contentHash depends on the attested URL, so where many URLs lead to one page, each capture would have to be hashed
// for each. So that the cost stays linear, they share this many passes, and each record gets this many captures besides.
const (
	sharedPasses    = 4
	nearestCaptures = 2
)

// loaded is a capture that is the page.
type loaded struct {
	pages.Capture
	declared reference.Format
	rawHash  string
}

// examiner holds one body at a time.
type examiner struct {
	ctx     context.Context
	records []*attestation.Record
	checks  []Check
	wanted  map[string][]int // the records whose bytes have not been seen, by rawHash

	captures []*loaded
	failed   []error
	held     *loaded
	page     attestation.Page // of held
}

// Examine checks records against the captures that their URLs lead to. Each gets the capture with its rawHash, else
// one with its contentHash, else the nearest in time. damage names the captures that are corrupt in their source.
func Examine(ctx context.Context, records []*attestation.Record, captures []pages.Capture) (checks []Check, damage []error) {
	e := examiner{ctx: ctx, records: records, checks: make([]Check, len(records)), wanted: map[string][]int{}}
	for i, record := range records {
		e.wanted[record.RawHash] = append(e.wanted[record.RawHash], i)
	}
	for _, capture := range captures {
		if len(e.wanted) == 0 || ctx.Err() != nil {
			break
		}
		if c := e.byBytes(capture); c != nil {
			e.captures = append(e.captures, c)
		}
	}
	e.byOtherReadings(captures)
	e.byContent()
	return e.checks, slices.DeleteFunc(e.failed, func(err error) bool { return !errors.Is(err, pages.ErrCorrupt) })
}

// byBytes loads a capture, and checks the records that attest its bytes.
func (e *examiner) byBytes(capture pages.Capture) *loaded {
	page, err := capture.Load()
	if err != nil {
		e.failed = append(e.failed, err)
		return nil
	}
	c := &loaded{capture, reference.Format(page.Format), page.RawHash()}
	if e.held, e.page = c, page; c.rawHash != "" {
		for _, s := range e.subjects(e.wanted[c.rawHash]) {
			for _, i := range s.records {
				e.checks[i] = s.check(e.records[i], c)
			}
		}
		delete(e.wanted, c.rawHash)
	}
	return c
}

func (e *examiner) byOtherReadings(captures []pages.Capture) {
	for _, capture := range captures {
		if len(e.wanted) == 0 || len(e.wanted) == 1 && e.wanted[""] != nil || e.ctx.Err() != nil {
			return
		}
		if capture.Others != nil {
			for _, other := range capture.Others() {
				e.byBytes(other)
			}
		}
	}
}

// byContent checks the records that are left, each against the nearest captures first.
func (e *examiner) byContent() {
	var left []int
	for i, check := range e.checks {
		if check.Finding == "" {
			left = append(left, i)
		}
	}
	if len(e.captures) == 0 {
		why := cmp.Or(e.failed...)
		// A limit comes first, since that page is there and cannot be judged.
		if i := slices.IndexFunc(e.failed, func(err error) bool { return errors.Is(err, reference.ErrLimit) }); i >= 0 {
			why = e.failed[i]
		}
		for _, i := range left {
			e.checks[i] = WithoutPage(cmp.Or(why, ErrNoCapture))
		}
		return
	}
	slices.SortStableFunc(e.captures, func(a, b *loaded) int { return a.Time.Compare(b.Time) })
	subjects := e.subjects(left)
	for k, s := range subjects {
		share := min(sharedPasses*len(e.captures)/len(subjects), len(e.captures))
		for _, i := range s.records {
			e.checks[i] = s.search(e.records[i], share)
		}
		subjects[k] = nil
	}
}

// subject is the records that have one URL and one procedure. It hashes no bytes twice.
type subject struct {
	*examiner
	records   []int
	tried     map[*loaded]bool
	readings  map[readingKey]reading
	byContent map[string]*loaded
}

type readingKey struct {
	rawHash string
	lossy   *loaded // stands for bytes without a hash
	format  reference.Format
}

type reading struct {
	attestation.Hashes
	err error
}

func (e *examiner) subjects(records []int) (list []*subject) {
	known := map[attestation.Record]*subject{}
	for _, i := range records {
		r := e.records[i]
		key := attestation.Record{URL: r.URL, SchemaUID: r.SchemaUID, ProtocolVersion: r.ProtocolVersion}
		if known[key] == nil {
			known[key] = &subject{examiner: e, tried: map[*loaded]bool{}, readings: map[readingKey]reading{}, byContent: map[string]*loaded{}}
			list = append(list, known[key])
		}
		known[key].records = append(known[key].records, i)
	}
	return list
}

// search goes outward from the record's time, until the content matches or the subject has tried its share.
func (s *subject) search(record *attestation.Record, share int) (nearest Check) {
	if c := s.byContent[record.ContentHash]; c != nil {
		return s.check(record, c)
	}
	at := fetchTime(record)
	after, _ := slices.BinarySearchFunc(s.captures, at, func(c *loaded, at time.Time) int { return c.Time.Compare(at) })
	for before, n := after-1, 0; n < len(s.captures) && (n < nearestCaptures || len(s.tried) < share); n++ {
		var c *loaded
		if before < 0 || after < len(s.captures) && s.captures[after].Time.Sub(at) < at.Sub(s.captures[before].Time) {
			c, after = s.captures[after], after+1
		} else {
			c, before = s.captures[before], before-1
		}
		s.tried[c] = true
		if check := s.check(record, c); check.Finding == Verified || s.ctx.Err() != nil {
			return check
		} else if n == 0 {
			nearest = check
		}
	}
	return nearest
}

func fetchTime(record *attestation.Record) time.Time {
	return time.Unix(int64(min(record.FetchedAt, endOfYear9999)), 0)
}

// check reads a capture in its declared format, and then in the others, since no record attests a type.
func (s *subject) check(record *attestation.Record, c *loaded) Check {
	var readings []reading
	for i, format := range []reference.Format{c.declared, reference.HTML, reference.Markdown} {
		if i == 0 || format != c.declared {
			if readings = append(readings, s.read(record, c, format)); readings[len(readings)-1].ContentHash == record.ContentHash {
				break
			}
		}
	}
	return judge(record, c.Capture, readings)
}

func (s *subject) read(record *attestation.Record, c *loaded, format reference.Format) reading {
	key := readingKey{rawHash: c.rawHash, format: format}
	if c.rawHash == "" {
		key.lossy = c
	}
	r, known := s.readings[key]
	if known {
		return r
	}
	if s.held != c {
		page, err := c.Load()
		if err != nil {
			s.failed = append(s.failed, err)
			return reading{attestation.Hashes{Format: format, RawHash: c.rawHash}, err}
		}
		s.held, s.page = c, page
	}
	r.Hashes, r.err = record.Hash(s.ctx, s.page.As(format))
	if s.readings[key] = r; r.ContentHash != "" {
		s.byContent[r.ContentHash] = cmp.Or(s.byContent[r.ContentHash], c)
	}
	return r
}
