package compare

import (
	"html"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/internal/compare/markup"
	"github.com/canoncheck/canoncheck/reference"
)

// kind is the gravest way in which two replies differ. Shrinking keeps it, so
// that a lost paragraph cannot dwindle into a space after a bullet.
//
// Reports and findings name a kind by the part before its slash.
type kind string

const (
	none           kind = ""
	wrongOutcome   kind = "outcome"
	lostText       kind = "text/lost"
	addedText      kind = "text/added"
	wrongText      kind = "text"
	wrongLinks     kind = "links"
	wrongMarkup    kind = "markup"
	wrongEscape    kind = "markup/escape"
	wrongSpace     kind = "whitespace"
	wrongOwnDigest kind = "contentHash"
	wrongRawHash   kind = "rawHash"
)

var headlines = map[kind]string{
	wrongOutcome:   "Only one side finds the page thin",
	lostText:       "The verifier loses text",
	addedText:      "The verifier adds text",
	wrongText:      "The text differs",
	wrongLinks:     "A link or an image differs",
	wrongMarkup:    "Markdown syntax differs",
	wrongEscape:    "Escaping differs",
	wrongSpace:     "Whitespace differs",
	wrongOwnDigest: "The contentHash differs, and the Markdown does not show why",
	wrongRawHash:   "The rawHash differs",
}

func (k kind) String() string {
	name, _, _ := strings.Cut(string(k), "/")
	return name
}

func (k kind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// passage is how many letters one side must lack for that to be more than a slip, such as a list's number.
const passage = 25

// destination is the part of a link in parentheses.
var destination = regexp.MustCompile(`\]\((?:\\.|[^)\\])*\)`)

// differenceOf compares two replies that are each "ok" or "thin".
func differenceOf(want, got adapter.Reply) kind {
	thin := want.Status == adapter.StatusThin
	switch {
	case want.Status != got.Status:
		return wrongOutcome
	case !thin && want.ContentHash != got.ContentHash:
		return markdownDifference(want.Markdown, got.Markdown)
	case want.RawHash != got.RawHash && (!thin || got.RawHash != ""):
		return wrongRawHash
	}
	return none
}

// isExcused reports whether the replies fail to agree on a page whose result the protocol leaves open.
// That excuses an error on either side, or other content. It does not excuse another rawHash.
func isExcused(want, got adapter.Reply) bool {
	switch {
	case want.Unspecified == "" || !answered(got) && got.Status != adapter.StatusError:
		return false
	case !answered(want) || !answered(got):
		return true
	}
	return differenceOf(want, got) != none && (got.RawHash == want.RawHash || got.RawHash == "" && got.Status == adapter.StatusThin)
}

func markdownDifference(want, got string) kind {
	switch {
	case want == got || got == "":
		return wrongOwnDigest
	case without(want, isSpace) == without(got, isSpace):
		return wrongSpace
	case unescaped(want) == unescaped(got):
		return wrongEscape
	}
	switch wanted, given := wording(want), wording(got); {
	case lacking(wanted, given) >= passage:
		return lostText
	case lacking(given, wanted) >= passage:
		return addedText
	case wanted != given:
		return wrongText
	case !slices.Equal(destination.FindAllString(want, -1), destination.FindAllString(got, -1)):
		return wrongLinks
	}
	return wrongMarkup
}

// unescaped is Markdown without whitespace, backslashes and character references.
func unescaped(markdown string) string {
	return without(html.UnescapeString(markdown), func(r rune) bool { return isSpace(r) || r == '\\' })
}

// lacking counts the letters of text that other has too few of, in whatever order or case.
func lacking(text, other string) (count int) {
	if text == other {
		return 0
	}
	spare := map[rune]int{}
	for _, r := range other {
		spare[unicode.ToLower(r)]++
	}
	for _, r := range strings.ToLower(text) {
		if spare[r]--; spare[r] < 0 && unicode.IsLetter(r) {
			count++
		}
	}
	return count
}

// wording is Markdown without its link destinations, escapes, whitespace and ASCII punctuation.
func wording(markdown string) string {
	return without(html.UnescapeString(destination.ReplaceAllString(markdown, "")), func(r rune) bool {
		return isSpace(r) || r <= unicode.MaxASCII && (unicode.IsPunct(r) || unicode.IsSymbol(r))
	})
}

func isSpace(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' }

func without(text string, unwanted func(rune) bool) string {
	return strings.Join(strings.FieldsFunc(text, unwanted), "")
}

// ingredients lists what is left in a shrunk page besides plain text in plain
// blocks. The difference needs each of them, so they stand for its cause.
func ingredients(page Page) []string {
	var found []string
	if strings.ContainsFunc(string(page.Body), func(r rune) bool { return r > unicode.MaxASCII }) {
		found = append(found, "non-ASCII text")
	}
	if page.Format == reference.Markdown {
		return append(found, "a Markdown source")
	}
	for _, token := range markup.Tokens(page.Body) {
		if token.Opens() && token.Name != "div" && token.Name != "p" {
			found = append(found, "<"+headingLevel.ReplaceAllString(token.Name, "hN")+">")
		}
		for _, attribute := range token.Attributes(page.Body) {
			found = append(found, attribute.Name+"=")
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}

var headingLevel = regexp.MustCompile(`^h[1-6]$`)
