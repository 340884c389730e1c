package extract

import (
	"iter"
	"sort"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html/atom"

	"github.com/canoncheck/canoncheck/reference/v1/internal/ecma"
	"github.com/canoncheck/canoncheck/reference/v1/internal/tree"
)

// Comparing a heading with the title (clause title.similarity).

const leastSimilarity = 0.75 // exclusive

// lowerOntoASCII holds the two characters outside ASCII whose lowercase form has an ASCII letter (clause title.tokens).
var lowerOntoASCII = strings.NewReplacer("\u212A", "k", "\u0130", "i\u0307")

func lowered(text string) string { return ecma.LowerASCII(lowerOntoASCII.Replace(text)) } // clause title.tokens

func isAlphanumeric(lower rune) bool { // clause title.tokens
	return 'a' <= lower && lower <= 'z' || '0' <= lower && lower <= '9'
}

func isTokenCharacter(r rune) bool { return r == '_' || isAlphanumeric(r) } // clause title.tokens

// An extent is a part of a text.
type extent struct{ start, end int }

// tokens yields the runs of ASCII letters, digits and underscores in lowered text (clause title.tokens).
func tokens(text string) iter.Seq[extent] {
	return func(yield func(extent) bool) {
		start := 0
		for i, r := range text + " " {
			if isTokenCharacter(r) {
				continue
			}
			if i > start && !yield(extent{start, i}) {
				return
			}
			start = i + utf8.RuneLen(r)
		}
	}
}

// tokenSet holds the tokens of the title.
type tokenSet struct {
	tokens  map[string]bool
	lengths map[int]bool // spare a long token the hashing, which each level of nesting would repeat
}

func newTokenSet(title string) tokenSet {
	set, text := tokenSet{map[string]bool{}, map[int]bool{}}, lowered(title)
	for token := range tokens(text) {
		set.tokens[text[token.start:token.end]], set.lengths[token.end-token.start] = true, true
	}
	return set
}

// resembles reports whether a heading says little that the title does not.
func (title tokenSet) resembles(heading string) bool {
	var sum tally
	text := lowered(heading)
	for token := range tokens(text) {
		sum = title.add(sum, text[token.start:token.end])
	}
	return sum.isSimilar()
}

// A tally is the length of some tokens with a space after each: of all, and of those that the title lacks.
type tally struct{ all, own int }

// isSimilar implements clause title.similarity. No tokens give 0/0, and no comparison with that holds.
func (t tally) isSimilar() bool {
	return 1-float64(max(t.own-1, 0))/float64(max(t.all-1, 0)) > leastSimilarity
}

func (title tokenSet) add(t tally, token string) tally {
	t.all += len(token) + len(" ")
	if !title.lengths[len(token)] || !title.tokens[token] {
		t.own += len(token) + len(" ")
	}
	return t
}

// repeatsTitle reports whether a heading resembles the title (clause prune.title-heading). It judges the headings within it too.
// Pruning edits nothing in a heading before it comes to that heading, so their verdicts hold.
func (p *pruner) repeatsTitle(heading *tree.Node) bool {
	if _, judged := p.verdicts[heading]; !judged {
		var text strings.Builder
		parts := map[*tree.Node]extent{}
		writeHeadings(&text, heading, parts)
		c := p.title.compare(text.String())
		for n, part := range parts {
			p.checkContext()
			p.verdicts[n] = c.tally(part).isSimilar()
		}
	}
	return p.verdicts[heading]
}

// writeHeadings writes the lowered text below n, and notes which part of it each h1 and h2 has (clause prune.title-heading).
func writeHeadings(text *strings.Builder, n *tree.Node, parts map[*tree.Node]extent) {
	start := text.Len()
	if n.Kind == tree.Text {
		text.WriteString(lowered(n.Data))
	}
	for child := n.FirstInTree(); child != nil; child = child.Next {
		writeHeadings(text, child, parts)
	}
	if n.Is(atom.H1, atom.H2) {
		parts[n] = extent{start, text.Len()}
	}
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
