package verify

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/canoncheck/canoncheck/internal/pages"
	"github.com/canoncheck/canoncheck/internal/records"
	"github.com/canoncheck/canoncheck/internal/safetext"
	"github.com/canoncheck/canoncheck/reference"
	"github.com/canoncheck/canoncheck/reference/attestation"
)

const formatVersion = 1

// AnybodyNote is said whenever no attester was required.
const AnybodyNote = "No attester was required, and anybody can attest under this schema. To require one, give --attester ADDRESS."

// Report is the outcome of verify, and its --json.
type Report struct {
	FormatVersion int     `json:"formatVersion"`
	Finding       Finding `json:"finding"`
	attestation.Result
	Summary     string             `json:"summary"`
	Notes       []string           `json:"notes"`
	Format      reference.Format   `json:"format,omitempty"`
	PageURL     string             `json:"pageUrl,omitempty"`
	PageSource  string             `json:"pageSource,omitempty"`
	Procedure   string             `json:"procedure"`
	UID         string             `json:"uid,omitempty"`
	Attester    string             `json:"attester,omitempty"`
	Basis       records.Basis      `json:"basis"`
	Chain       string             `json:"chain,omitempty"`
	Attestation attestation.Record `json:"attestation"`
}

// NewReport describes the check of a sound record. chain names the one that it came from, if any.
// A record that verify cannot tell about has no report: the error gives its finding.
func NewReport(record records.Record, rules Rules, check Check, chain string) (Report, error) {
	outcome, decided := rules.Judge(record)
	if !decided {
		outcome = check.Outcome
	}
	if outcome.Finding == Undecided || outcome.Finding == NoPage {
		return Report{}, CannotTell(record, outcome)
	}
	procedure, err := reference.Lookup(record.SchemaUID, record.ProtocolVersion)
	r := Report{
		FormatVersion: formatVersion, Finding: outcome.Finding, Procedure: procedure.Identifier,
		UID: record.UID, Attester: record.Attester, Basis: record.Basis, Chain: chain, Attestation: record.Record,
		Result: attestation.Result{
			Verified: outcome.Finding == Verified, Standing: record.StandingAt(rules.Now),
			Content: cmp.Or(check.Content, attestation.Unknown), Raw: cmp.Or(check.Raw, attestation.Unknown),
		},
	}
	if page := check.Page; page != nil {
		r.ContentHash, r.RawHash, r.Format, r.PageURL, r.PageSource = page.ContentHash, page.RawHash, page.Format, page.URL, page.Where
	}
	r.Summary, r.Notes = r.summary(outcome, procedure), r.notes(record, rules, check)
	return r, err
}

// CannotTell returns the error for an undecided record, or one with no page.
func CannotTell(record records.Record, outcome Outcome) error {
	var about string
	if record.UID != "" {
		about = "\nuid       " + record.UID
	}
	if record.Attester != "" {
		about += "\nattester  " + record.Attester
	}
	return fmt.Errorf("%s: %s%s", outcome.Finding, safetext.Line(outcome.Reason), about)
}

func (r Report) summary(outcome Outcome, procedure reference.Procedure) string {
	switch {
	case r.Verified:
		return "Verified: " + outcome.Reason + "."
	case r.Finding == Withdrawn || r.Finding == OtherAttester:
		return "Not verified: " + outcome.Reason + "."
	case r.Content == attestation.NeverAttested:
		return "Not verified: this kind of page is never attested. Only HTML and Markdown are."
	case r.Content == attestation.Thin:
		return fmt.Sprintf("Not verified: the page is thin (under %d characters of canonical Markdown), and a thin page is never attested.", procedure.ThinBelow)
	}
	return "Not verified: contentHash differs."
}

// likelyCauses explain a page that does not give the attested contentHash, by the finding on its rawHash.
var likelyCauses = map[attestation.Finding]string{
	attestation.Match:   "These are the attested bytes, and neither format gives the attested contentHash, so the attester ran another procedure.",
	attestation.Differs: "The bytes differ too, so the page may just have changed since it was attested.",
	attestation.Unknown: "The bytes cannot be compared: the page may just have changed, or been altered when it was decoded to text.",
}

// basisNotes say how far a record from a file can be trusted.
var basisNotes = map[records.Basis]string{
	records.OwnUID:       "The record's fields hash to its UID. It was not looked up on a chain: whether it is on one, and whether it was revoked since, is unchecked.",
	records.File:         "The record was taken at its word, and not looked up on a chain: who made it, and whether it was revoked since, is unchecked.",
	records.OffChain:     "The record is off-chain, and was taken at its word: its signature was not checked, and it was not looked up on a chain.",
	records.SearchResult: "The search result was taken at its word, and not looked up on a chain. It names no attester.",
}

func (r Report) notes(record records.Record, rules Rules, check Check) []string {
	notes := []string{}
	note := func(applies bool, text string) {
		if applies {
			notes = append(notes, text)
		}
	}
	note(check.Finding == Contradicted || check.Finding == Changed, likelyCauses[r.Raw])
	note(check.Finding == Undecided || check.Finding == NoPage, "The page could not be judged: "+check.Reason+".")
	note(r.PageURL != "" && pages.Requested(r.PageURL) != pages.Requested(record.URL),
		"The page came from another URL, "+r.PageURL+". It was hashed as if from the attested one.")
	note(record.Disagrees, "The file gives another URL or hash for this UID. The chain's were used.")
	note(record.Revoked == nil, "The file does not say whether the attestation was revoked.")
	note(record.Basis != records.OnChain, basisNotes[record.Basis])
	note(record.Basis == records.SearchResult && record.UID == "", "It has no UID: Wuzzy has not attested it yet.")
	note(len(rules.Attesters) == 0, AnybodyNote)
	return notes
}

// Text has each check on a line, then the verdict and the notes.
func (r Report) Text() string {
	var text strings.Builder
	row := func(label, value string) {
		if value != "" {
			fmt.Fprintf(&text, "%-13s%s\n", label, safetext.Line(value))
		}
	}
	hash := func(label string, finding attestation.Finding, attested, computed string) {
		row(label, fmt.Sprintf("%-16s%s", finding, attested))
		if finding == attestation.Differs {
			row("", fmt.Sprintf("%-16s%s", "this page gives", computed))
		}
	}
	record := r.Attestation
	row("uid", r.UID)
	row("attester", r.Attester)
	row("chain", r.Chain)
	row("url", record.URL)
	row("fetched", FormatTime(record.FetchedAt))
	row("procedure", fmt.Sprintf("%s, version %d", r.Procedure, record.ProtocolVersion))
	row("standing", string(r.Standing))
	row("page", r.PageSource)
	row("format", string(r.Format))
	hash("contentHash", r.Content, record.ContentHash, r.ContentHash)
	hash("rawHash", r.Raw, cmp.Or(record.RawHash, "none is given"), r.RawHash)
	row("finding", string(r.Finding))

	fmt.Fprintf(&text, "\n%s\n", r.Summary)
	for _, note := range r.Notes {
		fmt.Fprintln(&text, safetext.Line(note))
	}
	return text.String()
}

// endOfYear9999 is the last second that RFC 3339 can spell.
const endOfYear9999 = 253402300799

// FormatTime spells Unix seconds for people.
func FormatTime(seconds uint64) string {
	if seconds > endOfYear9999 {
		return fmt.Sprintf("%d (Unix seconds)", seconds)
	}
	return time.Unix(int64(seconds), 0).UTC().Format(time.RFC3339)
}
