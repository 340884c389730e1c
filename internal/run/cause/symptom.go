package cause

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/canoncheck/canoncheck/reference"
	"github.com/canoncheck/canoncheck/steps"
)

// A symptom is a way in which a result is wrong. Its two lists name clauses, or starts of names that end in "*".
type symptom struct {
	name             string
	likely, possible string
}

const (
	// textStages are all that a Markdown source goes through.
	textStages = "decode.* normalize.* thin.* hash.* terms.whitespace terms.length size.*"
	parsing    = "parse.* token.* tree.* reparse.* strip.* finish.serialize "
	choosing   = "prepare.* title.* style.* prune.* score.* select.* clean.* conditional.* table.* attempts.* terms.* size.* " + parsing
	// content is the name of every symptom of text that is lost or gained.
	content = "content"
)

var (
	otherContent = symptom{content, "", choosing + "decode.* convert.inline convert.blank convert.meaningful convert.fence convert.names finish.wrappers"}
	otherImages  = symptom{content, "image.* prepare.placeholder prepare.noscript* terms.image-file convert.image convert.void", choosing + "finish.wrappers url.reflect"}
	otherBlocks  = symptom{"blocks", "convert.block convert.join convert.break convert.table prepare.breaks prune.div-* terms.phrasing normalize.blank-lines",
		choosing + "convert.* normalize.* finish.wrappers"}
	nearlyThin = symptom{"thin", "thin.*", textStages}
)

// byKind holds the symptoms that need no look at the Markdown.
var byKind = map[steps.Kind]symptom{
	steps.KindFault:       {"fault", "size.*", "*"},
	steps.KindStatus:      {"status", "size.*", "*"},
	steps.KindResult:      {"result", "", "*"},
	steps.KindRawHash:     {"raw hash", "hash.raw", ""},
	steps.KindContentHash: {"content hash", "hash.content", ""},
}

// byMarkup sorts differences between two blocks that have the same words. The first pattern that matches
// either block's line counts. U+0000 stands in that line at the place of the difference.
var byMarkup = []struct {
	pattern *regexp.Regexp
	symptom
}{
	{regexp.MustCompile(`\]\(\S*(?: "[^")]*\x00|\x00 ")`), symptom{"title", "convert.link-title convert.attribute-newlines", parsing}},
	{regexp.MustCompile(`\]\((?:\x00<|[^\s)]*\x00\\[()<>])`), symptom{"destination", "convert.destination", "url.* finish.*"}},
	{regexp.MustCompile(`!\[[^\]]*\]\([^\s)]*\x00`), symptom{"URL", "image.* prepare.noscript-* finish.media url.* finish.base*", parsing + "terms.image-file attempts.fallback"}},
	{regexp.MustCompile(`\]\((?:<[^>]*|(?:\\.|[^\s)])*)\x00`), symptom{"URL", "url.* finish.links finish.base*", parsing + "finish.* attempts.fallback"}},
	{regexp.MustCompile("^[ >]*\\d*\\x00\\\\[-+=#~>.]"), symptom{"escape", "convert.escape-start", parsing + "convert.code"}},
	{regexp.MustCompile(`\x00(?:\\[^\n]|&[lg]t;|&amp;)`), symptom{"escape", "convert.escape convert.escape-start convert.code", parsing + "convert.image convert.fence"}},
	{regexp.MustCompile("^[ >]*(?:\\x00```|`+\\x00)"), symptom{"fence", "convert.fence* finish.classes", parsing + "convert.code* convert.collapse-pre"}},
	{regexp.MustCompile(`^[ >]*(?:#*\x00#|#+\x00)`), symptom{"heading", "convert.heading clean.h1", parsing + "select.retag"}},
	{regexp.MustCompile(`^[ >]*\x00\* \* \*`), symptom{"rule", "convert.rule", choosing + "convert.void"}},
	{regexp.MustCompile(`^[ >]*(?:\x00-   |(?:-|\d+\.) *\x00 )`), symptom{"bullet", "convert.item", parsing + "convert.list convert.sublist convert.item-* select.retag"}},
	{regexp.MustCompile(`^[ >]*[-+\w.]*\x00[-+\w.]*\.  `), symptom{"number", "convert.item-number convert.list-start convert.number-format", parsing + "convert.item"}},
	{regexp.MustCompile(`^[ >]*(?:\x00>|>\x00)`), symptom{"quote", "convert.quote", parsing + "select.retag convert.*"}},
	{regexp.MustCompile(`^[ >]*\x00 +\S`), symptom{"indent", "convert.item-indent convert.sublist", parsing + "convert.* normalize.trim"}},
	{regexp.MustCompile(`\x00 ?[\p{Z}\s\x{FEFF}\x{85}]*[\x{A0}\x{1680}\x{2000}-\x{200A}\x{2028}\x{2029}\x{202F}\x{205F}\x{3000}\x{FEFF}\x{85}\v\f\r]`),
		symptom{"space", "terms.whitespace normalize.* convert.collapse convert.flanks* decode.bom", parsing + "convert.* decode.*"}},
	{regexp.MustCompile(`\x00(?:[^\t\n -~]|&#?\w)`), symptom{"character", "decode.* normalize.nfc normalize.long-runs token.references token.nul", parsing + "normalize.*"}},
	{regexp.MustCompile(`\x00\n`), otherBlocks},
	{regexp.MustCompile(`\x00[ \t]`), symptom{"space", "convert.collapse* convert.flanks* normalize.trailing-spaces", choosing + "convert.* normalize.*"}},
	{regexp.MustCompile("\\x00`"), symptom{"code", "convert.code*", parsing + "convert.fence convert.names"}},
	{regexp.MustCompile(`\x00!\[`), otherImages},
	{regexp.MustCompile(`\x00[\[\]]|\]\x00`), symptom{"link", "convert.link finish.script-links", parsing + "convert.names convert.meaningful convert.blank"}},
	{regexp.MustCompile(`\x00[*_~]`), symptom{"emphasis", "convert.emphasis convert.inline", parsing + "convert.*"}},
}

// feeds names, for a clause that removes elements, the other clauses that decide whether it does.
var feeds = map[string]string{
	"prune.title-heading": "title.*",
	"prune.hidden":        "style.*",
	"prune.byline":        "prune.byline-once title.meta-author title.linked-author",
	"prune.unlikely":      "prune.rescued prune.protected",
	"prune.empty":         "terms.empty",
	"clean.headings":      "score.weight",
	"clean.embeds":        "clean.video",
	"conditional.weight":  "score.weight",
	"conditional.links":   "score.link-density score.fragment-links conditional.list",
}

// names reports whether a list of a symptom has the clause.
func names(list, clause string) bool {
	for name := range strings.FieldsSeq(list) {
		if start, open := strings.CutSuffix(name, "*"); name == clause || open && strings.HasPrefix(clause, start) {
			return true
		}
	}
	return false
}

// How much of two texts is compared, from their first difference on.
const (
	comparedBytes  = 16 << 10
	comparedBlocks = 12
)

// symptomsOf sorts a failure. removed is what the reference removed from the page.
func symptomsOf(failure *steps.Failure, removed []reference.Removal) []symptom {
	if s, ok := byKind[failure.Kind]; ok {
		return []symptom{s}
	}
	const nearThin = 160 // bytes
	if failure.Kind == steps.KindThin && len(failure.Want+failure.Got) < nearThin {
		return []symptom{{nearlyThin.name, nearlyThin.likely, nearlyThin.possible + " " + choosing + "convert.*"}}
	}
	start := strings.LastIndexByte(failure.Want[:sharedStart(failure.Want, failure.Got)], '\n') + 1
	start = strings.LastIndexByte(strings.TrimRight(failure.Want[:start], "\n"), '\n') + 1
	want, got := failure.Want[start:], failure.Got[start:]
	found := compareTexts(want[:min(len(want), comparedBytes)], got[:min(len(got), comparedBytes)], removed)
	var distinct []symptom
	for _, s := range found {
		if !slices.Contains(distinct, s) {
			distinct = append(distinct, s)
		}
	}
	return distinct
}

// compareTexts pairs the blocks that have the same words. The others were lost, gained, joined or split.
func compareTexts(want, got string, removed []reference.Removal) (found []symptom) {
	wantBlocks, gotBlocks := blocks(want), blocks(got)
	wanted, gained := without(wantBlocks, gotBlocks), without(gotBlocks, wantBlocks)
	gainedWords := make([]string, len(gained))
	for i, block := range gained {
		gainedWords[i] = words(block)
	}
	var lost []string
	for _, block := range wanted {
		if i := slices.Index(gainedWords, words(block)); i >= 0 {
			found = append(found, compareMarkup(block, gained[i]))
			gained, gainedWords = slices.Delete(gained, i, i+1), slices.Delete(gainedWords, i, i+1)
		} else {
			lost = append(lost, block)
		}
	}
	left, right := strings.Join(lost, ""), strings.Join(gained, "")
	switch {
	case left+right == "" && len(found) > 0:
		return found
	case left+right == "":
		return []symptom{otherContent} // the same blocks, in another order
	case words(left) == words(right) || len(lost) == len(gained) && nearlyEqual(lost[0], gained[0]):
		return append(found, compareMarkup(left, right))
	}
	// Gaining or losing text changes the markup around it, so that tells nothing.
	found = slices.DeleteFunc(found, func(s symptom) bool { return s == otherBlocks })
	lostWords, keptWords := words(left), words(right)
	for _, removal := range removed {
		text := words(removal.Text)
		if text != "" && strings.Count(keptWords, text) > strings.Count(lostWords, text) {
			return append(found, symptom{content, removal.Clause + " " + feeds[removal.Clause], otherContent.possible})
		}
	}
	if words(image.ReplaceAllString(left, "")) == words(image.ReplaceAllString(right, "")) {
		return append(found, otherImages)
	}
	return append(found, otherContent)
}

// compareMarkup sorts the first difference between two texts.
func compareMarkup(want, got string) symptom {
	const context = 200 // bytes
	at := sharedStart(want, got)
	before := want[max(strings.LastIndexByte(want[:at], '\n')+1, at-context):at] + "\x00"
	want, got = before+want[at:min(len(want), at+context/10)], before+got[at:min(len(got), at+context/10)]
	for _, rule := range byMarkup {
		if rule.pattern.MatchString(want) || rule.pattern.MatchString(got) {
			return rule.symptom
		}
	}
	return otherContent
}

// sharedStart returns the length of the whole characters with which both texts start.
func sharedStart(a, b string) (n int) {
	for n < min(len(a), len(b)) && a[n] == b[n] {
		n++
	}
	for 0 < n && n < len(a) && !utf8.RuneStart(a[n]) {
		n--
	}
	return n
}

// nearlyEqual reports whether two blocks first differ at a character that is no ASCII letter, and end alike.
func nearlyEqual(a, b string) bool {
	at := sharedStart(a, b)
	return at > 0 && at < min(len(a), len(b)) && max(a[at], b[at]) >= utf8.RuneSelf && len(a) < 2*len(b) && len(b) < 2*len(a)
}

// blocks splits a text into lines, each with the blank lines that follow it.
func blocks(text string) (all []string) {
	for line := range strings.Lines(text) {
		if line == "\n" && len(all) > 0 {
			all[len(all)-1] += line
		} else {
			all = append(all, line)
		}
	}
	return all
}

// without returns the first blocks that others lacks.
func without(blocks, others []string) (rest []string) {
	count := map[string]int{}
	for _, block := range others {
		count[block]++
	}
	for _, block := range blocks {
		if count[block]--; count[block] < 0 && len(rest) < 8*comparedBlocks {
			rest = append(rest, block)
		}
	}
	return rest
}

var (
	image    = regexp.MustCompile(`!\[[^\]]*\]\((?:\\.|[^)])*\)`)
	notWords = regexp.MustCompile("\\]\\((?:\\\\.|[^)])*\\)|&[lg]t;|&amp;|```\\w+")
)

// words returns the letters of a text, without those that are markup and those that NFC or a charset may change.
func words(text string) string {
	if strings.ContainsAny(text, "]&`") {
		text = notWords.ReplaceAllString(text, "")
	}
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) && (r < utf8.RuneSelf || unicode.In(r, unicode.Han, unicode.Cyrillic, unicode.Arabic, unicode.Hebrew, unicode.Thai)) {
			return r
		}
		return -1
	}, text)
}
