package shrink

import (
	"bytes"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html"

	"github.com/canoncheck/canoncheck/internal/compare/markup"
)

// node is a token or, for a start tag that has an end tag, all between the two.
type node struct {
	markup.Token
	endTag markup.Span // empty if there is none
}

// nodes pairs each end tag with the nearest open start tag of its name. That is
// not the parser's tree, and need not be: every step is tried before it is taken.
func nodes(input []byte) []node {
	var all []node
	var open []int
	openCount := map[string]int{}
	pop := func() *node {
		innermost := &all[open[len(open)-1]]
		open = open[:len(open)-1]
		openCount[innermost.Name]--
		return innermost
	}
	for _, token := range markup.Tokens(input) {
		switch {
		case token.Type == html.EndTagToken && openCount[token.Name] > 0:
			closed := pop()
			for closed.Name != token.Name {
				closed = pop()
			}
			closed.endTag = token.Span
			continue
		case token.Type == html.StartTagToken:
			open = append(open, len(all))
			openCount[token.Name]++
		}
		all = append(all, node{Token: token})
	}
	return all
}

func (n node) paired() bool { return n.endTag != markup.Span{} }

func drop(start, end int) step { return step{{Span: markup.Span{Start: start, End: end}}} }

// subtrees drops each node at a depth, with all that it holds.
func subtrees(input []byte, depth int) []step {
	var steps []step
	var ancestorEnds []int
	for _, n := range nodes(input) {
		for len(ancestorEnds) > 0 && ancestorEnds[len(ancestorEnds)-1] <= n.Start {
			ancestorEnds = ancestorEnds[:len(ancestorEnds)-1]
		}
		end := max(n.End, n.endTag.End)
		if len(ancestorEnds) == depth {
			steps = append(steps, drop(n.Start, end))
		}
		ancestorEnds = append(ancestorEnds, end)
	}
	return steps
}

// tagPairs drops the tags of each element, and keeps its content.
func tagPairs(input []byte) []step {
	var steps []step
	for _, n := range nodes(input) {
		if n.paired() {
			steps = append(steps, step{{Span: n.Span}, {Span: n.endTag}})
		}
	}
	return steps
}

func attributes(input []byte) []step {
	var steps []step
	for _, token := range markup.Tokens(input) {
		for _, attribute := range token.Attributes(input) {
			steps = append(steps, drop(attribute.Start, attribute.End))
		}
	}
	return steps
}

// plainTags turns each element into a div, so that a name which stays is one that matters.
func plainTags(input []byte) []step {
	var steps []step
	for _, n := range nodes(input) {
		if !n.Opens() || n.Name == "div" || n.Name == "p" {
			continue
		}
		name := markup.Span{Start: n.Start + len("<"), End: n.Start + bytes.IndexAny(input[n.Start:], " \t\n\f\r/>")}
		rename := step{{name, "div"}}
		if n.paired() {
			rename = append(rename, edit{n.endTag, "</div>"})
		}
		steps = append(steps, rename)
	}
	return steps
}

// plainCharacters turns each character beyond ASCII into a letter, to the same end.
func plainCharacters(input []byte) []step {
	steps := beyondASCII(input)
	for _, s := range steps {
		// An astral character counts twice in the protocol's lengths.
		s[0].with = strings.Repeat("x", 1+(s[0].End-s[0].Start)/utf8.UTFMax)
	}
	return steps
}

var (
	lines = matches(`[^\n]*\n|[^\n]+`)
	words = matches(`\S+\s*|\s+`)
	// A valid sequence is never split, since a verifier that mishandles broken
	// UTF-8 would then differ for a new reason. A broken byte stands alone.
	characters  = matches(`(?s).`)
	beyondASCII = matches(`[^\x00-\x7f]`)
	// Letters go a few at a time. Most are there only to make up a length, and
	// finding that out for each would take most of the tries.
	pieces = matches(`(?s)&#?\w+;|[A-Za-z]{1,8}|.`)

	textWords  = inText(words)
	textPieces = inText(pieces)
)

// matches is the pass that drops each match of a pattern.
func matches(pattern string) pass {
	compiled := regexp.MustCompile(pattern)
	return func(input []byte) []step {
		var steps []step
		for _, match := range compiled.FindAllIndex(input, -1) {
			steps = append(steps, drop(match[0], match[1]))
		}
		return steps
	}
}

// inText confines a pass to the text between tags.
func inText(p pass) pass {
	return func(input []byte) []step {
		var steps []step
		for _, token := range markup.Tokens(input) {
			if token.Type == html.TextToken {
				steps = append(steps, p.within(input, token.Span)...)
			}
		}
		return steps
	}
}

// valueCharacters drops each character of an attribute's value, but not its quotes.
func valueCharacters(input []byte) []step {
	var steps []step
	for _, token := range markup.Tokens(input) {
		for _, attribute := range token.Attributes(input) {
			_, value, _ := bytes.Cut(input[attribute.Start:attribute.End], []byte("="))
			span := markup.Span{Start: attribute.End - len(value), End: attribute.End}
			if bytes.HasSuffix(value, []byte(`"`)) || bytes.HasSuffix(value, []byte(`'`)) {
				span.Start, span.End = min(span.Start+1, span.End-1), span.End-1
			}
			steps = append(steps, characters.within(input, span)...)
		}
	}
	return steps
}

// within runs a pass whose steps are single edits on a part of the input.
func (p pass) within(input []byte, part markup.Span) []step {
	steps := p(input[part.Start:part.End])
	for _, s := range steps {
		s[0].Start += part.Start
		s[0].End += part.Start
	}
	return steps
}
