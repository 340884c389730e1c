package convert

import (
	"strings"

	"golang.org/x/net/html/atom"

	"github.com/canoncheck/canoncheck/reference/v1/internal/ecma"
	"github.com/canoncheck/canoncheck/reference/v1/internal/tree"
)

// A survey answers in constant time what rules ask about an element's subtree.
type survey struct {
	allText strings.Builder // of the whole tree, so that an element's text is a span of it
	facts   []facts         // of each element, by its place in document order
}

type span struct{ start, end int32 }

func (s span) isEmpty() bool { return s.start == s.end }

type facts struct {
	whole       span  // the element's text
	trimmed     span  // the same without outer whitespace
	substantial bool  // it is or holds a void or meaningful element
	after       int32 // the place of the first element after it and all that it holds
}

// isBlank implements clause convert.blank. An SVG or MathML element does not see
// the HTML elements that it holds, though its HTML ancestors do.
func (e *element) isBlank() bool {
	return e.trimmed.isEmpty() && (!e.substantial || e.Kind != tree.HTML)
}

func surveyTree(root *tree.Node, markup string) *survey {
	s := &survey{facts: make([]facts, 0, strings.Count(markup, "</")+1)}
	s.allText.Grow(len(markup))
	s.surveyElement(root)
	return s
}

func (s *survey) surveyElement(n *tree.Node) facts {
	if tag(n) == atom.Template {
		n.RemoveChildren() // a template's contents are no part of the tree
	}
	f := facts{substantial: isVoid(n) || isMeaningful(n)} // clause convert.blank
	f.whole.start = s.end()
	place := len(s.facts)
	s.facts = append(s.facts, facts{})
	for child := n.First; child != nil; child = child.Next {
		switch {
		case child.Kind == tree.Text:
			f.trimmed = cover(f.trimmed, s.surveyText(child.Data))
		case child.IsElement():
			inner := s.surveyElement(child)
			f.trimmed = cover(f.trimmed, inner.trimmed)
			f.substantial = f.substantial || inner.substantial // clause convert.blank
		}
	}
	f.whole.end, f.after = s.end(), int32(len(s.facts))
	s.facts[place] = f
	return f
}

// surveyText records text, and returns its span without outer whitespace (clauses convert.flanks, convert.blank).
func (s *survey) surveyText(text string) span {
	s.allText.WriteString(text)
	text = ecma.TrimLeft(text)
	start := s.end() - int32(len(text))
	return span{start, start + int32(len(ecma.TrimRight(text)))}
}

// cover is the least span that holds a and the later b (clauses convert.flanks, convert.blank).
func cover(a, b span) span {
	switch {
	case a.isEmpty():
		return b
	case b.isEmpty():
		return a
	}
	return span{a.start, b.end}
}

func (s *survey) end() int32 { return int32(s.allText.Len()) }

func (s *survey) slice(start, end int32) string { return s.allText.String()[start:end] }

// textAt is all the text below the element at a place.
func (s *survey) textAt(place int32) string {
	whole := s.facts[place].whole
	return s.slice(whole.start, whole.end)
}
