// Package verify tells a user what checking a page against an attestation found.
package verify

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/canoncheck/canoncheck/internal/safetext"
	"github.com/canoncheck/canoncheck/reference"
	"github.com/canoncheck/canoncheck/reference/attestation"
)

const formatVersion = 1

// Report is the outcome of verify, and its --json.
type Report struct {
	FormatVersion int `json:"formatVersion"`
	attestation.Result
	Summary     string             `json:"summary"`
	Notes       []string           `json:"notes"`
	Format      reference.Format   `json:"format,omitempty"`
	PageURL     string             `json:"pageUrl,omitempty"`
	Procedure   string             `json:"procedure"`
	Attestation attestation.Record `json:"attestation"`
}

// Check verifies a page against a record. pageURL is where the page came from, if that is known.
func Check(record attestation.Record, page attestation.Page, pageURL string, now time.Time) (Report, error) {
	procedure, err := reference.Lookup(record.SchemaUID, record.ProtocolVersion)
	if err != nil {
		return Report{}, err
	}
	result, err := record.Verify(page, now)
	if err != nil {
		return Report{}, err
	}
	r := Report{
		FormatVersion: formatVersion, Result: result, Format: reference.Format(page.Format), PageURL: pageURL,
		Procedure: procedure.Identifier, Attestation: record,
	}
	r.Summary, r.Notes = r.summary(procedure), r.notes()
	return r, nil
}

func (r Report) summary(procedure reference.Procedure) string {
	switch {
	case r.Standing == attestation.Revoked:
		return "Not verified: the attestation was revoked."
	case r.Standing == attestation.Expired:
		return "Not verified: the attestation expired at " + formatTime(r.Attestation.ExpirationTime) + "."
	case r.Content == attestation.NeverAttested:
		return "Not verified: this kind of page is never attested. Only HTML and Markdown are."
	case r.Content == attestation.Thin:
		return fmt.Sprintf("Not verified: the page is thin (under %d characters of canonical Markdown), and a thin page is never attested.", procedure.ThinBelow)
	case r.Content == attestation.Differs:
		return "Not verified: contentHash differs."
	case r.Raw == attestation.Differs:
		return "Verified: the content is the same, but the bytes differ from those that were attested."
	case r.Raw == attestation.Unknown:
		return "Verified: the content is the same. The bytes are not known, so rawHash was not checked."
	}
	return "Verified: both hashes match."
}

// likelyCauses explain a page that does not give the attested contentHash, by the finding on its rawHash.
var likelyCauses = map[attestation.Finding]string{
	attestation.Match:   "These are the attested bytes, so the attester ran another procedure, or took them for another format.",
	attestation.Differs: "The bytes differ too, so the page may just have changed since it was attested.",
	attestation.Unknown: "The snapshot has no bytes: the page may just have changed, or been altered when it was decoded to text.",
}

func (r Report) notes() []string {
	var notes []string
	if r.Content == attestation.Differs || r.Content == attestation.Thin {
		notes = append(notes, likelyCauses[r.Raw])
	}
	if r.PageURL != "" && r.PageURL != r.Attestation.URL {
		notes = append(notes, "The page came from another URL, "+r.PageURL+". It was hashed as if from the attested one.")
	}
	if r.Attestation.Revoked == nil {
		notes = append(notes, "The file does not say whether the attestation was revoked.")
	}
	return append(notes, "The record itself was not looked up on a chain: who made it, and whether it was revoked since, is unchecked.")
}

// WriteJSON writes the report as one JSON object.
func (r Report) WriteJSON(out io.Writer) error {
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	return encoder.Encode(r)
}

// WriteText writes each check on a line, then the verdict and the notes.
func (r Report) WriteText(out io.Writer) error {
	var text strings.Builder
	row := func(label, value string) { fmt.Fprintf(&text, "%-13s%s\n", label, safetext.Line(value)) }
	hash := func(label string, finding attestation.Finding, attested, computed string) {
		row(label, fmt.Sprintf("%-16s%s", finding, attested))
		if finding == attestation.Differs {
			row("", fmt.Sprintf("%-16s%s", "this page gives", computed))
		}
	}
	record := r.Attestation
	row("url", record.URL)
	row("fetched", formatTime(record.FetchedAt))
	row("procedure", fmt.Sprintf("%s, version %d", r.Procedure, record.ProtocolVersion))
	row("standing", string(r.Standing))
	if r.Format != "" {
		row("format", string(r.Format))
	}
	hash("contentHash", r.Content, record.ContentHash, r.ContentHash)
	hash("rawHash", r.Raw, record.RawHash, r.RawHash)

	fmt.Fprintf(&text, "\n%s\n", r.Summary)
	for _, note := range r.Notes {
		fmt.Fprintln(&text, safetext.Line(note))
	}
	_, err := io.WriteString(out, text.String())
	return err
}

// endOfYear9999 is the last second that RFC 3339 can spell.
const endOfYear9999 = 253402300799

func formatTime(seconds uint64) string {
	if seconds > endOfYear9999 {
		return fmt.Sprintf("%d (Unix seconds)", seconds)
	}
	return time.Unix(int64(seconds), 0).UTC().Format(time.RFC3339)
}
