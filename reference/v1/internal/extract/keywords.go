package extract

import (
	"slices"
	"strings"

	"github.com/canoncheck/canoncheck/reference/v1/internal/tree"
)

// meaning is a set of the things that a class or an id suggests.
type meaning uint8

const (
	unlikely meaning = 1 << iota // clause prune.unlikely
	rescued                      // clause prune.rescued
	byline                       // clause prune.byline
	positive                     // clause score.weight
	negative                     // clause score.weight
	sharing                      // clause clean.share
)

// keywords match anywhere in a name, in any ASCII case. A keyword that contains another of its list is left out.
var keywords = map[meaning][]string{
	unlikely: { // clause prune.unlikely
		"-ad-", "ad-break", "agegate", "ai2html", "banner", "breadcrumbs", "combx", "comment", "community",
		"cover-wrap", "disqus", "extra", "footer", "gdpr", "header", "legends", "menu", "pager", "pagination",
		"popup", "related", "remark", "replies", "rss", "shoutbox", "sidebar", "skyscraper", "social", "sponsor",
		"supplemental", "yom-remote",
	},
	rescued:  {"and", "article", "body", "column", "content", "main", "shadow"},                                      // clause prune.rescued
	byline:   {"author", "byline", "dateline", "writtenby"},                                                          // clause prune.byline
	positive: {"article", "blog", "body", "content", "entry", "main", "page", "pagination", "post", "story", "text"}, // clause score.weight
	negative: { // clause score.weight
		"-ad-", "banner", "com-", "combx", "comment", "contact", "footer", "gdpr", "hidden", "masthead", "media",
		"meta", "outbrain", "promo", "related", "scroll", "share", "shopping", "shoutbox", "sidebar", "skyscraper",
		"sponsor", "tags", "widget",
	},
}

// wholeKeywords match only between the ends of the name and bytes that delimit them.
var wholeKeywords = []keyword{
	{"hid", negative, func(b byte) bool { return b == ' ' }}, // clause score.weight
	{"share", sharing, isNotAlphanumeric},                    // clause clean.share
	{"sharedaddy", sharing, isNotAlphanumeric},               // clause clean.share
}

func isNotAlphanumeric(b byte) bool { return !isAlphanumeric(rune(lower(b))) } // clause clean.share

type keyword struct {
	text     string
	meaning  meaning
	delimits func(byte) bool // nil if the keyword may be part of a word
}

var allKeywords = listKeywords()

func listKeywords() []keyword {
	all := slices.Clone(wholeKeywords)
	for meaning, list := range keywords {
		for _, text := range list {
			all = append(all, keyword{text: text, meaning: meaning})
		}
	}
	return all
}

func meaningOf(name string) meaning {
	var found meaning
	for i, k := range likelyKeywords(name) {
		if hasPrefixInAnyCase(name[i:], k.text) && k.isDelimitedIn(name, i) {
			found |= k.meaning
		}
	}
	return found
}

func (k *keyword) isDelimitedIn(name string, start int) bool { // clauses clean.share, score.weight
	end := start + len(k.text)
	return k.delimits == nil || (start == 0 || k.delimits(name[start-1])) && (end == len(name) || k.delimits(name[end]))
}

// meaningOfNames returns what the class and the id of n suggest together (clause terms.class).
func (x *extraction) meaningOfNames(n *tree.Node) meaning {
	return x.meaningOf(n.Class()) | x.meaningOf(n.Attr("id"))
}

func (m meaning) has(other meaning) bool { return m&other != 0 }

// hasPrefixInAnyCase folds ASCII only, unlike strings.EqualFold (clause terms.case). The prefix is lowercase.
func hasPrefixInAnyCase(s, prefix string) bool {
	if len(s) < len(prefix) {
		return false
	}
	for i := range len(prefix) {
		if lower(s[i]) != prefix[i] {
			return false
		}
	}
	return true
}

func lower(b byte) byte { // clause terms.case
	if 'A' <= b && b <= 'Z' {
		return b + ('a' - 'A')
	}
	return b
}

// A marked is a marker and then one of some lowercase endings, in any ASCII case.
type marked struct {
	marker  string
	endings [256][]string // by their first byte
}

func newMarked(marker string, endings []string) *marked {
	m := &marked{marker: marker}
	for _, ending := range endings {
		m.endings[ending[0]] = append(m.endings[ending[0]], ending)
	}
	return m
}

func (m *marked) isIn(s string) bool {
	for {
		i := strings.Index(s, m.marker)
		if i < 0 {
			return false
		}
		rest := s[i+len(m.marker):]
		if rest != "" && slices.ContainsFunc(m.endings[lower(rest[0])], func(ending string) bool { return hasPrefixInAnyCase(rest, ending) }) {
			return true
		}
		s = s[i+1:]
	}
}
