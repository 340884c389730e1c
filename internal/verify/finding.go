// Package verify gives a record its finding, and tells a user of verify about it.
package verify

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/canoncheck/canoncheck/internal/pages"
	"github.com/canoncheck/canoncheck/internal/records"
	"github.com/canoncheck/canoncheck/reference"
	"github.com/canoncheck/canoncheck/reference/attestation"
)

// Finding is what is concluded of one record.
type Finding string

// The findings. docs/attestations.md gives the order in which they apply.
const (
	Contradicted  Finding = "contradicted"
	Undecided     Finding = "undecided"
	OtherAttester Finding = "other-attester"
	Withdrawn     Finding = "withdrawn"
	Changed       Finding = "changed"
	NoPage        Finding = "no-page"
	Verified      Finding = "verified"
)

// Findings lists them, the gravest first.
var Findings = []Finding{Contradicted, Undecided, OtherAttester, Withdrawn, Changed, NoPage, Verified}

// Outcome is a finding, and why.
type Outcome struct {
	Finding Finding
	Reason  string // a clause for people
}

// Rules are what a record is judged by before any page.
type Rules struct {
	Attesters []string // in lowercase; none means anybody
	Now       time.Time
}

// Judge returns the outcome that a record has whatever its page holds, if it has one.
func (rules Rules) Judge(record records.Record) (outcome Outcome, decided bool) {
	standing := record.StandingAt(rules.Now)
	switch required := len(rules.Attesters) > 0; {
	case record.Problem != nil:
		return Outcome{Undecided, record.Problem.Error()}, true
	case required && record.Attester == "":
		return Outcome{Undecided, "an attester is required, and the record names none"}, true
	case required && record.Basis != records.OnChain && record.Basis != records.OwnUID:
		return Outcome{Undecided, "an attester is required, and only the file's word says who made the record. " +
			"Give --chain or --rpc, or a record with all the fields that go into its UID"}, true
	case required && !slices.Contains(rules.Attesters, record.Attester):
		return Outcome{OtherAttester, "it was attested by " + record.Attester + ", who is not a required attester"}, true
	case standing == attestation.Revoked:
		return Outcome{Withdrawn, "the attestation was revoked"}, true
	case standing == attestation.Expired:
		return Outcome{Withdrawn, "the attestation expired at " + FormatTime(record.ExpirationTime)}, true
	}
	return Outcome{}, false
}

// Check is what the pages say of one record.
type Check struct {
	Outcome
	// Page is nil if no capture could be read.
	Page         *Page
	Content, Raw attestation.Finding
}

// Page is a capture, and what a procedure makes of it.
type Page struct {
	pages.Capture
	attestation.Hashes
	Declared reference.Format // by its type, where Format is the one that it was read in
}

// WithoutPage returns the check of a record for which no capture could be read.
func WithoutPage(why error) Check {
	if errors.Is(why, reference.ErrLimit) {
		return Check{Outcome: Outcome{Undecided, why.Error()}}
	}
	return Check{Outcome: Outcome{NoPage, why.Error()}}
}

// Beats reports whether c says more of a record than other, which comes from other captures.
func (c Check) Beats(other Check, record *attestation.Record) bool {
	if c.rank() != other.rank() || c.Page == nil {
		return c.rank() > other.rank()
	}
	return c.Page.Time.Sub(fetchTime(record)).Abs() < other.Page.Time.Sub(fetchTime(record)).Abs()
}

// rank goes by the last of these that holds, since each says more than the one before.
func (c Check) rank() (rank int) {
	for i, holds := range []bool{c.Finding == NoPage, c.Finding == Undecided, c.Page != nil, c.Finding == Verified, c.Raw == attestation.Match} {
		if holds {
			rank = i + 1
		}
	}
	return rank
}

// judge takes the readings of a capture, of which the first is in the declared format, and only the last can match.
func judge(record *attestation.Record, capture pages.Capture, readings []reading) Check {
	shown := readings[0]
	if last := readings[len(readings)-1]; last.ContentHash == record.ContentHash {
		shown = last
	} else if shown.Format == "" && shown.RawHash != "" && shown.RawHash == record.RawHash {
		shown = readings[1]
	}
	result := record.Compare(shown.Hashes, time.Time{}) // Rules judge its standing
	c := Check{Page: &Page{capture, shown.Hashes, readings[0].Format}, Content: result.Content, Raw: result.Raw}
	if c.Content == attestation.Match && c.Raw == attestation.Match { // an audit holds many, so they share their text
		c.Page.ContentHash, c.Page.RawHash = record.ContentHash, record.RawHash
	}
	mismatch := mismatches[c.Content]
	if shown.err != nil {
		c.Content = attestation.Unknown
	}
	switch {
	case c.Content == attestation.Match && shown.Format != c.Page.Declared:
		c.Outcome = Outcome{Verified, "read as " + string(shown.Format) + ", which is not its declared type, " + verifiedBecause[c.Raw]}
	case c.Content == attestation.Match:
		c.Outcome = Outcome{Verified, verifiedBecause[c.Raw]}
	case shown.err != nil:
		c.Outcome = Outcome{Undecided, shown.err.Error()}
	case c.Raw == attestation.Differs:
		c.Outcome = Outcome{Changed, mismatch + ", and the bytes are not the attested ones"}
	case c.Raw == attestation.Unknown:
		c.Outcome = Outcome{Changed, mismatch + ", and the bytes cannot be compared"}
	default:
		c.Outcome = accuse(mismatch, readings)
	}
	return c
}

// accuse is for the attested bytes. They contradict the record only if each format has a known result.
func accuse(mismatch string, readings []reading) Outcome {
	for _, r := range readings {
		if r.err != nil {
			return Outcome{Undecided, fmt.Sprintf("the bytes match and %s, but they cannot be read as %s: %v", mismatch, r.Format, r.err)}
		}
		if r.Unspecified != "" {
			return Outcome{Undecided, fmt.Sprintf("the bytes match and %s, but the protocol leaves this page's result unspecified (%s)", mismatch, r.Unspecified)}
		}
	}
	return Outcome{Contradicted, "the bytes match, but " + mismatch}
}

var mismatches = map[attestation.Finding]string{
	attestation.Differs:       "contentHash differs",
	attestation.Thin:          "the page is thin",
	attestation.NeverAttested: "this kind of page is never attested",
}

var verifiedBecause = map[attestation.Finding]string{
	attestation.Match:   "both hashes match",
	attestation.Differs: "the content is the same, but the bytes differ from those that were attested",
	attestation.Unknown: "the content is the same. The bytes are not known, so rawHash was not checked",
}
