package reference

import v1 "github.com/canoncheck/canoncheck/reference/v1"

// The types here belong to no version. A module declares its own, since it
// stands alone, and its file module_vN.go converts them.

// Format says how a body is read.
type Format string

// The two formats that are attested.
const (
	HTML     Format = "html"
	Markdown Format = "markdown"
)

// MaxBody is the size in bytes of the largest body that any procedure accepts.
const MaxBody = v1.MaxBody

// ErrLimit is wrapped by every procedure's error for an input that is too large or too deep.
var ErrLimit = v1.ErrLimit

// Result is the outcome for one page. Hashes are lowercase hex.
type Result struct {
	RawHash     string `json:"rawHash"`
	ContentHash string `json:"contentHash,omitempty"` // empty for a thin page
	Markdown    string `json:"markdown"`              // canonical, also for a thin page
	Title       string `json:"title"`                 // not attested
	Article     string `json:"-"`                     // the HTML that extraction gave; not attested, and empty for a Markdown source
	Thin        bool   `json:"thin"`
	// Unspecified is empty for an ordinary page. It is the one field that is also set beside an error.
	Unspecified Unspecified `json:"unspecified,omitempty"`
}

// Stages is what each stage gave for one page. A Markdown source has only Decoded and Result.
// Its JSON is part of the format of `canoncheck explain --json`.
type Stages struct {
	Decoded string `json:"decoded"`
	// Stripped is the parsed page without scripts, styles, templates and comments, as HTML.
	Stripped string `json:"stripped"`
	// Title is what headings were compared with.
	Title string `json:"title"`
	// Removed and Rewritten are the edits before the first attempt and after the last.
	Removed   []Removal `json:"removed"`
	Rewritten []Rewrite `json:"rewritten"`
	Attempts  []Attempt `json:"attempts"`
	// Fallback is set if no attempt gave text, so that Article is the whole body.
	Fallback bool   `json:"fallback"`
	Article  string `json:"article"`
	// Reparsed is the tree that conversion parsed from Article, in document order.
	Reparsed []Node `json:"reparsed"`
	// Converted is the Markdown before normalization.
	Converted string `json:"converted"`
	Result    Result `json:"result"`
	// Clauses are those of extraction that edited the page, spared an element or moved the choice,
	// in the order in which each first did.
	Clauses []string `json:"clauses"`
}

// Attempt is one of up to four tries at finding the article.
type Attempt struct {
	// The groups of rules that were in force.
	DropsUnlikely       bool `json:"dropsUnlikely"`
	WeighsNames         bool `json:"weighsNames"`
	CleansConditionally bool `json:"cleansConditionally"`
	// Candidates are the elements with the best scores, best first.
	Candidates []Candidate `json:"candidates"`
	// Top is the element around which the article was gathered, or "" for the whole body.
	Top     string    `json:"top"`
	Removed []Removal `json:"removed"`
	// Length is the text length of what this attempt found.
	Length int `json:"length"`
	// Chosen is set on the attempt that gave the article.
	Chosen bool `json:"chosen"`

	Rewritten []Rewrite `json:"rewritten"`
}

// Candidate is an element, named as in a CSS selector, and its score.
type Candidate struct {
	Element string  `json:"element"`
	Score   float64 `json:"score"`
}

// Removal is an element that a clause of the spec removed, with the start of its text.
type Removal struct {
	Element string `json:"element"`
	Clause  string `json:"clause"`
	Text    string `json:"text"`
}

// Rewrite is an element that a clause of the spec changed or made, with the start of its text or of its source.
type Rewrite = Removal

// Node is a node of a tree. Its parent is the last node before it with a lesser Depth.
type Node struct {
	Depth int    `json:"depth"` // 0 for a child of the root
	Kind  string `json:"kind"`  // "element", "text" or "comment"
	// Text is an element's start tag, with "svg " or "math " before a foreign name, or else the node's data.
	Text string `json:"text"`
}
