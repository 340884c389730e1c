package extract

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"github.com/canoncheck/canoncheck/reference/v1/internal/ecma"
	"github.com/canoncheck/canoncheck/reference/v1/internal/tree"
)

const (
	shortestTitle, longestTitle = 15, 150 // clause title.lone-h1
	fewestWordsInPart           = 3       // clauses title.separator, title.colon
	mostWordsBeforeColon        = 5       // clause title.colon
	fewestWordsInTitle          = 5       // clause title.too-few-words
	leastSimilarity             = 0.75    // exclusive (clause title.similarity)
)

var (
	separator             = regexp.MustCompile(`[-|\\/>»]`)
	spacedSeparator       = regexp.MustCompile(` [-|\\/>»] `)
	hierarchicalSeparator = regexp.MustCompile(` [\\/>»] `)
)

// documentTitle returns the text of the first HTML title element (clause title.document).
func documentTitle(root *tree.Node) string {
	title := root.Find(func(n *tree.Node) bool { return n.Is(atom.Title) })
	if title == nil || title.First == nil {
		return ""
	}
	words := strings.FieldsFunc(title.First.Data, func(r rune) bool { return strings.ContainsRune(" \t\n\f\r", r) })
	return ecma.Trim(strings.Join(words, " "))
}

// titleFromDocument tries to take the site's name off the document's title.
func (x *extraction) titleFromDocument() string {
	whole := documentTitle(x.root)
	title := whole
	switch length := ecma.Length(whole); {
	case spacedSeparator.MatchString(whole):
		title = cutAtSeparator(whole)
	case strings.Contains(whole, ": "):
		if !x.hasHeading(whole) {
			title = cutAtColon(whole)
		}
	case length < shortestTitle || length > longestTitle:
		if headings := x.root.All(atom.H1); len(headings) == 1 {
			title = x.text(headings[0])
		}
	}

	title = ecma.Squeeze(title)
	words := countWords(title)
	lostOneLevel := hierarchicalSeparator.MatchString(whole) && words == countWords(separator.ReplaceAllString(whole, ""))-1
	if words < fewestWordsInTitle && !lostOneLevel {
		return whole
	}
	return title
}

// cutAtSeparator implements clause title.separator.
func cutAtSeparator(whole string) string {
	all := spacedSeparator.FindAllStringIndex(whole, -1)
	if before := whole[:all[len(all)-1][0]]; countWords(before) >= fewestWordsInPart {
		return before
	}
	return whole[separator.FindStringIndex(whole)[1]:]
}

// cutAtColon implements clause title.colon.
func cutAtColon(whole string) string {
	beforeFirst, afterFirst, _ := strings.Cut(whole, ":")
	afterLast := whole[strings.LastIndex(whole, ":")+1:]
	switch {
	case countWords(afterLast) < fewestWordsInPart:
		return afterFirst
	case countWords(beforeFirst) > mostWordsBeforeColon:
		return whole
	}
	return afterLast
}

func (x *extraction) hasHeading(text string) bool {
	return slices.ContainsFunc(x.root.All(atom.H1, atom.H2), func(heading *tree.Node) bool {
		return ecma.Trim(x.text(heading)) == text
	})
}

// countWords is one more than the number of runs of whitespace, so a run at either end adds a word.
func countWords(text string) int {
	words, inSpace := 1, false
	for _, r := range text {
		if ecma.IsSpace(r) && !inSpace {
			words++
		}
		inSpace = ecma.IsSpace(r)
	}
	return words
}

// lowerOntoASCII holds the two characters outside ASCII whose lowercase form has an ASCII letter.
var lowerOntoASCII = strings.NewReplacer("\u212A", "k", "\u0130", "i\u0307")

// tokens splits text into lowercase runs of ASCII letters, digits and underscores (clause title.tokens).
func tokens(text string) []string {
	return strings.FieldsFunc(ecma.LowerASCII(lowerOntoASCII.Replace(text)), func(r rune) bool {
		return r != '_' && !isAlphanumeric(r)
	})
}

func isAlphanumeric(lower rune) bool {
	return 'a' <= lower && lower <= 'z' || '0' <= lower && lower <= '9'
}

// tokenSet holds the tokens of the title.
type tokenSet map[string]bool

func newTokenSet(title string) tokenSet {
	set := tokenSet{}
	for _, token := range tokens(title) {
		set[token] = true
	}
	return set
}

// resembles reports whether a heading says little that the title does not (clause title.similarity).
// A heading without tokens gives 0/0, and no comparison with that holds.
func (title tokenSet) resembles(heading string) bool {
	all := tokens(heading)
	allLength := len(strings.Join(all, " "))
	ownLength := len(strings.Join(slices.DeleteFunc(all, func(token string) bool { return title[token] }), " "))
	return 1-float64(ownLength)/float64(allLength) > leastSimilarity
}
