package catalogue

import "github.com/canoncheck/canoncheck/tools/mistakes/patch"

const procedure = "v1.canonicalize"

func decodeAs(code string) patch.Edit { return before(procedure, "trace.decoded(", code) }

var decoding = []Mistake{
	inGo("utf8-one-per-run", "a run of invalid UTF-8 seems to become one U+FFFD, as with Go's strings.ToValidUTF8",
		decodeAs(`text = strings.ToValidUTF8(string(habit.WithoutBOM(body)), "\uFFFD")`)),
	inGo("utf8-one-per-byte", "each byte of a broken UTF-8 sequence seems to become a U+FFFD, as when Go ranges over a string",
		decodeAs(`text = string([]rune(string(habit.WithoutBOM(body))))`)),
	inGo("utf8-dropped", `invalid UTF-8 seems to be dropped, refused or read in another charset, not replaced with U+FFFD`,
		decodeAs(`text = strings.ToValidUTF8(string(habit.WithoutBOM(body)), "")`)),
	inGo("bom-kept", "a leading byte order mark seems to survive decoding, as with Buffer.toString or Python's utf-8 codec",
		decodeAs(`if bytes.HasPrefix(body, []byte("\uFEFF")) { text = "\uFEFF" + text }`)),
	inGo("charset-sniffed", "a declared charset or a UTF-16 byte order mark seems to be obeyed, but every body is read as UTF-8",
		decodeAs(`if format == HTML { text = string(habit.Declared(body, []byte(text))) }`)),
	inGo("charset-latin1", "HTML seems to be read as windows-1252 by default, as when jsdom is given bytes, not as UTF-8",
		decodeAs(`if format == HTML && !bytes.HasPrefix(body, []byte("\uFEFF")) && !habit.Pattern("(?i)charset=.?utf-8").Match(body) {
			text = string(habit.Windows1252(body)) }`)),
	inGo("markdown-converted", "Markdown sources seem to go through extraction or conversion, which they must skip",
		swap(procedure, "format == HTML", "true")),
}

const normalize = "normalize.Text"

func stripLineEnds(pattern string) patch.Edit {
	return instead(normalize, "for _, lineEnd := range", `text = habit.Replace(text, "`+pattern+`", "$1")`)
}

func trimWith(isSpace string) []patch.Edit {
	return []patch.Edit{
		swap(normalize, "ecma.Trim(collapseBlankLines(text))", "strings.TrimFunc(collapseBlankLines(strings.TrimRight(text, \" \\t\")), "+isSpace+")"),
		swap(procedure, "ecma.Trim(result.Markdown)", "strings.TrimFunc(result.Markdown, "+isSpace+")"),
	}
}

var normalizing = []Mistake{
	inGo("nfc-skipped", "the text seems not to be put into NFC",
		swap(normalize, "nfc.String(markdown)", "markdown")),
	inGo("nfkc", "the text seems to be put into NFKC, not NFC",
		enter(normalize, `markdown = habit.Outside(markdown, "\\pM{20,}", norm.NFKC.String)`)),
	inGo("nfd", "the text seems to be decomposed, as by NFD, not put into NFC",
		swap(normalize, "nfc.String(markdown)", "norm.NFD.String(markdown)")),
	inGo("nfc-stream-safe", "NFC seems to insert U+034F into long runs of marks, as golang.org/x/text does",
		swap(normalize, "nfc.String(markdown)", "norm.NFC.String(markdown)")),
	inGo("unicode-14", "NFC seems to use Unicode 14 or older, as Python 3.11 does, but the vectors need Unicode 15.0",
		swap(normalize, "nfc.String(markdown)", "habit.Outside(markdown, habit.MarksOfUnicode15, nfc.String)")),
	inGo("nfc-before-conversion", "NFC seems to be applied to the HTML, but it belongs after conversion to Markdown",
		swap(normalize, "nfc.String(markdown)", "markdown"), decodeAs("text = norm.NFC.String(text)")),
	inGo("lone-cr-kept", `only \r\n seems to become \n, but a lone \r does too`,
		skip(normalize, `"\r", "\n"`)),
	inGo("crlf-doubled", `\r\n seems to become two line ends, or to keep its \r`,
		skip(normalize, `"\r\n", "\n"`)),
	inGo("splitlines", "lines seem to be split at form feeds, U+0085 and U+2028 too, as by Python's splitlines",
		before(normalize, "for _, lineEnd := range", `text = habit.Replace(text, "[\v\f\x1c-\x1e\u0085\u2028\u2029]", "\n")`)),
	inGo("line-ends-only-lf", `only \n seems to end a line, as for $ in Go, Python and Rust, but U+2028 and U+2029 do too`,
		stripLineEnds(`[ \t]+(\n)`)),
	inGo("line-ends-any-space", "all whitespace seems to be stripped from line ends, as by trimEnd, not only spaces and tabs",
		stripLineEnds(`[\t\v\f\\p{Zs}\uFEFF]+([\n\u2028\u2029])`)),
	inGo("line-ends-rstrip", "all whitespace seems to be stripped from line ends, as by Python's rstrip, not only spaces and tabs",
		stripLineEnds(`[\t\v\f\x1c-\x1f\u0085\\pZ]+(\n)`)),
	inGo("line-ends-take-blank-lines", `blank lines seem to vanish with the trailing spaces, as when the pattern is \s+$`,
		stripLineEnds(`\\s+(\n)`)),
	inGo("line-ends-keep-tabs", "tabs seem to stay at the ends of lines",
		stripLineEnds(` +([\n\u2028\u2029])`)),
	inGo("line-ends-kept", "trailing spaces seem to stay on lines, but they go, even those of a hard break",
		skip(normalize, "for _, lineEnd := range")),
	inGo("strip-before-line-endings", `trailing spaces seem to be stripped only before \n, and before \r has become \n`,
		before(normalize, `"\r\n", "\n"`, `for _, end := range []string{"\n", "\u2028", "\u2029"} { text = stripBefore(text, end) }`),
		skip(normalize, "for _, lineEnd := range")),
	inGo("collapse-before-strip", "blank lines seem to be collapsed before trailing spaces are stripped, not after",
		before(normalize, "for _, lineEnd := range", "text = collapseBlankLines(text)"),
		swap(normalize, "collapseBlankLines(text)", "text")),
	inGo("collapse-skipped", "runs of three or more newlines seem not to become two",
		enter("normalize.collapseBlankLines", "return text")),
	inGo("collapse-single-pass", "three newlines seem to be replaced with two only once, so that longer runs stay too long",
		enter("normalize.collapseBlankLines", `return strings.ReplaceAll(text, "\n\n\n", "\n\n")`)),
	inGo("fences-not-normalized", "code fences seem to be spared from normalization, which treats every line alike",
		swap(normalize, "collapseBlankLines(text)", "text"),
		instead(normalize, "for _, lineEnd := range", "text = habit.Outside(text, \"(?ms)^```.*?^```\", func(s string) string {"+
			`return collapseBlankLines(habit.Replace(s, "[ \t]+([\n\u2028\u2029])", "$1")) })`)),
	inGo("trim-unicode", "the trim looks like Go's TrimSpace or Rust's trim, but it must take U+FEFF and leave U+0085",
		trimWith("habit.IsUnicodeSpace")...),
	inGo("trim-python", "the trim looks like Python's strip, but it must take U+FEFF and leave U+0085 and U+001C to U+001F",
		trimWith("habit.IsPythonSpace")...),
	inGo("trim-ascii", "the trim seems to take only ASCII whitespace, not ECMAScript's",
		trimWith("habit.IsASCIISpace")...),
	inGo("trim-java", "the trim looks like Java's, which takes control characters and leaves Unicode's spaces",
		trimWith("func(r rune) bool { return r <= ' ' }")...),
	inGo("trim-end-only", "the start of the document seems to keep its indentation, but both ends are trimmed",
		swap(normalize, "ecma.Trim(collapseBlankLines(text))", `ecma.TrimRight(strings.TrimLeft(collapseBlankLines(text), "\n"))`)),
	inGo("final-newline-missing", "the Markdown seems to lack its final newline",
		after(procedure, "result.Markdown = ", `result.Markdown = strings.TrimSuffix(result.Markdown, "\n")`)),
}

func thinWhen(condition string) patch.Edit {
	return after(procedure, "result.Thin = ", "result.Thin = "+condition)
}

func rawHashOf(data string) patch.Edit {
	return before(procedure, "if format == HTML", "result.RawHash = hash([]byte("+data+"))")
}

var hashing = []Mistake{
	inGo("thin-bytes", "lengths look like bytes, not UTF-16 units, in the test for thin pages",
		thinWhen("len(ecma.Trim(result.Markdown)) < thinBelow")),
	inGo("thin-code-points", "lengths look like code points, not UTF-16 units, in the test for thin pages",
		thinWhen("utf8.RuneCountInString(ecma.Trim(result.Markdown)) < thinBelow")),
	inGo("thin-counts-newline", "a page of 79 units seems to be hashed, as when the final newline is counted",
		thinWhen("ecma.Length(result.Markdown) < thinBelow")),
	inGo("thin-at-80", "a page of exactly 80 units seems to count as thin",
		thinWhen("ecma.Length(ecma.Trim(result.Markdown)) <= thinBelow")),
	inGo("thin-before-normalizing", "thin pages seem to be judged before normalization, not after",
		thinWhen("ecma.Length(ecma.Trim(text)) < thinBelow")),
	inGo("thin-never", "thin pages seem to be hashed like any other",
		thinWhen("false")),
	inGo("thin-only-html", "Markdown sources seem to skip the test for thin pages",
		thinWhen("result.Thin && format == HTML")),
	inGo("raw-hash-of-text", "rawHash seems to cover the decoded text, not the bytes as served",
		rawHashOf("text")),
	inGo("raw-hash-without-bom", "rawHash seems to leave out a byte order mark, but it covers every byte",
		rawHashOf("habit.WithoutBOM(body)")),
	inGo("raw-hash-text-mode", "rawHash seems to be taken after line endings are converted, as when a file is read in text mode",
		rawHashOf(`strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(body))`)),
	inGo("content-hash-trimmed", "contentHash seems to leave out the final newline",
		swap(procedure, "bytesOf(result.Markdown)", "[]byte(ecma.Trim(result.Markdown))")),
	inGo("content-hash-latin1", "contentHash seems to cover the Markdown in another encoding than UTF-8",
		swap(procedure, "bytesOf(result.Markdown)", "habit.LowBytes(result.Markdown)")),
}
