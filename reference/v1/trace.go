package v1

import (
	"bytes"
	"context"
	"strings"

	"golang.org/x/net/html"

	"github.com/canoncheck/canoncheck/reference/v1/internal/convert"
	"github.com/canoncheck/canoncheck/reference/v1/internal/extract"
	"github.com/canoncheck/canoncheck/reference/v1/internal/limit"
	"github.com/canoncheck/canoncheck/reference/v1/internal/parse"
	"github.com/canoncheck/canoncheck/reference/v1/internal/tree"
)

// ThinBelow is the least length of a page that is hashed, for telling people why one was not.
const ThinBelow = thinBelow

// Stages is what each stage gave for one page. A Markdown source has only Decoded and Result.
type Stages struct {
	Decoded string
	// Stripped is the parsed page without scripts, styles, templates and comments, as HTML.
	Stripped string
	// Title is what headings were compared with.
	Title string
	// Removed and Rewritten are the edits before the first attempt and after the last.
	Removed   []Removal
	Rewritten []Rewrite
	Attempts  []Attempt
	// Fallback is set if no attempt gave text, so that Article is the whole body.
	Fallback bool
	Article  string
	// Reparsed is the tree that conversion parsed from Article, in document order.
	Reparsed []Node
	// Converted is the Markdown before normalization.
	Converted string
	Result    Result
	// Clauses are those of extraction that edited the page, spared an element or moved the choice,
	// in the order in which each first did.
	Clauses []string
}

// Attempt is one of up to four tries at finding the article.
type Attempt struct {
	// The groups of rules that were in force.
	DropsUnlikely, WeighsNames, CleansConditionally bool
	// Candidates are the elements with the best scores, best first.
	Candidates []Candidate
	// Top is the element around which the article was gathered, or "" for the whole body.
	Top       string
	Removed   []Removal
	Rewritten []Rewrite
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

// Rewrite is an element that a clause of the spec changed or made, with the start of its text or of its source.
type Rewrite = Removal

// Node is a node of a tree. Its parent is the last node before it with a lesser Depth.
type Node struct {
	Depth int    // 0 for a child of the root
	Kind  string // "element", "text" or "comment"
	// Text is an element's start tag, with "svg " or "math " before a foreign name, or else the node's data.
	Text string
}

// Trace is Canonicalize with a record of the stages, for people to read.
func Trace(body []byte, url string, format Format) (Stages, error) {
	var r recorder
	// The stages hold parts of the body, so they get one of their own.
	result, err := run(context.Background(), bytes.Clone(body), url, format, &r)
	if err != nil {
		return Stages{}, err
	}
	stages := r.stages
	stages.Stripped, stages.Title, stages.Result = r.extract.Stripped, r.extract.Title, result
	stages.Removed, stages.Rewritten, stages.Clauses = edits(r.extract.Removed), edits(r.extract.Rewritten), r.extract.Clauses
	for i, a := range r.extract.Attempts {
		attempt := Attempt{
			DropsUnlikely: a.DropsUnlikely, WeighsNames: a.WeighsNames, CleansConditionally: a.CleansConditionally,
			Removed: edits(a.Removed), Rewritten: edits(a.Rewritten),
			Top: a.Top, Length: a.Length, Chosen: i == r.extract.Chosen && !stages.Fallback,
		}
		for _, candidate := range a.Candidates {
			attempt.Candidates = append(attempt.Candidates, Candidate(candidate))
		}
		stages.Attempts = append(stages.Attempts, attempt)
	}
	if format == HTML {
		// Conversion consumes its tree, so this is a second one.
		root, err := parse.Reparse(context.Background(), stages.Article, nil)
		if err != nil {
			return Stages{}, err
		}
		stages.Reparsed = appendChildren(nil, root, 0)
	}
	return stages, nil
}

// Convert runs steps 3 and 4 on the HTML of an article, and returns canonical Markdown.
// With another verifier's article, it tells a fault of extraction from one of conversion.
func Convert(article string) (string, error) {
	if len(article) > limit.Output {
		return "", limit.ErrOutput
	}
	markdown, err := convert.Markdown(context.Background(), strings.ToValidUTF8(article, "\uFFFD"))
	if err != nil {
		return "", err
	}
	return Normalize(markdown), nil
}

func edits(from []extract.Edit) (to []Removal) {
	for _, edit := range from {
		to = append(to, Removal(edit))
	}
	return to
}

func appendChildren(nodes []Node, parent *tree.Node, depth int) []Node {
	for n := parent.First; n != nil; n = n.Next {
		switch n.Kind {
		case tree.Text:
			nodes = append(nodes, Node{depth, "text", n.Data})
		case tree.Comment:
			nodes = append(nodes, Node{depth, "comment", n.Data})
		default:
			nodes = appendChildren(append(nodes, Node{depth, "element", n.StartTag(html.EscapeString)}), n, depth+1)
		}
	}
	return nodes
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
