// Package verify gives a record its finding, and tells a user of verify about it.
package verify

import (
	"errors"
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
	Format               reference.Format // empty for a kind that is never attested
	RawHash, ContentHash string           // each empty if it has none
	Unspecified          reference.Unspecified

	hashed bool
	err    error // of the procedure
}

func noPage(why error) Check {
	if errors.Is(why, reference.ErrLimit) {
		return Check{Outcome: Outcome{Undecided, why.Error()}}
	}
	return Check{Outcome: Outcome{NoPage, why.Error()}}
}

func (p *Page) check(record attestation.Record) Check {
	c := Check{Page: p, Raw: attestation.Differs, Content: attestation.Differs}
	switch {
	case p.RawHash == "" || record.RawHash == "":
		c.Raw = attestation.Unknown
	case p.RawHash == record.RawHash:
		c.Raw = attestation.Match
	}
	mismatch := "contentHash differs"
	switch {
	case p.err != nil:
		c.Content, c.Outcome = attestation.Unknown, Outcome{Undecided, "canonicalizing the page: " + p.err.Error()}
		return c
	case p.Format == "":
		c.Content, mismatch = attestation.NeverAttested, "this kind of page is never attested"
	case p.ContentHash == "":
		c.Content, mismatch = attestation.Thin, "the page is thin"
	case p.ContentHash == record.ContentHash:
		c.Content, c.Outcome = attestation.Match, Outcome{Verified, verifiedBecause[c.Raw]}
		return c
	}
	switch {
	case c.Raw == attestation.Differs:
		c.Outcome = Outcome{Changed, mismatch + ", and the bytes are not the attested ones"}
	case c.Raw == attestation.Unknown:
		c.Outcome = Outcome{Changed, mismatch + ", and the bytes cannot be compared"}
	case p.Unspecified != "":
		c.Outcome = Outcome{Undecided, "the bytes match and " + mismatch + ", but the protocol leaves this page's result unspecified (" + string(p.Unspecified) + ")"}
	default:
		c.Outcome = Outcome{Contradicted, "the bytes match, but " + mismatch}
	}
	return c
}

var verifiedBecause = map[attestation.Finding]string{
	attestation.Match:   "both hashes match",
	attestation.Differs: "the content is the same, but the bytes differ from those that were attested",
	attestation.Unknown: "the content is the same. The bytes are not known, so rawHash was not checked",
}
