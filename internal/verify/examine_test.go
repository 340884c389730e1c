package verify

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/canoncheck/canoncheck/internal/pages"
	"github.com/canoncheck/canoncheck/internal/records"
	"github.com/canoncheck/canoncheck/internal/testutil/attesttest"
	"github.com/canoncheck/canoncheck/reference"
	"github.com/canoncheck/canoncheck/reference/attestation"
	v1 "github.com/canoncheck/canoncheck/reference/v1"
)

const url = "https://example.org/tides"

// capture is so many days after the record.
func capture(name string, days int, page attestation.Page, err error) pages.Capture {
	return pages.Capture{Where: name, Time: time.Unix(attesttest.Time, 0).AddDate(0, 0, days), Load: func() (attestation.Page, error) { return page, err }}
}

func html(body []byte) attestation.Page { return attestation.Page{Body: body, Format: v1.HTML} }

func TestWhichCaptureIsTakenAndWhatItShows(t *testing.T) {
	body := attesttest.Page("tides")
	honest := attesttest.Honest(url, body, reference.HTML)
	wrong, noRawHash := honest, honest
	wrong.ContentHash, noRawHash.RawHash = strings.Repeat("0", 64), ""
	ofMarkdown, deepBody := attesttest.Honest(url, body, reference.Markdown), []byte(strings.Repeat("<div>", 20000))
	wrongForDeep := wrong
	wrongForDeep.RawHash = html(deepBody).RawHash()
	framed := func(c pages.Capture, others ...pages.Capture) pages.Capture {
		c.Others = func() []pages.Capture { return others }
		return c
	}
	var (
		asMarkdown   = capture("as Markdown", 0, html(body).As(reference.Markdown), nil)
		deepMarkdown = capture("deep Markdown", 0, html(deepBody).As(reference.Markdown), nil)
		same         = capture("same", 50, html(body), nil)
		asText       = capture("as text", 0, attestation.Page{Body: body}, nil)
		lossy        = capture("lossy", 0, attestation.Page{Body: body, Format: v1.HTML, Lossy: true}, nil)
		restyled     = capture("restyled", 40, html(append([]byte("<!-- new -->"), body...)), nil)
		before       = capture("before", -2, html(attesttest.Page("before")), nil)
		after        = capture("after", 3, html(attesttest.Page("after")), nil)
		soonAfter    = capture("soon after", 1, html([]byte("<p>thin")), nil)
		deep         = capture("deep", 0, html(deepBody), nil)
		broken       = capture("", 0, attestation.Page{}, errors.New("it broke off"))
		large        = capture("", 0, attestation.Page{}, reference.ErrLimit)
	)
	// The wrong record would be right for this one, but its bytes are those of another.
	wrongForSame := honest
	wrongForSame.ContentHash = attesttest.Honest(url, attesttest.Page("after"), reference.HTML).ContentHash

	for _, c := range []struct {
		record   attestation.Record
		captures []pages.Capture
		want     string
	}{
		{honest, []pages.Capture{before, restyled, broken, same, after}, "verified by same"},
		{honest, []pages.Capture{before, restyled, after}, "verified by restyled"},
		{honest, []pages.Capture{asText}, "verified by as text"},
		{honest, []pages.Capture{asMarkdown}, "verified by as Markdown"},
		{ofMarkdown, []pages.Capture{same}, "verified by same"},
		{ofMarkdown, []pages.Capture{asText}, "verified by as text"},
		{honest, []pages.Capture{framed(after, same)}, "verified by same"},
		{wrong, []pages.Capture{framed(broken, same)}, "contradicted by same"},
		{honest, []pages.Capture{framed(broken, restyled)}, "no-page"},
		{wrongForDeep, []pages.Capture{deepMarkdown}, "undecided by deep Markdown"},
		{honest, []pages.Capture{lossy}, "verified by lossy"},
		{noRawHash, []pages.Capture{after, same}, "verified by same"},
		{honest, []pages.Capture{after, broken, before}, "changed by before"},
		{honest, []pages.Capture{after, soonAfter, before}, "changed by soon after"},
		{wrong, []pages.Capture{lossy}, "changed by lossy"},
		{wrong, []pages.Capture{after, same}, "contradicted by same"},
		{wrongForSame, []pages.Capture{after, same}, "contradicted by same"},
		{wrong, []pages.Capture{asText}, "contradicted by as text"},
		{honest, []pages.Capture{deep}, "undecided by deep"},
		{honest, []pages.Capture{broken, large}, "undecided"},
		{honest, []pages.Capture{broken}, "no-page"},
		{honest, nil, "no-page"},
	} {
		checks, _ := Examine(t.Context(), []*attestation.Record{&c.record}, c.captures)
		check := checks[0]
		got := string(check.Finding)
		if check.Page != nil {
			got += " by " + check.Page.Where
		}
		if got != c.want {
			t.Errorf("got %s (%s), want %s", got, check.Reason, c.want)
		}
	}
}

func TestEachOfManyRecordsGetsItsOwnCapture(t *testing.T) {
	var claims []*attestation.Record
	var captures []pages.Capture
	loads := 0
	for i := range 20 {
		body := attesttest.Page(fmt.Sprint("edition ", i))
		claims = append(claims, new(attesttest.Honest(url, body, reference.HTML)))
		captures = append(captures, pages.Capture{Where: fmt.Sprint(i), Load: func() (attestation.Page, error) { loads++; return html(body), nil }})
	}
	checks, _ := Examine(t.Context(), claims[:15], captures)
	for i, check := range checks {
		if check.Finding != Verified || check.Page.Where != fmt.Sprint(i) {
			t.Errorf("record %d: %+v", i, check)
		}
	}
	if loads != 15 {
		t.Errorf("%d loads for 15 records", loads)
	}
}

func TestManyURLsThatLeadToOnePageCostNoMoreThanLinear(t *testing.T) {
	const n = 100
	var claims []*attestation.Record
	var captures []pages.Capture
	loads := 0
	for i := range n {
		claims = append(claims, new(attesttest.Honest(fmt.Sprint(url, i), attesttest.Page("what was there"), reference.HTML)))
		captures = append(captures, pages.Capture{Load: func() (attestation.Page, error) { loads++; return html(attesttest.Page(fmt.Sprint("nonce ", i))), nil }})
	}
	if checks, _ := Examine(t.Context(), claims, captures); checks[n-1].Finding != Changed || loads > 10*n {
		t.Errorf("%d loads for %d records, of which the last is %+v", loads, n, checks[n-1])
	}
}

func TestTheFirstFindingThatAppliesIsGiven(t *testing.T) {
	revoked := attestation.Record{Revoked: new(true)}
	rules := Rules{Attesters: []string{"0xa", "0xb"}, Now: time.Unix(100, 0)}
	for _, c := range []struct {
		record records.Record
		want   Finding
	}{
		{records.Record{Record: revoked, Attester: "0xc", Problem: errors.New("malformed")}, Undecided},
		{records.Record{Record: revoked}, Undecided},
		{records.Record{Attester: "0xa", Basis: records.File}, Undecided},
		{records.Record{Attester: "0xa", Basis: records.OffChain}, Undecided},
		{records.Record{Attester: "0xc", Basis: records.File}, Undecided},
		{records.Record{Attester: "0xa", Basis: records.OnChain}, ""},
		{records.Record{Record: revoked, Attester: "0xc", Basis: records.OwnUID}, OtherAttester},
		{records.Record{Record: revoked, Attester: "0xb", Basis: records.OwnUID}, Withdrawn},
		{records.Record{Record: attestation.Record{ExpirationTime: 100}, Attester: "0xa", Basis: records.OwnUID}, Withdrawn},
		{records.Record{Record: attestation.Record{ExpirationTime: 101}, Attester: "0xa", Basis: records.OwnUID}, ""},
	} {
		if got, decided := rules.Judge(c.record); got.Finding != c.want || decided != (c.want != "") {
			t.Errorf("%+v: got %+v, want %q", c.record, got, c.want)
		}
	}
}
