package extract

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"github.com/canoncheck/canoncheck/reference/v1/internal/ecma"
	"github.com/canoncheck/canoncheck/reference/v1/internal/tree"
)

// reason is the clause under which an element is removed or rewritten.
type reason string

const (
	kept reason = ""

	removedPlaceholder reason = "prepare.placeholder"
	removedNoscript    reason = "prepare.noscript"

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
	removedBreak     reason = "clean.break"

	removedWeight reason = "conditional.weight"
	removedFiller reason = "conditional.filler"
	removedImages reason = "conditional.images"
	removedItems  reason = "conditional.items"
	removedInputs reason = "conditional.inputs"
	removedShort  reason = "conditional.short"
	removedLinks  reason = "conditional.links"
	removedEmbeds reason = "conditional.embeds"
	removedNoText reason = "conditional.no-text"

	rewroteNoscript    reason = "prepare.noscript-image"
	rewroteBreaks      reason = "prepare.breaks"
	rewroteFont        reason = "prepare.font"
	rewrotePlaceholder reason = "image.placeholder"
	rewroteLazy        reason = "image.sources"
	rewroteFigure      reason = "image.figure"
	rewroteH1          reason = "clean.h1"
	rewroteCell        reason = "clean.single-cell"
	rewroteScriptLink  reason = "finish.script-links"

	// These act so often, or so quietly, that only their names are kept.
	inheritedSource   reason = "prepare.noscript-attributes"
	wrappedPhrasing   reason = "prune.div-paragraphs"
	unwrappedDiv      reason = "prune.div-unwrap"
	retaggedDiv       reason = "prune.div-retag"
	choseForRivals    reason = "select.rivals"
	choseParent       reason = "select.parent"
	choseOnlyChild    reason = "select.only-child"
	choseForScore     reason = "select.sibling-score"
	choseForClass     reason = "select.sibling-class"
	choseProse        reason = "select.sibling-paragraph"
	retaggedSibling   reason = "select.retag"
	resolvedLink      reason = "finish.links"
	resolvedMedia     reason = "finish.media"
	resolvedSet       reason = "finish.srcset"
	simplifiedWrapper reason = "finish.wrappers"

	sparedRescued   reason = "prune.rescued"
	sparedProtected reason = "prune.protected"
	sparedEmbed     reason = "clean.video"
	sparedData      reason = "conditional.protected"
	sparedCommas    reason = "conditional.commas"
	sparedVideo     reason = "conditional.video"
	sparedGallery   reason = "conditional.gallery"
)

// Trace records why extraction chose what it did. A nil Trace records nothing.
type Trace struct {
	Stripped string
	Title    string
	Edits    // before the first attempt and after the last
	Attempts []Attempt
	// Chosen is the index of the attempt that gave the most text.
	Chosen int
	// Clauses are those that acted, in the order in which each first did.
	Clauses []string

	attempting bool
}

// Edits are what clauses did to the tree.
type Edits struct{ Removed, Rewritten []Edit }

// Attempt is one try at finding the article.
type Attempt struct {
	DropsUnlikely, WeighsNames, CleansConditionally bool

	Candidates []Candidate
	Top        string // empty if the whole body was taken
	Edits
	Length int
}

// Candidate is an element that may hold the article.
type Candidate struct {
	Element string
	Score   float64
}

// Edit is an element that was removed, or that a rewrite left, with the start of its text or of its source.
type Edit struct{ Element, Clause, Text string }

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
		t.attempting = true
		t.Attempts = append(t.Attempts, Attempt{DropsUnlikely: r.dropUnlikely, WeighsNames: r.weighNames, CleansConditionally: r.cleanConditionally})
	}
}

func (t *Trace) current() *Attempt { return &t.Attempts[len(t.Attempts)-1] }

func (t *Trace) end(length int32) {
	if t == nil {
		return
	}
	t.current().Length, t.attempting = int(length), false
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
		t.edits().Removed = append(t.edits().Removed, t.edit(n, why))
	}
}

// rewrote is called with what a rewrite left.
func (t *Trace) rewrote(n *tree.Node, why reason) {
	if t != nil {
		t.edits().Rewritten = append(t.edits().Rewritten, t.edit(n, why))
	}
}

func (t *Trace) acted(why reason) {
	if t != nil && !slices.Contains(t.Clauses, string(why)) {
		t.Clauses = append(t.Clauses, string(why))
	}
}

// survived is called with an element that pruning keeps.
func (t *Trace) survived(names meaning) {
	if t == nil || !t.current().DropsUnlikely || !names.has(unlikely) {
		return
	}
	if names.has(rescued) {
		t.acted(sparedRescued)
	} else {
		t.acted(sparedProtected)
	}
}

// gathered is called with each element that joins the article, and the score that one needs.
func (t *Trace) gathered(n, top *tree.Node, enough, score float64) {
	switch {
	case t == nil || n == top:
	case !n.Scored() || score < enough:
		t.acted(choseProse)
	case n.Score() < enough:
		t.acted(choseForClass)
	default:
		t.acted(choseForScore)
	}
}

func (t *Trace) retagged(sibling *tree.Node) {
	if !sibling.Is(atom.Div) {
		t.acted(retaggedSibling)
	}
}

func (t *Trace) overruled(why, by reason) {
	if why != kept {
		t.acted(by)
	}
}

func (t *Trace) spared(from reason) {
	if from == removedEmbed {
		t.acted(sparedEmbed)
	}
}

// resolved is called with a URL attribute before and after.
func (t *Trace) resolved(name, from, to string) {
	if t != nil && from != to {
		t.acted(cmp.Or(map[string]reason{"href": resolvedLink, "srcset": resolvedSet}[name], resolvedMedia))
	}
}

func (t *Trace) edits() *Edits {
	if t.attempting {
		return &t.current().Edits
	}
	return &t.Edits
}

func (t *Trace) edit(n *tree.Node, why reason) Edit {
	t.acted(why)
	return Edit{describe(n), string(why), cmp.Or(shorten(openingText(n, nil)), shorten([]string{cmp.Or(n.Attr("src"), n.Attr("srcset"))}))}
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
