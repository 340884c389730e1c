package extract

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html/atom"

	"github.com/canoncheck/canoncheck/reference/v1/internal/ecma"
	"github.com/canoncheck/canoncheck/reference/v1/internal/tree"
)

// text joins all the text below n (clause terms.text-length).
func (x *extraction) text(n *tree.Node) string {
	var joined strings.Builder
	var walk func(*tree.Node)
	walk = func(n *tree.Node) {
		x.spend(len(n.Data))
		if n.Kind == tree.Text {
			joined.WriteString(n.Data)
		}
		for child := n.FirstInTree(); child != nil; child = child.Next {
			walk(child)
		}
	}
	walk(n)
	return joined.String()
}

var phrasingTags = []atom.Atom{ // clause terms.phrasing
	atom.Span, atom.Br, atom.Img, atom.Abbr, atom.Audio, atom.B, atom.Bdo, atom.Button, atom.Cite, atom.Code,
	atom.Data, atom.Datalist, atom.Dfn, atom.Em, atom.Embed, atom.I, atom.Input, atom.Kbd, atom.Label, atom.Mark,
	atom.Meter, atom.Object, atom.Output, atom.Progress, atom.Q, atom.Ruby, atom.Samp, atom.Select, atom.Small,
	atom.Strong, atom.Sub, atom.Sup, atom.Textarea, atom.Time, atom.Var, atom.Wbr, atom.Noscript, atom.Script,
}

// isPhrasing reports whether n may be gathered into a paragraph (clause terms.phrasing).
func isPhrasing(n *tree.Node) bool {
	if n.Is(atom.A, atom.Del, atom.Ins) {
		return n.Recall(askOnlyPhrasing, holdsOnlyPhrasing)
	}
	return n.Kind == tree.Text || n.Is(phrasingTags...)
}

func holdsOnlyPhrasing(n *tree.Node) bool { // clause terms.phrasing
	for child := n.First; child != nil; child = child.Next {
		if !isPhrasing(child) {
			return false
		}
	}
	return true
}

// isSpacing reports whether n is blank text or a line break (clause terms.phrasing).
func isSpacing(n *tree.Node) bool {
	return n.Kind == tree.Text && ecma.IsBlank(n.Data) || n.Is(atom.Br)
}

func trimTrailingSpacing(paragraph *tree.Node) { // clauses prune.div-paragraphs, prepare.breaks
	for paragraph.Last != nil && isSpacing(paragraph.Last) {
		paragraph.Last.Remove()
	}
}

// followedBy returns the sibling after n, blank text and comments aside, if it has the tag, or nil (clause terms.phrasing).
func followedBy(n *tree.Node, tag atom.Atom) *tree.Node {
	for n = n.Next; n != nil; n = n.Next {
		if n.Is(tag) {
			return n
		}
		if n.IsElement() || !ecma.IsBlank(n.Data) {
			break
		}
	}
	return nil
}

// soleChild returns the one child element of n if it has one of the tags, or nil.
// Text beside it counts only if its last character is not whitespace (clause terms.sole-child).
func soleChild(n *tree.Node, tags ...atom.Atom) *tree.Node {
	only := n.OnlyElement()
	if only == nil || !only.Is(tags...) {
		return nil
	}
	for child := n.First; child != nil; child = child.Next {
		if last, _ := utf8.DecodeLastRuneInString(child.Data); child.Kind == tree.Text && !ecma.IsSpace(last) {
			return nil
		}
	}
	return only
}

// isEmpty reports whether n has no text, and no more or fewer child elements than line breaks and rules (clause terms.empty).
func isEmpty(n *tree.Node) bool {
	return !hasTextEarly(n) && n.Measure().Blank() && n.CountElements() == int(n.Measure().Breaks)
}

// nearAncestors is how far up the tree isInside looks.
const nearAncestors = 4

// isInside reports whether a near ancestor of n has the tag (clause terms.inside).
func isInside(n *tree.Node, tag atom.Atom) bool {
	for range nearAncestors {
		if n = n.Parent; n == nil {
			return false
		}
		if n.Is(tag) {
			return true
		}
	}
	return false
}
