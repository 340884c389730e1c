package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/canoncheck/canoncheck/internal/run/cause"
	"github.com/canoncheck/canoncheck/internal/safetext"
	"github.com/canoncheck/canoncheck/steps"
)

// fact is a labelled part of a lesson. Its text is safe to print, and may have several lines.
type fact struct{ label, text string }

// What a brief lesson keeps of an input or of stderr.
const (
	briefLines = 6
	briefHead  = 160 // characters
	briefTail  = 320

	witnessLines = 3
	keptWitness  = 2000 // characters
)

// lesson explains a failure in full: the rule, the input, what went wrong, and how to repeat it.
func lesson(result Result) []fact {
	f := result.Failure
	facts := append([]fact{
		clauseFact(result.Clause, f.Rule),
		{"pins", safetext.Line(result.Pins)},
		{"input", gutter(f.Input)},
		{"url", safetext.Line(f.URL)},
		{"problem", safetext.Line(f.Message)},
	}, f.evidence()...)
	if f.comparesTexts() {
		facts = append(facts, fact{"diff", unified(f.Want, f.Got)})
	}
	return append(facts, fact{"stderr", gutter(stderrText(f.Stderr))}, fact{"rerun", safetext.Line(f.Rerun)})
}

func clauseFact(clause, rule string) fact {
	if rule != "" {
		clause += ": " + rule
	}
	return fact{"clause", safetext.Line(clause)}
}

// lesson explains a cause by its witness, or else by its first failure.
func (c Cause) lesson() []fact {
	facts := []fact{clauseFact(c.Clause, c.Rule), {"or else", safetext.Line(strings.Join(c.Rivals, ", "))}}
	if !c.Alone {
		facts = []fact{{"state", safetext.Line(c.StateLine())}}
	}
	if c.Hint != nil {
		facts = append(facts, fact{"hint", c.Hint.String()})
	}
	facts = append(facts, fact{"fails", safetext.Line(firstOf(c.Vectors, shownIDs))})
	f := c.Example()
	if c.Witness == nil {
		facts = append(facts, fact{"pins", safetext.Line(c.Failures[0].Pins)}, fact{"input", gutter(ends(f.Input, briefLines))})
	} else {
		input := safetext.Clip(f.Input, keptWitness)
		if strings.Count(input, "\n") >= witnessLines {
			input = strings.ReplaceAll(input, "\n", "<LF>")
		}
		facts = append(facts, fact{"shrunk", gutter(input)})
	}
	if strings.Contains(f.Want+f.Got, "](") { // only links and images depend on it
		facts = append(facts, fact{"url", safetext.Line(f.URL)})
	}
	facts = append(facts, fact{"problem", safetext.Line(f.Message) + c.StageLine()})
	facts = append(facts, f.evidence()...)
	if d, differ := c.ArticleDifference(); differ {
		facts = append(facts, fact{"article", "want " + d.Want + "\ngot  " + d.Got})
	}
	if w := c.Witness; w != nil && w.Stage == cause.Both {
		if d, differ := safetext.FirstDifference(w.Converted, w.Got); differ {
			facts = append(facts, fact{"convert", "want " + d.Want + "\ngot  " + d.Got})
		}
	}
	return append(facts, fact{"stderr", gutter(ends(stderrText(f.Stderr), briefLines))}, fact{"rerun", safetext.Line(c.Rerun)})
}

// Example is the witness as a failure, or else the first failure.
func (c Cause) Example() *Failure {
	w := c.Witness
	if w == nil {
		return c.Failures[0].Failure
	}
	f := &Failure{Kind: w.Kind, Message: w.Message, Rule: c.Rule, URL: w.URL, Input: safetext.Visible(string(w.Body)), Rerun: c.Rerun}
	f.setTexts(w.Want, w.Got)
	return f
}

// StateLine says what is known of a cause that is not Alone.
func (c Cause) StateLine() string {
	earlier := "earlier vectors"
	if len(c.After) > 0 {
		earlier = strings.Join(c.After, " and ")
	}
	return fmt.Sprintf("%s passes on a fresh process, and fails after %s. Look for a base URL, a cache or a flag that outlives a request.", c.Vectors[0], earlier)
}

// StageLine continues the witness's message with the stage that differs, if that is known.
func (c Cause) StageLine() string {
	if c.Witness == nil {
		return ""
	}
	return map[string]string{
		cause.Extraction: ": extraction differs, and the verifier converts its own article rightly",
		cause.Conversion: ": the article is right, so conversion or a later step differs",
		cause.Both:       ": extraction differs, and so does the conversion of the verifier's own article",
	}[c.Witness.Stage]
}

// ArticleDifference finds where the witness's articles part, if extraction differs.
func (c Cause) ArticleDifference() (safetext.Difference, bool) {
	if w := c.Witness; w != nil && w.Stage != cause.Conversion {
		return safetext.FirstDifference(w.WantArticle, w.GotArticle)
	}
	return safetext.Difference{}, false
}

func (f *Failure) comparesTexts() bool {
	return f.Kind == steps.KindMarkdown || f.Kind == steps.KindResult
}

// evidence shows the first difference.
func (f *Failure) evidence() []fact {
	if d, ok := safetext.FirstDifference(f.Want, f.Got); ok && f.comparesTexts() {
		return []fact{{"at", f.at}, {"want", d.Want}, {"got", d.Got}}
	}
	const width = 100 // a hash, or a text near the thin threshold
	return []fact{{"want", safetext.Line(safetext.Clip(f.Want, width))}, {"got", safetext.Line(safetext.Clip(f.Got, width))}}
}

// layOut puts each fact that has a text after its label.
func layOut(facts []fact, style func(label string) string) string {
	const indent = "           "
	var out strings.Builder
	for _, f := range facts {
		if f.text != "" {
			label := fmt.Sprintf("  %-*s", len(indent)-2, f.label+":")
			out.WriteString(style(label) + strings.ReplaceAll(f.text, "\n", "\n"+indent) + "\n")
		}
	}
	return out.String()
}

func unstyled(label string) string { return label }

// plainLesson is a failure's lesson without colour.
func plainLesson(result Result) string { return layOut(lesson(result), unstyled) }

func stderrText(stderr string) string {
	return safetext.Block(strings.TrimRight(strings.ReplaceAll(stderr, "\r\n", "\n"), "\n"))
}

func gutter(text string) string {
	if text == "" {
		return ""
	}
	return safetext.Indent(text, "| ")
}

// ends keeps the start and the end of a text. Runtimes name the cause of a crash
// at one of them, and an input tends to have its point last, after some filler.
func ends(text string, most int) string {
	text = strings.TrimRight(text, "\n")
	if chars := []rune(text); len(chars) > briefHead+briefTail {
		text = string(chars[:briefHead]) + "…\n…" + string(chars[len(chars)-briefTail:])
	}
	lines := strings.Split(text, "\n")
	if len(lines) > most {
		lines = slices.Concat(lines[:(most-1)/2], []string{"…"}, lines[len(lines)-most/2:])
	}
	return strings.Join(lines, "\n")
}
