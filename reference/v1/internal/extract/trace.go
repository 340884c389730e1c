package extract

import (
	"strings"

	"github.com/canoncheck/canoncheck/reference/v1/internal/ecma"
	"github.com/canoncheck/canoncheck/reference/v1/internal/tree"
)

// reason is the clause under which an element is removed.
type reason string

const (
	kept reason = ""

	removedHidden   reason = "prune.hidden"
	removedModal    reason = "prune.modal"
	removedByline   reason = "prune.byline"
	removedTitle    reason = "prune.title-heading"
	removedUnlikely reason = "prune.unlikely"
	removedRole     reason = "prune.role"
	removedEmpty    reason = "prune.empty"

	removedEmbed     reason = "clean.embeds"
	removedClutter   reason = "clean.clutter"
	removedShare     reason = "clean.share"
	removedHeading   reason = "clean.headings"
	removedParagraph reason = "clean.empty-paragraph"

	removedWeight reason = "conditional.weight"
	removedFiller reason = "conditional.filler"
	removedImages reason = "conditional.images"
	removedItems  reason = "conditional.items"
	removedInputs reason = "conditional.inputs"
	removedShort  reason = "conditional.short"
	removedLinks  reason = "conditional.links"
	removedEmbeds reason = "conditional.embeds"
	removedNoText reason = "conditional.no-text"
)

// Trace records why extraction chose what it did. A nil Trace records nothing.
type Trace struct {
	Stripped string
	Title    string
	Attempts []Attempt
	// Chosen is the index of the attempt that gave the most text.
	Chosen int
}

// Attempt is one try at finding the article.
type Attempt struct {
	DropsUnlikely, WeighsNames, CleansConditionally bool

	Candidates []Candidate
	Top        string // empty if the whole body was taken
	Removed    []Removal
	Length     int
}

// Candidate is an element that may hold the article.
type Candidate struct {
	Element string
	Score   float64
}

// Removal is an element that was removed, with the start of its text.
type Removal struct{ Element, Clause, Text string }

func (t *Trace) stripped(root *tree.Node) {
	if t != nil {
		t.Stripped = root.InnerHTML()
	}
}

func (t *Trace) titled(title string) {
	if t != nil {
		t.Title = title
	}
}

func (t *Trace) begin(r rules) {
	if t != nil {
		t.Attempts = append(t.Attempts, Attempt{DropsUnlikely: r.dropUnlikely, WeighsNames: r.weighNames, CleansConditionally: r.cleanConditionally})
	}
}

func (t *Trace) current() *Attempt { return &t.Attempts[len(t.Attempts)-1] }

func (t *Trace) end(length int32) {
	if t == nil {
		return
	}
	t.current().Length = int(length)
	if int(length) > t.Attempts[t.Chosen].Length {
		t.Chosen = len(t.Attempts) - 1
	}
}

func (t *Trace) ranked(candidates []*tree.Node) {
	if t == nil {
		return
	}
	for _, n := range candidates {
		t.current().Candidates = append(t.current().Candidates, Candidate{describe(n), n.Score()})
	}
}

func (t *Trace) selected(top *tree.Node) {
	if t != nil {
		t.current().Top = describe(top)
	}
}

func (t *Trace) removed(n *tree.Node, why reason) {
	if t != nil {
		t.current().Removed = append(t.current().Removed, Removal{describe(n), string(why), shorten(openingText(n, nil))})
	}
}

// describe names an element as a selector would.
func describe(n *tree.Node) string {
	selector := n.Data
	if id := n.Attr("id"); id != "" {
		selector += "#" + id
	}
	for class := range strings.FieldsFuncSeq(n.Attr("class"), ecma.IsSpace) {
		if len(selector) > 4*excerptLength {
			break
		}
		selector += "." + class
	}
	return shorten([]string{selector})
}

const excerptLength = 60

// openingText appends the first words below n to words.
func openingText(n *tree.Node, words []string) []string {
	if n.Kind == tree.Text {
		return append(words, strings.FieldsFunc(n.Data, ecma.IsSpace)...)
	}
	for child := n.First; child != nil && len(words) < excerptLength; child = child.Next {
		words = openingText(child, words)
	}
	return words
}

func shorten(words []string) string {
	text := []rune(strings.Join(words, " "))
	if len(text) > excerptLength {
		return string(text[:excerptLength]) + "…"
	}
	return string(text)
}
