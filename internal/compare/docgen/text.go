package docgen

import (
	"strings"
	"unicode/utf16"

	"github.com/canoncheck/canoncheck/internal/compare/docgen/dice"
)

var (
	words = strings.Fields(`a an the of to by oak elm fir yew ash mill weir lock quay barn kiln loft
		ferry heron otter cider slate marsh beacon meadow copper lantern orchard granite harvest
		compass juniper workshop windlass causeway Tuesday Norway 7 42 1908`)

	// Each is longer in bytes than in UTF-16 units, and some are shorter in code points.
	wideWords = list("café|Straße|река|λόγος|水車|かわ|물레|نهر|😀|𝒳𝒴|e\u0301|𠮷")

	otherCommas = list("\u060c|\ufe50|\ufe10|\ufe11|\u2e41|\u2e34|\u2e32|\uff0c|\u3001|\u201a|\uff64|;")

	plainSpaces = list(" | | |  |\n|\n\n|\t| \n |\r\n|\n  ")
	// Languages disagree about which of these are whitespace.
	oddSpaces = list("\u00a0|\u00a0|&nbsp;| \u00a0|\u00a0 |\f|\v|\u0085|\u001c|\u001f|\u1680|\u180e|\u2000|\u2003|\u2009|\u200a|" +
		"\u200b|\u2028|\u2029|\u202f|\u205f|\u2060|\u3000|\ufeff|\r|&#13;|&#10;|&#9;|&#32;")

	// Sequences that NFC changes, or that another normal form would. All are in Unicode 15.0.
	unnormalized = list("e\u0301|A\u030a|\u212b|\u2126|\u212a|q\u0307\u0323|s\u0323\u0307|\u1e0b\u0323|\u0301|\u0344|\u0340|\u0958|" +
		"\u1100\u1161\u11a8|\uac00\u11a8|\u1100\u1161|か\u3099|\u0bc6\u0bbe|\u0dd9\u0dcf\u0dca|\u0f73|\uf900|\U0002f800|\U0001d15e|" +
		"a\u0301\U00010efd|a\U0001e08f\u0323|\U00011099\U000110ba|\ufb01|\u2460|\uff21|\u00b5|\u037e|\u1fef|=\u0338|\u0338|e\u034f\u0301|\u00ad|\u200d")
	marks = list("\u0300|\u0301|\u0308|\u0316|\u0323|\u0327|\u0334|\u0345|\u05b0|\u3099")

	brokenUTF8 = list("\x80|\xbf|\xc0\xaf|\xc3|\xe2\x82|\xe0\x80\xaf|\xed\xa0\x80|\xed\xa0\xbd\xed\xb8\x80|\xf0\x9f|\xf0\x9f\x98|" +
		"\xf4\x90\x80\x80|\xf8\x88\x80\x80\x80|\xff\xfe|caf\xe9 |\x93x\x94|\ufffd|\uffff|\x00|\x01|\x7f")

	references = list("&amp;|&lt;|&gt;|&quot;|&apos;|&amp|&ampx|&AMP;|&amp;lt;|&copy|&copy=|&notit;|&notin;|&nGt;|&nLt;|&fjlig;|" +
		"&NotEqualTilde;|&Tab;|&NewLine;|&zzz;|&|&;|&#|&#;|&#x;|&#x|&#9b|&#65z|&#x41;|&#X41z|&#0;|&#128;|&#x81;|&#150;|&#159;|" +
		"&#xD800;|&#x110000;|&#4294967361;|&#xFFFF;|&#x1F600;|&#00000065;|&#1;")

	markdownSyntax = list("*|**|_|__|`|``|```|~~~|~~|\\|\\*|[|]|[x](y)|![x]|-|- |--|+|+ |=|===|#|# |###### |####### |&gt;|&gt; |" +
		"1.|1. |12. |1) |٣. |!|(|)|&lt;b&gt;|\"|'|$&|$1|a_b|2*3")
)

func (w *writer) word() string { return dice.Pick(w, words) }

func (w *writer) phrase(low, high int) string {
	return w.word() + w.some(low-1, high-1, func() string { return " " + w.word() })
}

// prose returns a sentence with at most the given number of commas. Its length
// is exact as extraction measures it: in UTF-16 units, with whitespace collapsed.
func (w *writer) prose(length, commas int) string {
	wide, loose, foreign := w.Chance(15), w.Chance(15), w.Chance(12)
	var out strings.Builder
	for length > 0 {
		word, space := w.word(), " "
		if wide && w.Chance(30) {
			word = dice.Pick(w, wideWords)
		}
		if loose && w.Chance(20) {
			space = w.One("  |\n   | \u00a0|\t\t|\n")
		}
		if commas > 0 {
			word = w.commaAfter(word, foreign)
			commas--
		}
		size := units(word) + 1
		if size >= length {
			out.WriteString(strings.Repeat("o", length-1) + w.One(".|.|.|s"))
			break
		}
		out.WriteString(word + space)
		length -= size
	}
	return out.String()
}

func (w *writer) commaAfter(word string, foreign bool) string {
	if foreign {
		return word + dice.Pick(w, otherCommas)
	}
	return word + ","
}

func units(text string) int { return len(utf16.Encode([]rune(text))) }

func (w *writer) space() string {
	if w.Chance(30) {
		return dice.Pick(w, oddSpaces)
	}
	return dice.Pick(w, plainSpaces)
}

// edge is what may stand at either end of an element's content.
func (w *writer) edge() string {
	if w.Chance(65) {
		return ""
	}
	return w.some(1, 2, w.space)
}

// text is a few words, or characters that some stage treats specially.
func (w *writer) text() string {
	return w.weighted(
		option{40, func() string { return w.phrase(1, 3) }},
		option{20, func() string { return dice.Pick(w, markdownSyntax) + w.Maybe(70, w.word()) }},
		option{12, w.space},
		option{8, func() string { return dice.Pick(w, unnormalized) }},
		option{8, func() string { return dice.Pick(w, references) }},
		option{5, func() string { return dice.Pick(w, brokenUTF8) }},
		option{4, func() string { return dice.Pick(w, wideWords) }},
		// Stream-safe normalizers break a run of more than 30 marks.
		option{1, func() string { return "a" + w.some(29, 34, func() string { return dice.Pick(w, marks) }) }},
	)
}

// recased returns a keyword as it is, in other cases, or with a letter that
// only Unicode's case folding takes for an ASCII one.
func (w *writer) recased(keyword string) string {
	switch w.IntN(16) {
	case 0, 1:
		return strings.ToUpper(keyword)
	case 2:
		return strings.NewReplacer("s", "\u017f", "k", "\u212a").Replace(keyword)
	case 3:
		return strings.Replace(keyword, "i", w.One("\u0130|\u0131|I"), 1)
	}
	return keyword
}

// markdown is a source for step 4 alone, at times near the thin threshold.
func (w *writer) markdown() string {
	if w.Chance(25) {
		// This is three units long once it is normalized.
		start := w.One("é a|😀a|e\u0301ab|a  \nb|a\r\nb|a\n\n\n\n")
		return w.edge() + start + w.prose(w.Near(80)-3, 0) + w.edge()
	}
	line := func() string {
		return w.One("|||# |- |1. |> |    |\t|```go|<p>|<!-- x -->") + w.some(0, 4, w.text) + w.edge() +
			w.One("\n|\n|\n\n|\n\n\n|\n\n\n\n|\r\n|\r|\r\r\n|\n\r|  \n|\t\n| \n \n \n| \u2028| \u2029| \u0085| \f")
	}
	return w.edge() + w.some(0, 8, line) + w.prose(90, 1) + w.some(0, 8, line) + w.edge()
}

// transferred returns a body as another editor or server might have saved it.
func (w *writer) transferred(body string) string {
	if w.Chance(6) {
		body = strings.ReplaceAll(body, "\n", w.One("\r\n|\r\n|\r"))
	}
	if !w.hidden && w.Chance(2) {
		return w.One("\xef\xbb|\xff\xfe") + body
	}
	return w.Maybe(5, w.One("\ufeff|\ufeff|\ufeff\ufeff")) + body
}
