package archive

import (
	"cmp"
	"errors"
	"net/http"
	"slices"
	"sort"
	"strings"
	"time"
)

var errNoOriginal = errors.New("it is a revisit, and the record that it repeats is in none of the archives")

// revisit is how a record without a body names the one that has it.
type revisit struct {
	id       name
	url      string // its own, unless it names another
	date     time.Time
	digest   digest
	etag     string
	inherits bool // it has no header of its own, or a 304
	namesURL bool
	byURL    bool // the latest page at url will do

	original *response
	guessed  bool // original has yet to show that it has the digest or the ETag
}

func newRevisit(r *response, header fields, own head) *revisit {
	url := urlIn(header, "WARC-Refers-To-Target-URI")
	v := &revisit{
		id: idOf(header.get("WARC-Refers-To")), url: cmp.Or(strings.Clone(url), r.url),
		digest: parseDigest(header.get("WARC-Payload-Digest")), inherits: own.size == 0 || r.status == http.StatusNotModified,
	}
	v.date, _ = time.Parse(time.RFC3339, header.get("WARC-Refers-To-Date"))
	unmodified := r.status == http.StatusNotModified || strings.Contains(header.get("WARC-Profile"), "server-not-modified")
	if unmodified && v.digest.matches(nil) { // Heritrix gives the digest of the 304's own body
		v.digest, r.digest = digest{}, 0
	}
	v.etag, v.namesURL = strings.Clone(cmp.Or(header.get("WARC-Etag"), own.get("ETag"))), url != ""
	v.byURL = (unmodified || url != "") && v.id == 0 && v.date.IsZero() && r.digest == 0
	return v
}

// repeats reports whether m bears out a guess at the original.
func (v *revisit) repeats(m message) bool {
	if v.digest.sound() {
		return m.hasPayload(v.digest)
	}
	etag := m.get("ETag")
	return etag == "" && v.namesURL || strings.TrimPrefix(etag, "W/") == strings.TrimPrefix(v.etag, "W/")
}

// originals finds a record by each way in which a revisit can name it.
type originals struct {
	byID     map[name]*response
	byDigest map[payload]*response
	// Each list is in the order of time.
	at, pagesAt map[string][]*response
}

// payload is a digest at one URL, or at any.
type payload struct {
	digest name
	url    string
}

// findOriginals gives each revisit its original, and what it inherits from it.
func findOriginals(responses []*response) {
	if !slices.ContainsFunc(responses, func(r *response) bool { return r.revisit != nil }) {
		return
	}
	// A revisit may name an earlier revisit, which then has its original already.
	responses = slices.SortedStableFunc(slices.Values(responses), func(a, b *response) int { return a.time.Compare(b.time) })
	o := originals{map[name]*response{}, map[payload]*response{}, map[string][]*response{}, map[string][]*response{}}
	for _, r := range responses {
		o.add(r)
	}
	for _, r := range responses {
		if r.revisit == nil {
			continue
		}
		if original := o.find(r); original != nil {
			r.revisit.original, r.flaw = original, cmp.Or(r.flaw, original.flaw)
			if r.revisit.inherits {
				r.status, r.location = original.status, original.location
			}
			if r.revisit.inherits || r.kind == untyped {
				r.kind = original.kind
			}
		}
	}
}

func (o originals) add(r *response) {
	o.byID[r.id], o.at[r.url] = cmp.Or(o.byID[r.id], r), append(o.at[r.url], r)
	if r.revisit != nil {
		return
	}
	if r.check() == nil && !r.isRedirect() {
		o.pagesAt[r.url] = append(o.pagesAt[r.url], r)
	}
	for _, key := range []payload{{r.digest, r.url}, {r.digest, ""}} {
		if known := o.byDigest[key]; r.digest != 0 && (known == nil || known.check() != nil && r.check() == nil) {
			o.byDigest[key] = r
		}
	}
}

// find tries the surest name first.
func (o originals) find(r *response) *response {
	v := r.revisit
	var named *response
	if v.id != 0 {
		named = holder(o.byID[v.id])
	}
	if found := cmp.Or(named, o.byDigest[payload{r.digest, v.url}], o.dated(v), o.byDigest[payload{r.digest, ""}]); found != nil {
		return found
	}
	candidates := o.pagesAt[v.url]
	before := sort.Search(len(candidates), func(i int) bool { return candidates[i].time.After(r.time) })
	if v.guessed = v.digest.sound() || v.etag != ""; before > 0 && v.byURL || len(candidates) > 0 && v.digest.sound() {
		return candidates[max(before-1, 0)]
	}
	return nil
}

// dated goes by the second where it must, since one of the two dates may lack the fraction.
func (o originals) dated(v *revisit) *response {
	if v.date.IsZero() {
		return nil
	}
	candidates := o.at[v.url]
	for _, from := range []time.Time{v.date, v.date.Truncate(time.Second)} {
		first := sort.Search(len(candidates), func(i int) bool { return !candidates[i].time.Before(from) })
		for _, r := range candidates[first:min(first+maxInOneSecond, len(candidates))] {
			if r.time.Unix() == v.date.Unix() && holder(r) != nil {
				return holder(r)
			}
		}
	}
	return nil
}

// maxInOneSecond keeps a flood of revisits with one date from costing their square.
const maxInOneSecond = 100

// holder returns the record that has the body of r, if that is known.
func holder(r *response) *response {
	if r != nil && r.revisit != nil {
		if r.revisit.guessed {
			return nil
		}
		return r.revisit.original
	}
	return r
}
