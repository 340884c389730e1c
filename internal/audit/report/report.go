// Package report sums up an audit, and writes it as text, JSON, CSV, Markdown or HTML.
package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/canoncheck/canoncheck/internal/audit"
	"github.com/canoncheck/canoncheck/internal/outputs"
	"github.com/canoncheck/canoncheck/internal/pages"
	"github.com/canoncheck/canoncheck/internal/prose"
	"github.com/canoncheck/canoncheck/internal/records"
	"github.com/canoncheck/canoncheck/internal/verify"
	"github.com/canoncheck/canoncheck/internal/version"
	"github.com/canoncheck/canoncheck/reference"
)

const formatVersion = 1

// Formats are the ways to write a report.
var Formats = []outputs.Format[*Report]{
	{Name: "text", Render: (*Report).text},
	{Name: "json", Render: (*Report).json},
	{Name: "csv", Render: (*Report).csv},
	{Name: "markdown", Render: (*Report).markdown},
	{Name: "html", Render: (*Report).html},
}

// Verdict is the outcome of the whole audit.
type Verdict string

// The verdicts, in the order in which they apply.
const (
	Contradicted    Verdict = "contradicted"
	NotAllVerified  Verdict = "not all verified"
	Incomplete      Verdict = "incomplete"
	NothingVerified Verdict = "nothing verified"
	NoContradiction Verdict = "no contradiction"
)

var exitCodes = map[Verdict]int{Contradicted: 1, NotAllVerified: 1, Incomplete: 2, NothingVerified: 2, NoContradiction: 0}

// Audit is what was asked, and what came of it.
type Audit struct {
	audit.Outcome
	Attesters []string
	Shard     string // empty for the whole
	Strict    bool
	Verbose   bool
	// Unwritten says that a report could not be written, which ends the command with 2 whatever was found.
	Unwritten bool
}

// Report is the JSON report. docs/audit.md describes its fields.
type Report struct {
	FormatVersion int      `json:"formatVersion"`
	Version       string   `json:"canoncheckVersion"`
	Verdict       Verdict  `json:"verdict"`
	ExitCode      int      `json:"exitCode"`
	Complete      bool     `json:"complete"`
	Unfinished    int      `json:"unfinished"`
	FailedFetches int      `json:"failedFetches"`
	Problems      []string `json:"problems"`
	Notes         []string `json:"notes"`

	Chain     *audit.Chain `json:"chain"`
	Attesters []string     `json:"requiredAttesters"`
	Shard     string       `json:"shard,omitempty"`
	Strict    bool         `json:"strict"`

	Totals     Totals    `json:"totals"`
	ByAttester []Group   `json:"byAttester"`
	ByHost     []Group   `json:"byHost"`
	Verifier   *Verifier `json:"verifier,omitempty"`
	Results    []Result  `json:"results"` // last, since it is streamed

	verbose bool
}

// Totals counts records by finding.
type Totals map[verify.Finding]int

// Group is the records of one attester or one host. Name is empty for those that have none.
type Group struct {
	Name    string `json:"name"`
	Records int    `json:"records"`
	Totals  Totals `json:"totals"`
}

// Verifier is how another verifier did on the contradicted records.
type Verifier struct {
	Name       string `json:"name"`
	Asked      int    `json:"asked"`
	Reproduced int    `json:"reproduced"`
	Unanswered int    `json:"unanswered"`
}

// Result is one record, as it was attested, and its finding.
type Result struct {
	UID             string         `json:"uid"`
	URL             string         `json:"url"`
	Finding         verify.Finding `json:"finding"`
	Reason          string         `json:"reason"`
	Attester        string         `json:"attester,omitempty"`
	Basis           records.Basis  `json:"basis,omitempty"`
	Origin          string         `json:"origin,omitempty"`
	ProtocolVersion int            `json:"protocolVersion,omitempty"`
	FetchedAt       string         `json:"fetchedAt,omitempty"`
	ContentHash     string         `json:"contentHash,omitempty"`
	RawHash         string         `json:"rawHash,omitempty"`
	Page            *Page          `json:"page,omitempty"`
	Verifier        *audit.Answer  `json:"verifier,omitempty"`
}

// Page is the capture that a record was judged by.
type Page struct {
	Source      string                `json:"source"`
	URL         string                `json:"url"`
	FetchedAt   string                `json:"fetchedAt,omitempty"`
	Format      reference.Format      `json:"format,omitempty"`
	ContentHash string                `json:"contentHash,omitempty"`
	RawHash     string                `json:"rawHash,omitempty"`
	Unspecified reference.Unspecified `json:"unspecified,omitempty"`
}

// New sums up an audit.
func New(a Audit) *Report {
	r := &Report{
		FormatVersion: formatVersion, Version: version.Number, Problems: []string{}, Results: make([]Result, 0, len(a.Results)), FailedFetches: a.FailedFetches,
		Chain: a.Chain, Attesters: append([]string{}, a.Attesters...), Shard: a.Shard, Strict: a.Strict, verbose: a.Verbose,
	}
	for _, problem := range a.Problems {
		r.Problems = append(r.Problems, problem.Error())
	}
	for _, result := range a.Results {
		if result.Finding == "" {
			r.Unfinished++
		} else {
			r.Results = append(r.Results, describe(result))
		}
	}
	r.Totals = count(r.Results)
	r.ByAttester = groupBy(r.Results, func(result Result) string { return result.Attester })
	r.ByHost = groupBy(r.Results, func(result Result) string { return pages.Host(result.URL) })
	if a.Verifier != "" {
		r.Verifier = sumAnswers(a.Verifier, r.Results)
	}
	r.Complete = len(r.Problems) == 0 && r.Unfinished == 0
	r.Verdict, r.Notes = r.verdict(a.Unwritten), notes(a)
	r.ExitCode = exitCodes[r.Verdict]
	return r
}

func (r *Report) verdict(unwritten bool) Verdict {
	switch {
	case unwritten:
		return Incomplete
	case r.Totals[verify.Contradicted] > 0:
		return Contradicted
	case r.Strict && r.Totals[verify.Verified] < len(r.Results):
		return NotAllVerified
	case !r.Complete:
		return Incomplete
	case r.Totals[verify.Verified] == 0:
		return NothingVerified
	}
	return NoContradiction
}

func describe(from audit.Result) Result {
	record := from.Record
	result := Result{
		UID: record.UID, URL: record.URL, Finding: from.Finding, Reason: from.Reason,
		Attester: record.Attester, Basis: record.Basis, Origin: record.Origin, ProtocolVersion: record.ProtocolVersion,
		ContentHash: record.ContentHash, RawHash: record.RawHash, Verifier: from.Answer,
	}
	if record.FetchedAt != 0 {
		result.FetchedAt = verify.FormatTime(record.FetchedAt)
	}
	if record.Disagrees {
		result.Reason += "; the file gives another URL or hash for this UID"
	}
	if page := from.Page; page != nil {
		result.Page = &Page{page.Where, page.URL, "", page.Format, page.ContentHash, page.RawHash, page.Unspecified}
		if !page.Time.IsZero() {
			result.Page.FetchedAt = page.Time.UTC().Format(time.RFC3339)
		}
		if page.URL != record.URL && page.URL != pages.Requested(record.URL) {
			result.Reason += "; the page came from another URL"
		}
	}
	return result
}

func count(results []Result) Totals {
	totals := Totals{}
	for _, finding := range verify.Findings {
		totals[finding] = 0
	}
	for _, result := range results {
		totals[result.Finding]++
	}
	return totals
}

// groupBy puts the groups with the most contradictions first, and then the largest.
func groupBy(results []Result, nameOf func(Result) string) []Group {
	byName := map[string]Group{}
	for _, result := range results {
		name := nameOf(result)
		group, seen := byName[name]
		if !seen {
			group = Group{Name: name, Totals: count(nil)}
		}
		group.Records++
		group.Totals[result.Finding]++
		byName[name] = group
	}
	groups := slices.AppendSeq([]Group{}, maps.Values(byName))
	slices.SortFunc(groups, func(a, b Group) int {
		return cmp.Or(b.Totals[verify.Contradicted]-a.Totals[verify.Contradicted], b.Records-a.Records, cmp.Compare(a.Name, b.Name))
	})
	return groups
}

func sumAnswers(name string, results []Result) *Verifier {
	v := &Verifier{Name: name}
	for _, result := range results {
		if answer := result.Verifier; answer != nil {
			if v.Asked++; answer.Reproduces {
				v.Reproduced++
			} else if answer.ContentHash == "" {
				v.Unanswered++
			}
		}
	}
	return v
}

// notes say what the findings rest on.
func notes(a Audit) []string {
	notes := append([]string{}, a.Notes...)
	note := func(format string, applies func(audit.Result) bool) {
		n := 0
		for _, result := range a.Results {
			if applies(result) {
				n++
			}
		}
		if n > 0 {
			notes = append(notes, fmt.Sprintf(format, prose.Count(n, "record")))
		}
	}
	if a.Chain == nil && len(a.Results) > 0 {
		notes = append(notes, "No chain was named, so the files were taken at their word: whether a record is on a chain, and whether it was revoked since, is unchecked.")
		note("No signature was checked, for %s made off-chain.", func(r audit.Result) bool { return r.Record.Basis == records.OffChain })
		note("Without a chain, a search result without a rawHash cannot be contradicted. That holds for %s.",
			func(r audit.Result) bool { return r.Record.Basis == records.SearchResult && r.Record.RawHash == "" })
	}
	note("For %s, a file gives another URL or hash than the chain. The chain's were used.", func(r audit.Result) bool { return r.Record.Disagrees })
	note("For %s, the page matches only in a format that its Content-Type does not declare. No record attests a type.",
		func(r audit.Result) bool { return r.Finding == verify.Verified && r.Page.Format != r.Page.Declared })
	seen := map[string]bool{}
	note("A UID is given more than once: %s repeated an earlier one, and each is counted.", func(r audit.Result) bool {
		defer func() { seen[r.Record.UID] = true }()
		return seen[r.Record.UID] && r.Record.UID != ""
	})
	if len(a.Attesters) == 0 && len(a.Results) > 0 {
		notes = append(notes, verify.AnybodyNote)
	}
	return notes
}
