package parse

import (
	"strings"

	"golang.org/x/net/html"

	"github.com/canoncheck/canoncheck/reference/v1/internal/ecma"
)

// After a tag with this many attributes, x/net's tokenizer would spend time in
// proportion to them on every later tag, to clear its table of names.
const manyAttributes = 256

const letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

var (
	betweenAttributes = setOf(whitespace + "/")
	endsKey           = setOf(whitespace + "/>=")
	endsUnquoted      = setOf(whitespace + ">")
	alphabetic        = setOf(letters)
	alphanumeric      = setOf(letters + "0123456789")
)

// readAttributes reads what follows the name of a complete start tag (clause token.attributes).
func (s *scanner) readAttributes(raw string) {
	raw = replaceNUL(raw)
	s.attr, s.bareAttr = s.attr[:0], false
	s.tags++
	for {
		gap := while(raw, betweenAttributes)
		if raw[gap] == '>' {
			s.selfClosing = strings.HasSuffix(raw, "/>")
			break
		}
		// The first character belongs to the name even if it is an equals sign.
		end := gap + 1 + until(raw[gap+1:], endsKey)
		key, value := ecma.LowerASCII(raw[gap:end]), ""
		var hasValue bool
		if raw, hasValue = strings.CutPrefix(skipSpaces(raw[end:]), "="); hasValue {
			value, raw = cutValue(skipSpaces(raw))
		}
		if s.seen[key] != s.tags {
			s.seen[key] = s.tags
			s.attr = append(s.attr, html.Attribute{Key: key, Val: unescapeValue(value)})
			s.bareAttr = s.bareAttr || !hasValue
		}
	}
	if !s.selfClosing {
		s.lastStart = s.tag.text
	}
	if len(s.attr) > manyAttributes {
		s.restart()
	}
}

func cutValue(raw string) (value, rest string) {
	if raw[0] == '"' || raw[0] == '\'' {
		value, rest, _ = strings.Cut(raw[1:], raw[:1])
		return value, rest
	}
	end := until(raw, endsUnquoted)
	return raw[:end], raw[end:]
}

// unescapeValue decodes the references of an attribute (clause token.attribute-references).
func unescapeValue(value string) string {
	first, rest, found := strings.Cut(value, "&")
	if !found {
		return value
	}
	var out strings.Builder
	out.Grow(len(value))
	out.WriteString(first)
	for part := range strings.SplitSeq(rest, "&") {
		if isReference(part) {
			out.WriteString(html.UnescapeString("&" + part))
		} else {
			out.WriteString("&" + part)
		}
	}
	return out.String()
}

// isReference reports whether the text after an ampersand may be decoded in an
// attribute, where a name counts only if the whole of it is known.
func isReference(s string) bool {
	end := while(s, alphanumeric)
	switch {
	case end == 0:
		return true // numeric, or nothing that decoding changes
	case strings.HasPrefix(s[end:], "="):
		return false
	case strings.HasPrefix(s[end:], ";"):
		end++
	}
	// The whole name is known if decoding consumes its last character.
	return html.UnescapeString("&"+s[:end]) != html.UnescapeString("&"+s[:end-1])+s[end-1:end]
}

func lookup(attr []html.Attribute, key string) (value string, found bool) {
	for _, a := range attr {
		if a.Key == key {
			return a.Val, true
		}
	}
	return "", false
}

type attributeOf struct {
	node *html.Node
	key  string
}

// mergeAttributes adds those of a repeated html or body tag to the first.
// jsdom lets the later value win (clause parse.repeated-root).
func (p *parser) mergeAttributes(n *html.Node) {
	if p.merged == nil {
		p.merged = map[attributeOf]int{}
	}
	// Places count from 1, and are noted once for the attributes that n was born with.
	if len(n.Attr) > 0 && p.merged[attributeOf{n, n.Attr[0].Key}] == 0 {
		for i, a := range n.Attr {
			p.merged[attributeOf{n, a.Key}] = i + 1
		}
	}
	for _, a := range p.attr {
		if place := p.merged[attributeOf{n, a.Key}]; place == 0 {
			n.Attr = append(n.Attr, a)
			p.merged[attributeOf{n, a.Key}] = len(n.Attr)
		} else if !p.domino {
			n.Attr[place-1] = a
		}
	}
}
