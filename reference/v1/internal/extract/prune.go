package extract

import (
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"github.com/canoncheck/canoncheck/reference/v1/internal/tree"
)

const (
	bylineBelow        = 100  // trimmed length (clause prune.byline)
	unwrapDensityBelow = 0.25 // clause prune.div-unwrap
)

// unlikelyRoles are compared whole (clause prune.role).
var unlikelyRoles = []string{"alert", "alertdialog", "complementary", "dialog", "menu", "menubar", "navigation"}

// pruner is one pass over the whole document, from the html element on.
type pruner struct {
	*extraction
	title        tokenSet
	verdicts     map[*tree.Node]bool // whether each heading repeats the title
	titleRemoved bool
}

// prune removes what cannot be content, turns loose text into paragraphs, and returns the elements to score (clause prune.order).
func (x *extraction) prune() []*tree.Node {
	p := pruner{extraction: x, title: newTokenSet(x.title), verdicts: map[*tree.Node]bool{}}
	var paragraphs []*tree.Node
	for n := x.root.FirstElement(); n != nil; {
		x.checkContext()
		if why := p.reasonToRemove(n); why != kept {
			next := n.After(x.root)
			x.remove(n, why)
			n = next
			continue
		}
		if n.Is(atom.Div) { // clause prune.div-paragraphs
			n = x.reshapeDiv(n)
		}
		if n.Is(atom.P, atom.Section, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6, atom.Td, atom.Pre) { // clause score.paragraphs
			paragraphs = append(paragraphs, n)
		}
		n = n.Following(x.root)
	}
	return paragraphs
}

func (x *extraction) remove(n *tree.Node, why reason) {
	x.trace.removed(n, why)
	n.Remove()
}

// reasonToRemove applies the tests in the order of clause prune.order.
func (p *pruner) reasonToRemove(n *tree.Node) reason {
	names, role := p.meaningOfNames(n), n.Attr("role") // clause prune.role
	switch {
	case p.isHidden(n): // clause prune.hidden
		return removedHidden
	case role == "dialog" && n.Attr("aria-modal") == "true": // clause prune.modal
		return removedModal
	case !p.hasByline && isByline(n, names): // clause prune.byline
		p.hasByline = namesSomeone(n) // clause prune.byline-once
		return removedByline
	case !p.titleRemoved && n.Is(atom.H1, atom.H2) && p.repeatsTitle(n): // clause prune.title-heading
		p.titleRemoved = true
		return removedTitle
	case p.rules.dropUnlikely && isUnlikely(n, names): // clause prune.unlikely
		return removedUnlikely
	case p.rules.dropUnlikely && slices.Contains(unlikelyRoles, role): // clause prune.role
		return removedRole
	case n.Is(atom.Div, atom.Section, atom.Header, atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6) && isEmpty(n): // clause prune.empty
		return removedEmpty
	}
	p.trace.survived(names)
	return kept
}

// isHidden implements clause prune.hidden. A MathML element has no style in jsdom.
func (x *extraction) isHidden(n *tree.Node) bool {
	return n.Has("hidden") ||
		n.Attr("aria-hidden") == "true" && !strings.Contains(n.Class(), "fallback-image") ||
		n.Kind != tree.MathML && x.hides(n.Attr("style")) // clause style.elements
}

func isByline(n *tree.Node, names meaning) bool { // clause prune.byline
	marked := names.has(byline) || n.Attr("rel") == "author" || strings.Contains(n.Attr("itemprop"), "author")
	return marked && !n.Measure().Blank() && n.Measure().Trimmed() < bylineBelow
}

// namesSomeone reports whether a byline ends the search for one (clause prune.byline-once).
func namesSomeone(byline *tree.Node) bool {
	name := byline.Find(func(n *tree.Node) bool { return strings.Contains(n.Attr("itemprop"), "name") })
	return name == nil || !name.Measure().Blank()
}

func isUnlikely(n *tree.Node, names meaning) bool { // clause prune.unlikely
	return names.has(unlikely) && !names.has(rescued) &&
		!n.Is(atom.Body, atom.A) && !isInside(n, atom.Table) && !isInside(n, atom.Code) // clause prune.protected
}

// reshapeDiv returns the element that stands in the place of div afterwards.
func (x *extraction) reshapeDiv(div *tree.Node) *tree.Node {
	x.wrapPhrasing(div)                                                                         // clause prune.div-paragraphs
	if only := soleChild(div, atom.P); only != nil && x.linkDensity(div) < unwrapDensityBelow { // clause prune.div-unwrap
		div.ReplaceWith(only)
		x.trace.acted(unwrappedDiv)
		return only
	}
	if div.Find(isBlock) == nil { // clause prune.div-retag
		div.Retag(atom.P)
		x.trace.acted(retaggedDiv)
	}
	return div
}

func isBlock(n *tree.Node) bool { // clause prune.div-retag
	return n.Is(atom.P, atom.Div, atom.Blockquote, atom.Dl, atom.Img, atom.Ol, atom.Pre, atom.Table, atom.Ul)
}

// wrapPhrasing puts each run of phrasing children into a new paragraph (clause prune.div-paragraphs).
func (x *extraction) wrapPhrasing(div *tree.Node) {
	var paragraph, next *tree.Node
	for child := div.First; child != nil; child = next {
		next = child.Next
		switch phrasing := isPhrasing(child); {
		case phrasing && paragraph != nil:
			paragraph.Append(child)
		case phrasing && !isSpacing(child):
			paragraph = tree.NewElement(atom.P)
			x.trace.acted(wrappedPhrasing)
			child.ReplaceWith(paragraph)
			paragraph.Append(child)
		case paragraph != nil:
			trimTrailingSpacing(paragraph)
			paragraph = nil
		}
	}
}
