package extract

import (
	"regexp"
	"strings"

	"golang.org/x/net/html/atom"

	"github.com/canoncheck/canoncheck/reference/v1/internal/ecma"
	"github.com/canoncheck/canoncheck/reference/v1/internal/tree"
)

const (
	shortestTitle, longestTitle = 15, 150 // clause title.lone-h1
	fewestWordsInPart           = 3       // before a separator, or after a colon
	mostWordsBeforeColon        = 5       // clause title.colon
	fewestWordsInTitle          = 5       // clause title.too-few-words
)

var (
	separator             = regexp.MustCompile(`[-|\\/>»]`)   // clause title.separator
	spacedSeparator       = regexp.MustCompile(` [-|\\/>»] `) // clause title.separator
	hierarchicalSeparator = regexp.MustCompile(` [\\/>»] `)   // clause title.too-few-words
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

// titleFromDocument tries to take the site's name off the document's title (clause title.too-few-words).
func (x *extraction) titleFromDocument() string {
	whole := documentTitle(x.root)
	title := whole
	switch length := ecma.Length(whole); {
	case spacedSeparator.MatchString(whole): // clause title.separator
		title = cutAtSeparator(whole)
	case strings.Contains(whole, ": "): // clause title.colon
		if !x.hasHeading(whole) {
			title = cutAtColon(whole)
		}
	case length < shortestTitle || length > longestTitle: // clause title.lone-h1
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

// hasHeading reads only headings of the right length, and none within those: its text would be the same (clause title.colon).
func (x *extraction) hasHeading(text string) bool {
	length := ecma.Length(text)
	for n := x.root.FirstElement(); n != nil; {
		switch {
		case !n.Named(atom.H1, atom.H2) || int(n.Measure().Trimmed()) != length:
			n = n.Following(x.root)
		case ecma.Trim(x.text(n)) == text:
			return true
		default:
			n = n.After(x.root)
		}
	}
	return false
}

// countWords is one more than the number of runs of whitespace, so a run at either end adds a word (clause title.too-few-words).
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
