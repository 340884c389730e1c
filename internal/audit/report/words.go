package report

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/canoncheck/canoncheck/internal/outputs/frame"
	"github.com/canoncheck/canoncheck/internal/prose"
	"github.com/canoncheck/canoncheck/internal/verify"
)

// This file holds what the reports for people share. Each of them escapes it in its own way.

var meanings = map[verify.Finding]string{
	verify.Contradicted:  "the bytes match and contentHash does not: the attester ran another procedure",
	verify.Undecided:     "the record or its page cannot be judged",
	verify.OtherAttester: "someone else made the record",
	verify.Withdrawn:     "revoked or expired",
	verify.Changed:       "the page differs, which says nothing against the attester",
	verify.NoPage:        "no source has the page, or the fetch failed",
	verify.Verified:      "contentHash matches",
}

// notKnown names the group of the records that have no attester, or no host.
const notKnown = "(not known)"

// table is a header row and the rest. Its first column has names, and the others counts.
type table struct {
	Header []string
	Rows   [][]string
}

// found returns the findings that occur, the gravest first.
func (r *Report) found() []verify.Finding {
	return slices.DeleteFunc(slices.Clone(verify.Findings), func(f verify.Finding) bool { return r.Totals[f] == 0 })
}

// groupTables returns the totals by attester and by host. Past limit rows, the rest are summed in one.
func (r *Report) groupTables(limit int) []table {
	if len(r.Results) == 0 {
		return nil
	}
	return []table{r.groupTable("Attester", r.ByAttester, limit), r.groupTable("Host", r.ByHost, limit)}
}

func (r *Report) groupTable(title string, groups []Group, limit int) table {
	if len(groups) > limit {
		rest := Group{Name: fmt.Sprintf("(%d more)", len(groups)-limit+1), Totals: Totals{}}
		for _, group := range groups[limit-1:] {
			rest.Records += group.Records
			for finding, n := range group.Totals {
				rest.Totals[finding] += n
			}
		}
		groups = append(slices.Clone(groups[:limit-1]), rest)
	}
	t, found := table{Header: []string{title, "records"}}, r.found()
	for _, finding := range found {
		t.Header = append(t.Header, string(finding))
	}
	for _, group := range groups {
		row := []string{cmp.Or(group.Name, notKnown), strconv.Itoa(group.Records)}
		for _, finding := range found {
			row = append(row, strconv.Itoa(group.Totals[finding]))
		}
		t.Rows = append(t.Rows, row)
	}
	return t
}

// gravestFirst returns the results by finding, and within one in their own order.
func (r *Report) gravestFirst() []*Result {
	sorted := make([]*Result, 0, len(r.Results))
	for _, finding := range r.found() {
		for i := range r.Results {
			if r.Results[i].Finding == finding {
				sorted = append(sorted, &r.Results[i])
			}
		}
	}
	return sorted
}

// Scope says which records were audited.
func (r *Report) Scope() string {
	scope := prose.Count(len(r.Results)+r.Unfinished, "record")
	switch chain := r.Chain; {
	case chain == nil:
	case chain.ResumeBlock != nil:
		scope += fmt.Sprintf(" on %s, unfinished from block %d on", chain.Name, *chain.ResumeBlock)
	case chain.FromBlock == nil:
		scope += ", looked up on " + chain.Name
	default:
		scope += fmt.Sprintf(" on %s, in blocks %d to %d", chain.Name, *chain.FromBlock, *chain.ToBlock)
	}
	if r.Shard != "" {
		scope += ", as shard " + r.Shard
	}
	if len(r.Attesters) > 0 {
		scope += "; the attester must be " + strings.Join(r.Attesters, " or ")
	}
	return scope
}

// Tally follows the verdict.
func (r *Report) Tally() string {
	var parts []string
	for _, finding := range r.found() {
		parts = append(parts, fmt.Sprint(r.Totals[finding], " ", finding))
	}
	if r.Unfinished > 0 {
		parts = append(parts, fmt.Sprint(r.Unfinished, " not reached"))
	}
	return cmp.Or(strings.Join(parts, ", "), "no records")
}

// Remarks returns what a reader must know besides the findings.
func (r *Report) Remarks() (remarks []frame.Fact) {
	if v := r.Verifier; v != nil {
		text := fmt.Sprintf("%s reproduces %d of %s.", v.Name, v.Reproduced, prose.Count(r.Totals[verify.Contradicted], "contradicted record"))
		if v.Unanswered > 0 {
			text += fmt.Sprintf(" It gave no contentHash for %d.", v.Unanswered)
		}
		remarks = append(remarks, frame.Fact{Label: "Verifier", Text: text})
	}
	for _, note := range r.Notes {
		remarks = append(remarks, frame.Fact{Label: "Note", Text: note})
	}
	for _, problem := range r.Problems {
		remarks = append(remarks, frame.Fact{Label: "Cut short", Text: problem})
	}
	return remarks
}

// Details returns the lines that follow a record's finding and URL.
func (r Result) Details() (details []frame.Fact) {
	add := func(label, text string) {
		if text != "" {
			details = append(details, frame.Fact{Label: label, Text: text})
		}
	}
	add("uid", r.UID)
	add("attester", r.Attester)
	add("record", r.Origin)
	add("reason", r.Reason)
	if r.Page != nil {
		add("page", r.Page.Source)
		add("format", string(r.Page.Format))
	}
	if r.Finding == verify.Contradicted {
		add("attested", r.ContentHash)
		add("computed", r.Page.ContentHash)
	}
	add("verifier", r.answer())
	return details
}

func (r Result) answer() string {
	switch answer := r.Verifier; {
	case answer == nil:
		return ""
	case answer.Reproduces:
		return "reproduces the attested contentHash"
	case answer.ContentHash == "":
		return "gave no contentHash: " + answer.Message
	case answer.ContentHash == r.Page.ContentHash:
		return "agrees with the reference"
	default:
		return "gives a third contentHash, " + answer.ContentHash
	}
}
