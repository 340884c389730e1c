package parse

import (
	"strings"

	"golang.org/x/net/html"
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
	s.attr, s.bare = s.attr[:0], s.bare[:0]
	s.tags++
	for {
		gap := while(raw, betweenAttributes)
		if raw[gap] == '>' {
			s.selfClosing = strings.HasSuffix(raw, "/>")
			break
		}
		// The first character belongs to the name even if it is an equals sign.
		end := gap + 1 + until(raw[gap+1:], endsKey)
		name, value := s.attributeName(raw[gap:end]), ""
		var hasValue bool
		if raw, hasValue = strings.CutPrefix(skipSpaces(raw[end:]), "="); hasValue {
			value, raw = cutValue(skipSpaces(raw))
		}
		if name.tag != s.tags {
			name.tag = s.tags
			if !hasValue {
				s.bare = append(s.bare, len(s.attr))
			}
			s.attr = append(s.attr, html.Attribute{Key: name.key, Val: s.unescape(value, true)})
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

// An attributeName is a lowercase name, with the last tag that had it.
type attributeName struct {
	key string
	tag int
}

func (s *scanner) attributeName(spelling string) *attributeName {
	return intern(s.keys, spelling, func(key string) *attributeName { return &attributeName{key: key} })
}

func lookup(attr []html.Attribute, key string) string {
	for _, a := range attr {
		if a.Key == key {
			return a.Val
		}
	}
	return ""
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
