package parse

import (
	"strings"

	"golang.org/x/net/html/atom"

	"github.com/canoncheck/canoncheck/reference/v1/internal/ecma"
)

// insertRawText inserts an element that holds only text, and consumes the
// source through its end tag (clause token.raw-text).
func (p *parser) insertRawText() {
	closer := p.tag.text
	if p.domino { // clause reparse.self-closing-raw-text
		closer = p.lastStart
	}
	var end int
	if p.tag.atom == atom.Script {
		end = scriptEnd(p.rest, closer) // clause token.script
	} else {
		end = rawTextEnd(p.rest, closer)
	}
	content := p.replaceNUL(p.take(end))
	switch p.tag.atom {
	case atom.Title:
		content = p.unescape(content, false)
	case atom.Textarea:
		content = strings.TrimPrefix(p.unescape(content, false), "\n")
	}
	p.appendText(p.insertVoid(), content)
	p.dropToken()
}

// rawTextEnd returns where the first end tag of the name starts (clause token.raw-text).
func rawTextEnd(s, name string) int {
	for i := 0; ; i += len("</") {
		next := strings.Index(s[i:], "</")
		if next < 0 {
			return len(s)
		}
		if i += next; startsTag(s[i:], "</", name) {
			return i
		}
	}
}

// scriptEnd is rawTextEnd for a script, in which a script tag after "<!--"
// takes an end tag of its own (clause token.script).
func scriptEnd(s, name string) int {
	escaped, nested := false, false
	for i := 0; ; i++ {
		next := strings.IndexByte(s[i:], '<')
		if next < 0 {
			return len(s)
		}
		if escaped && strings.Contains(s[i:i+next], "-->") {
			escaped, nested = false, false
		}
		switch i += next; {
		case nested:
			nested = !startsTag(s[i:], "</", "script")
		case startsTag(s[i:], "</", name):
			return i
		case escaped:
			nested = startsTag(s[i:], "<", "script")
		default:
			escaped = strings.HasPrefix(s[i:], "<!--")
		}
	}
}

// startsTag reports whether s, which starts with "<", has the opener and
// then the whole name, which must be letters (clause token.raw-text).
func startsTag(s, opener, name string) bool {
	s = strings.TrimPrefix(s, opener)
	end := while(s, alphabetic)
	return end < len(s) && endsTagName[s[end]] && ecma.LowerASCII(s[:end]) == name
}
