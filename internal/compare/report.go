package compare

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/internal/outputs"
	"github.com/canoncheck/canoncheck/internal/prose"
	"github.com/canoncheck/canoncheck/internal/safetext"
	"github.com/canoncheck/canoncheck/internal/version"
)

const reportFormatVersion = 1

// Formats are the ways to render a report. The first is for a terminal.
var Formats = []outputs.Format[Report]{
	{Name: "text", Render: Report.text},
	{Name: "json", Render: outputs.JSON[Report]},
	{Name: "markdown", Render: Report.markdown},
	{Name: "html", Render: Report.html},
}

// shownInputBytes bounds the input that a report quotes. The saved finding has a larger one.
const shownInputBytes = 400

// Report is a summary as every format shows it, and the JSON report.
type Report struct {
	FormatVersion   int            `json:"formatVersion"`
	Headline        string         `json:"headline"`
	Verdict         string         `json:"verdict"`
	ExitCode        int            `json:"exitCode"`
	Error           string         `json:"error,omitempty"` // what cut the run short
	Canoncheck      string         `json:"canoncheck"`
	ProtocolVersion int            `json:"protocolVersion"`
	Verifier        verifierReport `json:"verifier"`
	Totals          totals         `json:"totals"`
	Notes           []string       `json:"notes"`
	Groups          []groupReport  `json:"groups"`
	Moved           []movedInput   `json:"moved"`
	Apart           []apartReport  `json:"apart"` // only the classes that have an input

	noun string // for one input
}

type verifierReport struct {
	Name    string   `json:"name"`
	Version string   `json:"version"`
	Command []string `json:"command"`
}

// totals divides the inputs: the last four add up to the first.
type totals struct {
	Inputs     int `json:"inputs"`
	Agreed     int `json:"agreed"`
	Moved      int `json:"moved"`
	Apart      int `json:"apart"`
	NotReached int `json:"notReached"`
}

type groupReport struct {
	Headline    string   `json:"headline"`
	Count       int      `json:"count"`
	Difference  kind     `json:"difference"`
	Ingredients []string `json:"ingredients"`
	Minimal     bool     `json:"minimal"`
	// The rest describes the smallest input of the group.
	Source    string `json:"source"`
	Bytes     int    `json:"bytes"`
	Input     string `json:"input,omitempty"`
	Reference string `json:"reference"`
	Verifier  string `json:"verifier"`
	At        string `json:"at,omitempty"`
	Finding   string `json:"finding,omitempty"`
	Replay    string `json:"replay,omitempty"`

	title     string // the headline without the count
	want, got string // the Markdown, if that is what differs
}

type apartReport struct {
	Class  string       `json:"class"`
	Title  string       `json:"title"`
	Count  int          `json:"count"`
	Inputs []apartInput `json:"inputs"`
}

var verdictNames = map[Verdict]string{AllAgree: "agree", NotAllAgree: "disagree", CannotTell: "none"}

// Report returns the summary ready to be rendered.
func (s Summary) Report() Report {
	r := Report{
		FormatVersion: reportFormatVersion, Verdict: verdictNames[s.Verdict()], ExitCode: int(s.Verdict()),
		Canoncheck: version.Number, ProtocolVersion: s.protocolVersion,
		Verifier: verifierReport{s.hello.Name, s.hello.Version, append([]string{}, s.command...)},
		Totals:   totals{Inputs: s.Total, Agreed: s.Agreed, Moved: s.Differed},
		Notes:    s.notes(), Groups: []groupReport{}, Moved: append([]movedInput{}, s.moved...), Apart: []apartReport{},
		noun: "page",
	}
	if s.generated {
		r.noun = "document"
	}
	slices.SortFunc(r.Moved, func(a, b movedInput) int { return cmp.Compare(a.Source, b.Source) })
	groupOf := map[string]int{}
	for i, group := range s.groups() {
		r.Groups = append(r.Groups, group.report())
		for _, key := range group.keys {
			groupOf[key] = i + 1
		}
	}
	for i := range r.Moved {
		r.Moved[i].Group = groupOf[r.Moved[i].cause]
	}
	for _, class := range s.classes() {
		if class.Count > 0 {
			inputs := slices.SortedFunc(slices.Values(class.first), func(a, b apartInput) int { return cmp.Compare(a.Source, b.Source) })
			r.Apart = append(r.Apart, apartReport{class.name, class.title, class.Count, inputs})
			r.Totals.Apart += class.Count
		}
	}
	r.Totals.NotReached = s.Total - s.Agreed - s.Differed - r.Totals.Apart
	r.Headline = r.headline()
	if s.stopped != nil {
		r.Error = s.stopped.Error()
	}
	return r
}

// Failed returns the report of a command that err is going to end with "could not tell".
func (r Report) Failed(err error) Report {
	r.Verdict, r.ExitCode, r.Error = verdictNames[CannotTell], int(CannotTell), err.Error()
	return r
}

// Unstarted returns the summary of a comparison that never began.
func Unstarted(protocolVersion int, command []string) Summary {
	return Summary{protocolVersion: protocolVersion, command: command}
}

func (s Summary) notes() []string {
	notes := append([]string{}, s.sourceNotes...)
	if s.VerifierErrors.Count > 0 && s.errorsTolerated() {
		notes = append(notes, "Errors on up to 1% of generated documents do not fail a run.")
	}
	if s.failedFast {
		notes = append(notes, "Stopped at the first difference.")
	}
	if s.Interrupted {
		notes = append(notes, "Interrupted: this is what was found so far.")
	}
	return notes
}

// headline counts only what was compared, so that an input with no result never reads as one that stays.
func (r Report) headline() string {
	compared := r.Totals.Agreed + r.Totals.Moved
	if compared == 0 {
		return fmt.Sprintf("No %s was compared, so it is not known which hashes would move.", r.noun)
	}
	headline := fmt.Sprintf("Hashes would move on %d of %s", r.Totals.Moved, prose.Count(compared, r.noun))
	if rest := r.Totals.Inputs - compared; rest > 0 {
		headline += fmt.Sprintf("; %d more went uncompared", rest)
	}
	return headline + "."
}

// Tally accounts for the inputs in one sentence.
func (r Report) Tally() string {
	t := r.Totals
	tally := fmt.Sprintf("%d of %s %s", t.Agreed, prose.Count(t.Inputs, r.noun), verb(t.Inputs, "agree"))
	if t.Moved > 0 {
		tally += fmt.Sprintf("; %d %s, in %s", t.Moved, verb(t.Moved, "differ"), prose.Count(len(r.Groups), "group"))
	}
	for _, class := range r.Apart {
		tally += fmt.Sprintf("; %d %s", class.Count, class.Title)
	}
	return tally + "."
}

// Heading introduces a class of inputs that are listed apart.
func (r Report) Heading(class apartReport) string {
	return fmt.Sprintf("Not compared: %s %s", prose.Count(class.Count, r.noun), class.Title)
}

// Title names the verifier by what it said of itself and by its command.
func (v verifierReport) Title() string {
	command := strings.Join(v.Command, " ")
	if name := strings.TrimSpace(v.Name + " " + v.Version); name != "" {
		return fmt.Sprintf("%s (%s)", safetext.Clip(name, keptMessage), command)
	}
	return command
}

func (c *cause) headline() string { return fmt.Sprintf("%d × %s", c.count, c.title()) }

func (c *cause) title() string {
	headline := headlines[c.example.kind]
	switch {
	case !c.example.minimal:
		headline += " (not shrunk to the end)"
	case len(c.ingredients) > 0:
		headline += ", with " + safetext.Line(strings.Join(c.ingredients, " "))
	}
	return headline
}

func (c *cause) report() groupReport {
	f := c.example
	group := groupReport{
		Headline: c.headline(), Count: c.count, Difference: f.kind, Ingredients: append([]string{}, c.ingredients...), Minimal: f.minimal,
		Source: f.name, Bytes: len(f.page.Body), Finding: c.saved.folder, Replay: c.saved.replay, title: c.title(),
	}
	if group.Bytes <= shownInputBytes {
		group.Input = safetext.Visible(string(f.page.Body))
	}
	switch f.kind {
	case wrongOutcome:
		group.Reference, group.Verifier = string(f.want.Status), string(f.got.Status)
	case wrongRawHash:
		group.Reference, group.Verifier = f.want.RawHash, safetext.Line(hashesOf(f.got).RawHash)
	case wrongOwnDigest:
		group.Reference, group.Verifier = f.want.ContentHash, safetext.Line(hashesOf(f.got).ContentHash)
	default:
		at, _ := safetext.FirstDifference(f.want.Markdown, f.got.Markdown)
		group.Reference, group.Verifier, group.want, group.got = at.Want, at.Got, f.want.Markdown, f.got.Markdown
		group.At = fmt.Sprintf("line %d, column %d: %s in place of %s", at.Line, at.Column, at.GotChar, at.WantChar)
	}
	return group
}

// hashes is what one side made of an input.
type hashes struct {
	Status      adapter.Status `json:"status"`
	RawHash     string         `json:"rawHash,omitempty"`
	ContentHash string         `json:"contentHash,omitempty"`
}

// hashesOf clips what a verifier gave as a hash, since thousands may be kept.
func hashesOf(reply adapter.Reply) hashes {
	const room = 80
	return hashes{reply.Status, safetext.Clip(reply.RawHash, room), safetext.Clip(reply.ContentHash, room)}
}

// Short is enough of the result to tell it from the other side's.
func (h hashes) Short() string {
	if h.Status == adapter.StatusThin {
		return string(h.Status)
	}
	return safetext.Clip(h.ContentHash, 12)
}

func verb(subjects int, stem string) string {
	if subjects == 1 {
		return stem + "s"
	}
	return stem
}
