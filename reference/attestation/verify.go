package attestation

import (
	"context"
	"fmt"
	"time"

	"github.com/canoncheck/canoncheck/reference"
)

// Standing says whether a record still holds.
type Standing string

// A record that is both revoked and expired is Revoked.
const (
	Active  Standing = "active"
	Revoked Standing = "revoked"
	Expired Standing = "expired"
)

// Finding is the outcome of checking one hash.
type Finding string

// The findings. Unknown is for the rawHash only, and the last two for the contentHash only.
const (
	Match         Finding = "match"
	Differs       Finding = "differs"
	Unknown       Finding = "unknown"
	Thin          Finding = "thin"
	NeverAttested Finding = "never-attested"
)

// Result is the outcome of checking a page against a record.
type Result struct {
	// Verified says that the record is Active and the contentHash matches.
	Verified bool     `json:"verified"`
	Standing Standing `json:"standing"`
	Content  Finding  `json:"content"`
	Raw      Finding  `json:"raw"`

	// The page's own hashes, each empty if it has none.
	ContentHash string `json:"contentHash,omitempty"`
	RawHash     string `json:"rawHash,omitempty"`
}

// Verify checks a page against the record at the time now. Links in the page are
// resolved against the record's URL, wherever the page came from. An error means
// that there is no telling.
func (r Record) Verify(page Page, now time.Time) (Result, error) {
	hashes, err := r.Hash(context.Background(), page)
	if err != nil {
		return Result{}, err
	}
	return r.Compare(hashes, now), nil
}

// Hashes are what a procedure makes of a page.
type Hashes struct {
	Format               reference.Format // empty for a kind of page that is never attested
	RawHash, ContentHash string           // each empty if the page has none
	Unspecified          reference.Unspecified
}

// Hash is the first half of Verify. Its result serves every record with this URL and procedure.
// Beside an error, it has all but the contentHash.
func (r Record) Hash(ctx context.Context, page Page) (Hashes, error) {
	hashes := Hashes{Format: reference.Format(page.Format)}
	procedure, err := reference.Lookup(r.SchemaUID, r.ProtocolVersion)
	if err == nil && page.Format != "" {
		var canonical reference.Result
		if canonical, err = procedure.RunContext(ctx, page.Body, r.URL, hashes.Format); err != nil {
			err = fmt.Errorf("canonicalizing the page: %w", err)
		}
		hashes.RawHash, hashes.ContentHash, hashes.Unspecified = canonical.RawHash, canonical.ContentHash, canonical.Unspecified
	}
	if hashes.RawHash == "" || page.Lossy {
		hashes.RawHash = page.RawHash()
	}
	return hashes, err
}

// Compare is the second half of Verify.
func (r Record) Compare(page Hashes, now time.Time) Result {
	result := Result{Standing: r.StandingAt(now), Raw: Unknown, ContentHash: page.ContentHash, RawHash: page.RawHash}
	if page.RawHash != "" && r.RawHash != "" {
		result.Raw = compare(page.RawHash, r.RawHash)
	}
	switch {
	case page.Format == "":
		result.Content = NeverAttested
	case page.ContentHash == "":
		result.Content = Thin
	default:
		result.Content = compare(page.ContentHash, r.ContentHash)
	}
	result.Verified = result.Standing == Active && result.Content == Match
	return result
}

// StandingAt says whether the record holds at the time now.
func (r Record) StandingAt(now time.Time) Standing {
	switch {
	case r.Revoked != nil && *r.Revoked:
		return Revoked
	case r.ExpirationTime != 0 && r.ExpirationTime <= uint64(max(now.Unix(), 0)):
		return Expired
	}
	return Active
}

func compare(computed, attested string) Finding {
	if computed == attested {
		return Match
	}
	return Differs
}
