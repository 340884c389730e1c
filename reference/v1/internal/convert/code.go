package convert

import (
	"strings"

	"golang.org/x/net/html/atom"

	"github.com/canoncheck/canoncheck/reference/v1/internal/ecma"
	"github.com/canoncheck/canoncheck/reference/v1/internal/tree"
)

const shortestFence = "```"

func isFence(n *tree.Node) bool { return tag(n) == atom.Pre && tag(n.First) == atom.Code } // clause convert.fence

// fence converts a pre by its first child, code (clause convert.fence).
func (p *pass) fence(code *tree.Node, text string) fragment {
	fence := fenceFor(text)
	body := p.text(strings.TrimSuffix(text, "\n"))
	return p.block(p.around(fence+language(code.Attr("class"))+"\n", body, "\n"+fence))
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
func (p *pass) inlineCode(e *element) fragment {
	code := p.flatten(e.content)
	if code == "" {
		return fragment{}
	}
	for _, lineEnd := range []string{"\r\n", "\r", "\n"} {
		code = strings.ReplaceAll(code, lineEnd, " ")
	}
	if needsPadding(code) {
		code = " " + code + " "
	}
	delimiter := delimiterFor(code)
	return p.around(delimiter, p.text(code), delimiter)
}

// isSpaced reports whether code has a space at each end, and between them something else and at
// most one line separator (clause convert.code-padding).
func isSpaced(code string) bool {
	return strings.HasPrefix(code, " ") && strings.HasSuffix(code, " ") && strings.TrimLeft(code, " ") != "" &&
		strings.Count(code, "\u2028")+strings.Count(code, "\u2029") <= 1
}

// needsPadding implements clause convert.code-padding.
func needsPadding(code string) bool {
	return strings.HasPrefix(code, "`") || strings.HasSuffix(code, "`") || isSpaced(code)
}

// delimiterFor is the shortest run of backticks that code lacks (clause convert.code-delimiter).
// The code is padded, and so ends in no backtick.
func delimiterFor(code string) string {
	taken := make([]bool, strings.Count(code, "`")+2)
	run := 0
	for _, b := range []byte(code) {
		if b == '`' {
			run++
		} else {
			taken[run], run = true, 0
		}
	}
	length := 1
	for taken[length] {
		length++
	}
	return strings.Repeat("`", length)
}
