package attestation

import (
	"crypto/sha256"
	"encoding/hex"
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
	procedure, err := reference.Lookup(r.SchemaUID, r.ProtocolVersion)
	if err != nil {
		return Result{}, err
	}
	result := Result{Standing: r.StandingAt(now), Content: NeverAttested, Raw: Unknown}
	if !page.Lossy {
		sum := sha256.Sum256(page.Body)
		result.RawHash = hex.EncodeToString(sum[:])
		result.Raw = compare(result.RawHash, r.RawHash)
	}
	if page.Format != "" {
		canonical, err := procedure.Run(page.Body, r.URL, reference.Format(page.Format))
		switch {
		case err != nil:
			return Result{}, fmt.Errorf("canonicalizing the page: %w", err)
		case canonical.Thin:
			result.Content = Thin
		default:
			result.ContentHash = canonical.ContentHash
			result.Content = compare(result.ContentHash, r.ContentHash)
		}
	}
	result.Verified = result.Standing == Active && result.Content == Match
	return result, nil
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
