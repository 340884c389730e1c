package convert

import (
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/canoncheck/canoncheck/reference/v1/internal/ecma"
)

// A survey answers in constant time what rules ask about an element's subtree.
type survey struct {
	allText strings.Builder // of the whole tree, so that an element's text is a span of it
	facts   map[*html.Node]facts
}

type span struct{ start, end int }

func (s span) isEmpty() bool { return s.start == s.end }

type facts struct {
	whole       span    // the element's text
	trimmed     span    // the same without outer whitespace
	substantial bool    // it is or holds a void or meaningful element
	number      float64 // its number, if it is an item of an ordered list
}

// isBlank implements clause convert.blank. An SVG or MathML element does not see
// the HTML elements that it holds, though its HTML ancestors do.
func (e element) isBlank() bool {
	return e.trimmed.isEmpty() && (!e.substantial || e.Namespace != "")
}

func surveyTree(root *html.Node) *survey {
	s := &survey{facts: map[*html.Node]facts{}}
	s.surveyElement(root)
	return s
}

func (s *survey) surveyElement(n *html.Node) facts {
	if tag(n) == atom.Template {
		n.FirstChild = nil // a template's contents are no part of the tree
	}
	f := facts{substantial: isVoid(n) || isMeaningful(n)}
	f.whole.start = s.allText.Len()
	first, index := firstNumber(n), 0
	for child := n.FirstChild; child != nil; child = child.NextSibling {
		switch child.Type {
		case html.TextNode:
			f.trimmed = cover(f.trimmed, s.surveyText(child.Data))
		case html.ElementNode:
			inner := s.surveyElement(child)
			inner.number = first + float64(index)
			index++
			s.facts[child] = inner
			f.trimmed = cover(f.trimmed, inner.trimmed)
			f.substantial = f.substantial || inner.substantial
		}
	}
	f.whole.end = s.allText.Len()
	return f
}

// surveyText records text, and returns its span without outer whitespace.
func (s *survey) surveyText(text string) span {
	s.allText.WriteString(text)
	text = ecma.TrimLeft(text)
	start := s.allText.Len() - len(text)
	return span{start, start + len(ecma.TrimRight(text))}
}

// cover is the least span that holds a and the later b.
func cover(a, b span) span {
	switch {
	case a.isEmpty():
		return b
	case b.isEmpty():
		return a
	}
	return span{a.start, b.end}
}

func (s *survey) slice(start, end int) string { return s.allText.String()[start:end] }

// textOf is all the text below an element.
func (s *survey) textOf(n *html.Node) string {
	whole := s.facts[n].whole
	return s.slice(whole.start, whole.end)
}
