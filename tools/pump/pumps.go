package main

import (
	"bytes"
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"github.com/canoncheck/canoncheck/internal/compare/markup"
)

// What one pump may add to a page of full size. Two must stay under 2 MB, and under the limit on nesting.
const (
	mostBytes  = 980_000
	mostTokens = 150_000
	mostDepth  = 4_800
)

// A pump inserts copies of a unit into a page, between a head and a tail.
type pump struct {
	verb             string
	at               int
	head, unit, tail string // a %d in the unit of a numbered pump counts the copies
	numbered         bool
	depth            int // how many elements each copy leaves open
}

// copies returns how often the unit is repeated at a share of the full size.
// Depth has a low limit, so it is reached early, and small pages already show what it multiplies.
func (p pump) copies(share float64) int {
	unit := p.unit
	if p.numbered {
		unit = fmt.Sprintf(unit, mostTokens)
	}
	n := float64(mostBytes / len(unit))
	if tokens := markup.Tokens([]byte(unit)); p.numbered || strings.Contains(unit, "<") {
		n = min(n, float64(mostTokens/len(tokens)))
	}
	if p.depth > 0 {
		return int(min(n, float64(mostDepth/p.depth)) * min(1, share/shares[1]))
	}
	return int(n * share)
}

func (p pump) write(page *bytes.Buffer, share float64) {
	page.WriteString(p.head)
	if n := p.copies(share); p.numbered {
		for i := range n {
			fmt.Fprintf(page, p.unit, i)
		}
	} else {
		page.WriteString(strings.Repeat(p.unit, n))
	}
	page.WriteString(p.tail)
}

func (p pump) String() string {
	return fmt.Sprintf("%s %.60q at byte %d", p.verb, p.head+p.unit+p.tail, p.at)
}

// pumped returns the source with the pumps at a share of their full size.
func pumped(source []byte, pumps []pump, share float64) []byte {
	var page bytes.Buffer
	done := 0
	for _, p := range slices.SortedStableFunc(slices.Values(pumps), func(a, b pump) int { return cmp.Compare(a.at, b.at) }) {
		page.Write(source[done:p.at])
		p.write(&page, share)
		done = p.at
	}
	page.Write(source[done:])
	return page.Bytes()
}

// Beside a vector's own parts, pumps draw on these, which some rule reads with care.
var (
	pieces = []string{
		"/", ".", " ", ",", "a ", "a", "`", "` ", "\n", "\u00A0", "\u2028", "&", "&amp;", "(", "a/", "../", "é", "é.", "1", "*",
		"\u0301\u0316", "a.png 2x, ", "display:none;", "%2e", "xn--", " - ", "\x00",
	}
	attributeNames = []string{"class", "id", "style", "href", "src", "srcset", "title", "alt", "data-x", "colspan", "start", "content"}
	leaves         = []string{
		"<p>x", "<br>", "<br><br>x", "<hr>", "<i>x</i>", "<a href=#x>x</a>", "<a href=x>x</a>", "<img src=x>", "<td>x", "<li>x",
		"x<!---->", " <!---->", "<embed>", "<h2>x</h2>", "</b>", "</p>", "<p>A paragraph that is long enough, to score.",
	}
	wrappers = []string{
		"<div>", "<div>x<hr>", "<span>", "<b>", "<ins>", "<ins><br><br>", "<code>", "<blockquote>", "<ul><li>", "<h1><div>",
		"<table><tr><td>", "<figure data-x=a.png>", "<object>", "<section>", "<div><p>A paragraph that is long enough, to score.</p>",
	}
)

// A chooser draws pumps for one source.
type chooser struct {
	*rand.Rand
	source []byte
	tokens []markup.Token
}

func pick[T any](r *rand.Rand, from []T) T { return from[r.IntN(len(from))] }

// pair draws two pumps. Parts multiply when one holds the other, so the second mostly follows closely on the first.
func (c chooser) pair() []pump {
	first := c.IntN(len(c.tokens))
	for range 4 {
		if isFiller(c.tokens[first]) {
			first = c.IntN(len(c.tokens))
		}
	}
	second := min(first+c.IntN(4), len(c.tokens)-1)
	if c.IntN(3) == 0 {
		second = c.IntN(len(c.tokens))
	}
	return []pump{c.pumpAt(first), c.pumpAt(second)}
}

// isFiller reports whether a token is of a kind that nearly every vector has.
func isFiller(token markup.Token) bool {
	return !token.Opens() || slices.Contains([]string{"html", "head", "body", "article", "p"}, token.Name)
}

func (c chooser) pumpAt(i int) pump {
	token := c.tokens[i]
	own := c.tokens[i:min(i+1+c.IntN(4), len(c.tokens))]
	switch way := c.IntN(10); {
	case way < 3:
		return c.insertion(token.Start, string(c.source[token.Start:own[len(own)-1].End]))
	case way == 3:
		return c.insertion(token.End, pick(c.Rand, wrappers))
	case way == 4:
		return pump{verb: "repeat", at: token.End, unit: pick(c.Rand, leaves)}
	case !token.Opens():
		return c.lengthening(token.Span)
	}
	afterName, attributes := token.Start+len("<")+len(token.Name), token.Attributes(c.source)
	switch way := c.IntN(6); {
	case way == 0:
		return pump{verb: "add attributes", at: afterName, unit: " a%d", numbered: true}
	case way == 1:
		// Each paragraph reopens the tag, with whatever the other pump adds to it.
		return pump{verb: "reopen", at: token.End, unit: "<p>" + strings.Repeat("x", pick(c.Rand, []int{1, 100, 10_000}))}
	case way < 4 && len(attributes) > 0:
		return c.lengthening(pick(c.Rand, attributes).Span)
	}
	return pump{verb: "lengthen", at: afterName, head: " " + pick(c.Rand, attributeNames) + `="`, unit: pick(c.Rand, pieces), tail: `"`}
}

// insertion nests a unit that leaves elements open, and repeats any other.
func (c chooser) insertion(at int, unit string) pump {
	depth := 0
	for _, token := range markup.Tokens([]byte(unit)) {
		if token.Type == html.EndTagToken {
			depth = max(depth-1, 0)
		} else if token.Opens() {
			depth++
		}
	}
	if depth == 0 || c.IntN(8) == 0 { // some tags close themselves
		return pump{verb: "repeat", at: at, unit: unit}
	}
	return pump{verb: "nest", at: at, unit: unit, depth: depth}
}

// lengthening repeats a few bytes of a text or an attribute, or a piece.
func (c chooser) lengthening(part markup.Span) pump {
	at := part.Start + c.IntN(part.End-part.Start)
	if c.IntN(2) == 0 {
		return pump{verb: "lengthen", at: at, unit: pick(c.Rand, pieces)}
	}
	return pump{verb: "lengthen", at: at, unit: string(c.source[at:min(at+1+c.IntN(8), part.End)])}
}
