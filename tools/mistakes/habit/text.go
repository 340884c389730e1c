package habit

import (
	"bytes"
	"regexp"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/net/html/charset"
	"golang.org/x/text/encoding/charmap"
)

// WithoutBOM removes one UTF-8 byte order mark.
func WithoutBOM(body []byte) []byte { return bytes.TrimPrefix(body, []byte("\uFEFF")) }

// Windows1252 decodes as a browser does for "latin1".
func Windows1252(body []byte) []byte {
	decoded, _ := charmap.Windows1252.NewDecoder().Bytes(body)
	return decoded
}

// Declared decodes by the byte order mark or the meta element, or else returns asUTF8.
func Declared(body, asUTF8 []byte) []byte {
	encoding, name, certain := charset.DetermineEncoding(body, "")
	if name == "utf-8" || !certain && !bytes.Contains(bytes.ToLower(body), []byte("charset")) {
		return asUTF8
	}
	decoded, _ := encoding.NewDecoder().Bytes(body)
	return WithoutBOM(decoded)
}

// LowBytes is Node's "binary" encoding.
func LowBytes(text string) []byte {
	var low []byte
	for _, r := range text {
		low = append(low, byte(r))
	}
	return low
}

// IsUnicodeSpace is the whitespace of Go and Rust.
func IsUnicodeSpace(r rune) bool { return unicode.IsSpace(r) }

// IsPythonSpace is str.isspace.
func IsPythonSpace(r rune) bool { return unicode.IsSpace(r) || 0x1C <= r && r <= 0x1F }

// IsASCIISpace is \s in Go's regexp.
func IsASCIISpace(r rune) bool { return strings.ContainsRune(" \t\n\f\r", r) }

// IsWordCharacter is \w in Python and Rust.
func IsWordCharacter(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsNumber(r) }

var compiled sync.Map

// Pattern compiles a regular expression once.
func Pattern(source string) *regexp.Regexp {
	pattern, ok := compiled.Load(source)
	if !ok {
		pattern, _ = compiled.LoadOrStore(source, regexp.MustCompile(source))
	}
	return pattern.(*regexp.Regexp)
}

// Replace replaces every match of a regular expression.
func Replace(text, pattern, replacement string) string {
	return Pattern(pattern).ReplaceAllString(text, replacement)
}

// Outside applies change to the text between the matches of a regular expression.
func Outside(text, pattern string, change func(string) string) string {
	var out strings.Builder
	done := 0
	for _, match := range Pattern(pattern).FindAllStringIndex(text, -1) {
		out.WriteString(change(text[done:match[0]]) + text[match[0]:match[1]])
		done = match[1]
	}
	return out.String() + change(text[done:])
}

// MarksOfUnicode15 matches the characters with a combining class that Unicode 14 lacks.
const MarksOfUnicode15 = `[\x{10EFD}-\x{10EFF}\x{11F41}\x{11F42}\x{1E08F}\x{1E4EC}-\x{1E4EF}]`

// FoldedOntoASCII applies the two foldings by which (?i) in Go, Python and Rust matches more than /i does.
var FoldedOntoASCII = strings.NewReplacer("\u017F", "s", "\u212A", "k").Replace
