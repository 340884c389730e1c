package v1

import "github.com/canoncheck/canoncheck/reference/v1/internal/extract"

// Stages is what each stage gave for one page. A Markdown source has only Decoded and Result.
type Stages struct {
	Decoded string
	// Stripped is the parsed page without scripts, styles, templates and comments, as HTML.
	Stripped string
	// Title is what headings were compared with.
	Title    string
	Attempts []Attempt
	// Fallback is set if no attempt gave text, so that Article is the whole body.
	Fallback bool
	Article  string
	// Converted is the Markdown before normalization.
	Converted string
	Result    Result
}

// Attempt is one of up to four tries at finding the article.
type Attempt struct {
	// The groups of rules that were in force.
	DropsUnlikely, WeighsNames, CleansConditionally bool
	// Candidates are the elements with the best scores, best first.
	Candidates []Candidate
	// Top is the element around which the article was gathered, or "" for the whole body.
	Top     string
	Removed []Removal
	// Length is the text length of what this attempt found.
	Length int
	// Chosen is set on the attempt that gave the article.
	Chosen bool
}

// Candidate is an element, named as in a CSS selector, and its score.
type Candidate struct {
	Element string
	Score   float64
}

// Removal is an element that a clause of the spec removed, with the start of its text.
type Removal struct{ Element, Clause, Text string }

// Trace is Canonicalize with a record of the stages, for people to read.
func Trace(body []byte, url string, format Format) (Stages, error) {
	var r recorder
	result, err := canonicalize(body, url, format, &r)
	if err != nil {
		return Stages{}, err
	}
	stages := r.stages
	stages.Stripped, stages.Title, stages.Result = r.extract.Stripped, r.extract.Title, result
	for i, a := range r.extract.Attempts {
		attempt := Attempt{
			DropsUnlikely: a.DropsUnlikely, WeighsNames: a.WeighsNames, CleansConditionally: a.CleansConditionally,
			Top: a.Top, Length: a.Length, Chosen: i == r.extract.Chosen && !stages.Fallback,
		}
		for _, candidate := range a.Candidates {
			attempt.Candidates = append(attempt.Candidates, Candidate(candidate))
		}
		for _, removal := range a.Removed {
			attempt.Removed = append(attempt.Removed, Removal(removal))
		}
		stages.Attempts = append(stages.Attempts, attempt)
	}
	return stages, nil
}

// recorder collects the stages. A nil recorder does nothing.
type recorder struct {
	stages  Stages
	extract extract.Trace
}

func (r *recorder) decoded(text string) {
	if r != nil {
		r.stages.Decoded = text
	}
}

func (r *recorder) extraction() *extract.Trace {
	if r == nil {
		return nil
	}
	return &r.extract
}

func (r *recorder) converted(article extract.Article, markdown string) {
	if r != nil {
		r.stages.Fallback, r.stages.Article, r.stages.Converted = article.Fallback, article.HTML, markdown
	}
}
