package convert

import (
	"regexp"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/canoncheck/canoncheck/reference/v1/internal/ecma"
)

const shortestFence = "```"

var newlinesToSpaces = strings.NewReplacer("\r\n", " ", "\r", " ", "\n", " ")

func isFence(n *html.Node) bool { return tag(n) == atom.Pre && tag(n.FirstChild) == atom.Code }

// fence converts a pre by its first child, code (clause convert.fence).
func (p *pass) fence(code *html.Node) fragment {
	text := p.textOf(code)
	fence := fenceFor(text)
	body := p.text(strings.TrimSuffix(text, "\n"))
	return p.block(p.around(fence+language(attribute(code, "class"))+"\n", body, "\n"+fence))
}

// fenceFor outgrows every run of backticks that starts a line (clause convert.fence-length).
func fenceFor(text string) string {
	length := len(shortestFence)
	for line := range strings.FieldsFuncSeq(text, isLineEnd) {
		length = max(length, len(line)-len(strings.TrimLeft(line, "`"))+1)
	}
	return strings.Repeat("`", length)
}

// language implements clause convert.fence-language.
func language(class string) string {
	for name := range strings.FieldsFuncSeq(class, ecma.IsSpace) {
		if _, language, _ := strings.Cut(name, "language-"); language != "" {
			return language
		}
	}
	return ""
}

// inlineCode implements clause convert.code.
func (p *pass) inlineCode(e element) fragment {
	code := newlinesToSpaces.Replace(p.flatten(e.content))
	if code == "" {
		return fragment{}
	}
	if needsPadding(code) {
		code = " " + code + " "
	}
	delimiter := delimiterFor(code)
	return p.around(delimiter, p.text(code), delimiter)
}

// spacedCode has a space at each end, and between them something else and at
// most one line separator.
var spacedCode = regexp.MustCompile(`^ [^\x{2028}\x{2029}]*[^ ][^\x{2028}\x{2029}]* $`)

// needsPadding implements clause convert.code-padding.
func needsPadding(code string) bool {
	return strings.HasPrefix(code, "`") || strings.HasSuffix(code, "`") || spacedCode.MatchString(code)
}

// delimiterFor is the shortest run of backticks that code lacks (clause convert.code-delimiter).
func delimiterFor(code string) string {
	taken := map[int]bool{}
	for run := range strings.FieldsFuncSeq(code, func(r rune) bool { return r != '`' }) {
		taken[len(run)] = true
	}
	length := 1
	for taken[length] {
		length++
	}
	return strings.Repeat("`", length)
}
