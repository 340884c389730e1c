package extract

import (
	"sort"
	"strings"
	"unicode/utf8"

	"github.com/canoncheck/canoncheck/reference/v1/internal/tree"
)

// The lengths from which to look a value up is cheaper than to read it again. A page repeats its classes, but few of its URLs.
const longName, longValue = 8, 256

// rememberLong makes read remember its results for values of a length or more.
// Each reopened formatting element repeats its attributes, and so does each attempt.
func rememberLong[T any](length int, read func(string) T) func(string) T {
	known := map[string]T{}
	return func(value string) T {
		if len(value) < length {
			return read(value)
		}
		result, has := known[value]
		if !has {
			result = read(value)
			known[value] = result
		}
		return result
	}
}

func rememberNames[T any](read func(string) T) func(string) T { return rememberLong(longName, read) }

func rememberValues[T any](read func(string) T) func(string) T { return rememberLong(longValue, read) }

// largestKept is the number of nodes above which a snapshot would add much to the peak of memory.
const largestKept = 500_000

// keepBody returns a function that gives the body as it is now, before the first attempt.
// Most pages never call it, so a large one keeps nothing, and is parsed and prepared again.
func (x *extraction) keepBody() func() *tree.Node {
	size := x.body.Size()
	if size > largestKept {
		return func() *tree.Node {
			defer func(trace *Trace) { x.trace = trace }(x.trace)
			x.trace = nil // it has seen these edits
			root, body := x.strippedDocument()
			x.prepareImages(root)
			x.prepareMarkup(root, body)
			return body
		}
	}
	empty, snapshot := x.body.Clone(), x.body.Snapshot(size)
	return func() *tree.Node {
		body := empty.Clone()
		snapshot.AppendTo(body)
		return body
	}
}

// hasTextEarly reports whether one of the first few nodes below n is text with a visible ASCII character near its end.
// That spares most wrappers a measure of all they hold, much of which is then pruned.
func hasTextEarly(n *tree.Node) bool {
	const few, glimpse = 200, 64
	for d, seen := n.First, 0; d != nil && d.Kind != tree.TemplateContent && seen < few; seen++ {
		if d.Kind == tree.Text {
			for _, b := range []byte(d.Data[max(len(d.Data)-glimpse, 0):]) {
				if ' ' < b && b < utf8.RuneSelf {
					return true
				}
			}
		}
		if d.First != nil {
			d = d.First
			continue
		}
		for d.Next == nil && d.Parent != n {
			d = d.Parent
		}
		d = d.Next
	}
	return false
}

// A comparison holds running tallies of a lowered text, so that the headings within a heading need no reading of their own.
type comparison struct {
	title  tokenSet
	text   string
	tokens []extent
	before []tally // of the tokens before each
}

func (title tokenSet) compare(text string) *comparison {
	c := &comparison{title: title, text: text}
	var sum tally
	for token := range tokens(text) {
		c.tokens, c.before = append(c.tokens, token), append(c.before, sum)
		sum = title.add(sum, text[token.start:token.end])
	}
	return c
}

// tally counts a part of the text. Its first and last token may be cut short, and so are judged anew.
func (c *comparison) tally(part extent) (sum tally) {
	first := sort.Search(len(c.tokens), func(i int) bool { return c.tokens[i].end > part.start })
	last := sort.Search(len(c.tokens), func(i int) bool { return c.tokens[i].start >= part.end }) - 1
	cut := func(i int) string { return c.text[max(c.tokens[i].start, part.start):min(c.tokens[i].end, part.end)] }
	if first < last {
		from, to := c.before[first+1], c.before[last]
		sum = c.title.add(tally{to.all - from.all, to.own - from.own}, cut(first))
	}
	if first <= last && part.start < part.end {
		sum = c.title.add(sum, cut(last))
	}
	return sum
}

// markupNamesVideo searches the inner HTML of n without writing it. No name has a slash, and no host
// has a character of markup, so an address lies within one value, one comment or one run of texts.
func markupNamesVideo(n *tree.Node) bool {
	var run strings.Builder
	for child := n.First; child != nil; child = child.Next {
		switch child.Kind {
		case tree.Text:
			run.WriteString(child.Data)
		case tree.Comment:
			run.WriteString("<" + child.Data + ">")
		default:
			if hasVideoAttribute(child) || child.Recall(askVideoMarkup, markupNamesVideo) {
				return true
			}
			run.WriteByte('<')
		}
	}
	return videoAddress.isIn(run.String())
}
