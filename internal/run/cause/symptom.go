package cause

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/canoncheck/canoncheck/reference"
	"github.com/canoncheck/canoncheck/steps"
)

// A symptom is a way in which a result is wrong. Its two lists name clauses, or starts of names that end in "*".
// If none is merely possible, no other clause is considered.
type symptom struct {
	name             string
	likely, possible string
}

const (
	// textStages are all that a Markdown source goes through.
	textStages    = "decode.* normalize.* thin.* hash.* terms.whitespace terms.length size.*"
	parsers       = "parse.* token.* tree.* reparse.* "
	beforeTheTree = "decode.* parse.* token.* tree.* strip.*"
	parsing       = parsers + "strip.* finish.serialize "
	deciding      = "prepare.* title.* style.* prune.* score.* select.* clean.* conditional.* table.* attempts.* "
	choosing      = deciding + "terms.* size.* " + parsing
	extracting    = deciding + "image.* url.* finish.* terms.inside terms.phrasing terms.sole-child terms.empty terms.class terms.case terms.text-length terms.image-file"
	// content is the name of every symptom of text that is lost or gained.
	content  = "content"
	wrongURL = "URL"
)

var (
	otherContent = symptom{content, "", choosing + "decode.* convert.inline convert.blank convert.meaningful convert.fence convert.names finish.wrappers"}
	otherImages  = symptom{content, "image.* prepare.placeholder prepare.noscript* terms.image-file convert.image convert.void", choosing + "finish.wrappers url.reflect"}
	otherBlocks  = symptom{"blocks", "convert.block convert.join convert.break convert.table convert.list convert.sublist prepare.breaks prune.div-* terms.phrasing normalize.blank-lines",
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
	{regexp.MustCompile(`!\[[^\]]*\]\([^\s)]*\x00`), symptom{wrongURL, "image.* prepare.noscript-* finish.media url.* finish.base*", parsing + "terms.image-file attempts.fallback"}},
	{regexp.MustCompile(`\]\((?:<[^>]*|(?:\\.|[^\s)])*)\x00`), symptom{wrongURL, "url.* finish.links finish.base*", parsing + "finish.* attempts.fallback"}},
	{regexp.MustCompile(`^[ >]*\d*\x00\\[-+=#~>.]`), symptom{"escape", "convert.escape-start", parsing + "convert.code"}},
	{regexp.MustCompile(`\x00(?:\\[^\n]|&[lg]t;|&amp;)`), symptom{"escape", "convert.escape convert.escape-start convert.code", parsing + "convert.image convert.fence"}},
	{regexp.MustCompile("^[ >]*(?:\\x00```|`+\\x00)"), symptom{"fence", "convert.fence* finish.classes", parsing + "convert.code* convert.collapse-pre"}},
	{regexp.MustCompile(`^[ >]*(?:#*\x00#|#+\x00)`), symptom{"heading", "convert.heading clean.h1", parsing + "select.retag"}},
	{regexp.MustCompile(`^[ >]*\x00\* \* \*`), symptom{"rule", "convert.rule", choosing + "convert.void"}},
	{regexp.MustCompile(`^[ >]*(?:\x00-   |(?:-|\d+\.) *\x00 )`), symptom{"bullet", "convert.item", parsing + "convert.list convert.sublist convert.item-* select.retag"}},
	{regexp.MustCompile(`^[ >]*[-+\w.]*\x00[-+\w.]*\.  `), symptom{"number", "convert.item-number convert.list-start convert.number-format", parsing + "convert.item"}},
	{regexp.MustCompile(`^[ >]*(?:\x00>|>\x00)`), symptom{"quote", "convert.quote", parsing + "select.retag convert.*"}},
	{regexp.MustCompile(`^[ >]*\x00  +\S|^ +\x00 `), symptom{"indent", "convert.item-indent convert.sublist", parsing + "convert.* normalize.trim"}},
	{regexp.MustCompile(`\x00 ?[\p{Z}\s\x{FEFF}\x{85}]*[\x{A0}\x{1680}\x{2000}-\x{200A}\x{2028}\x{2029}\x{202F}\x{205F}\x{3000}\x{FEFF}\x{85}\v\f\r]`),
		symptom{"space", "terms.whitespace normalize.* convert.collapse convert.flanks* decode.bom", parsing + "convert.* decode.*"}},
	{regexp.MustCompile(`\x00(?:[^\t\n -~]|&#?\w)`), symptom{"character", "decode.* normalize.nfc normalize.long-runs token.references token.nul", parsing + "normalize.* convert.escape*"}},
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
	comparedBytes   = 16 << 10
	comparedBlocks  = 12
	distinctLetters = 16 // in a block
)

// symptomsOf sorts a failure. removed is what the reference removed from the page.
func symptomsOf(failure *steps.Failure, removed []reference.Removal) []symptom {
	if s, ok := byKind[failure.Kind]; ok {
		return []symptom{s}
	}
	const nearThin = 160 // bytes
	if failure.Want == failure.Got+"\n" || failure.Got == failure.Want+"\n" {
		return []symptom{{"end", "normalize.final-newline", ""}}
	}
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
	var sure []symptom // of blocks that cannot have been paired by chance
	for _, block := range wanted {
		own := words(block)
		i := slices.Index(gainedWords, own)
		if i < 0 {
			lost = append(lost, block)
			continue
		}
		if len(found) < 2*comparedBlocks {
			s := compareMarkup(block, gained[i])
			found = append(found, s)
			if len(own) >= distinctLetters && !names("blocks indent number bullet quote", s.name) || s.name == "marker" {
				sure = append(sure, s)
			}
		}
		gained, gainedWords = slices.Delete(gained, i, i+1), slices.Delete(gainedWords, i, i+1)
	}
	left, right := strings.Join(lost, ""), strings.Join(gained, "")
	switch {
	case left+right == "" && len(found) > 0:
		return found
	case left+right == "":
		return []symptom{otherContent} // the same blocks, in another order
	case words(left) == words(right) && words(left) != "":
		return append(found, compareJoined(left, right))
	case len(lost) == len(gained) && nearlyEqual(lost[0], gained[0]):
		return append(found, compareMarkup(left, right))
	case words(left+right) == "" && !strings.Contains(left+right, "!["):
		return append(found, compareMarkup(want, got))
	}
	// Gaining or losing text changes the markup around it, so that tells nothing.
	found = sure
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

// compareJoined sorts the difference between two texts whose words are split into blocks at other places.
func compareJoined(want, got string) symptom {
	if s := compareMarkup(want, got); s.name != "space" && s.name != content {
		return s
	}
	return otherBlocks
}

// compareMarkup sorts the first difference between two texts.
func compareMarkup(want, got string) symptom {
	const context = 200 // bytes
	at := sharedStart(want, got)
	before := want[max(strings.LastIndexByte(want[:at], '\n')+1, at-context):at] + "\x00"
	want, got = want[at:], got[at:]
	// Where the same accented letters follow on both sides, they are not what differs.
	if letter := firstVisible(want); letter >= utf8.RuneSelf && letter == firstVisible(got) {
		want, got = strings.Replace(want, string(letter), "x", 1), strings.Replace(got, string(letter), "x", 1)
	}
	want, got = before+want[:min(len(want), context/10)], before+got[:min(len(got), context/10)]
	for _, rule := range byMarkup {
		if rule.pattern.MatchString(want) || rule.pattern.MatchString(got) {
			// Another marker is not the same bug as none.
			if isItem := func(line string) bool { return item.MatchString(strings.Replace(line, "\x00", "", 1)) }; rule.name == "bullet" && isItem(want) && isItem(got) {
				rule.name = "marker"
			}
			return rule.symptom
		}
	}
	return otherContent
}

// firstVisible returns the first character that is neither ASCII whitespace nor markup.
func firstVisible(text string) rune {
	r, _ := utf8.DecodeRuneInString(strings.TrimLeft(text, " \t\n*_`[]\\>#-"))
	return r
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
	item     = regexp.MustCompile(`^[ >]*(?:[-+*]|\d+\.) `)
	notWords = regexp.MustCompile("\\]\\((?:\\\\.|[^)])*\\)|&[lg]t;|&amp;|```\\w+")
)

// words returns the letters of a text, without those that are markup, and whatever their Unicode form.
func words(text string) string {
	if strings.ContainsAny(text, "]&`") {
		text = notWords.ReplaceAllString(strings.ReplaceAll(text, "\\`", "`"), "")
	}
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) {
			return r
		}
		return -1
	}, norm.NFKD.String(text))
}
