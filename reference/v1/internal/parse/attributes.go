package parse

import (
	"strings"

	"github.com/canoncheck/canoncheck/reference/v1/internal/tree"
)

var ( // clause token.attributes
	betweenAttributes = setOf(whitespace + "/")
	endsKey           = setOf(whitespace + "/>=")
	endsUnquoted      = setOf(whitespace + ">")
)

// readAttributes reads from after a tag's name up to its ">" (clause token.attributes).
func (s *scanner) readAttributes() {
	s.attr, s.bare = s.attr[:0], s.bare[:0]
	s.tags++
	for {
		gap := s.take(while(s.rest, betweenAttributes))
		if s.rest == "" || s.rest[0] == '>' {
			s.selfClosing = strings.HasSuffix(gap, "/")
			return
		}
		// The first character belongs to the name even if it is an equals sign.
		name, value := s.attributeName(s.take(1+until(s.rest[1:], endsKey))), ""
		s.rest = skipSpaces(s.rest)
		hasValue := s.accept("=")
		if hasValue {
			value = s.takeValue()
		}
		if name.tag != s.tags {
			name.tag = s.tags
			if !hasValue { // clause reparse.bare-attributes
				s.bare = append(s.bare, len(s.attr))
			}
			s.attr = append(s.attr, tree.Attribute{Key: name.key, Val: s.unescape(value, true)})
		}
	}
}

func (s *scanner) takeValue() string { // clause token.attributes
	switch s.rest = skipSpaces(s.rest); {
	case s.accept(`"`):
		return s.takeThrough(`"`)
	case s.accept("'"):
		return s.takeThrough("'")
	default:
		return s.replaceNUL(s.take(until(s.rest, endsUnquoted)))
	}
}

// An attributeName is a lowercase name, with the last tag that had it.
type attributeName struct {
	key string
	tag int
}

func (s *scanner) attributeName(spelling string) *attributeName {
	return s.keys.intern(spelling, func(key string) *attributeName { return &attributeName{key: key} })
}

func lookup(attr []tree.Attribute, key string) string {
	for _, a := range attr {
		if a.Key == key {
			return a.Val
		}
	}
	return ""
}

type attributeOf struct {
	node *tree.Node
	key  string
}

// mergeAttributes adds those of a repeated html or body tag to the first.
// jsdom lets the later value win (clause parse.repeated-root).
func (p *parser) mergeAttributes(n *tree.Node) {
	if p.merged == nil {
		p.merged = map[attributeOf]int{}
	}
	// Places count from 1, and are noted once for the attributes that n was born with.
	if len(n.Attrs()) > 0 && p.merged[attributeOf{n, n.Attrs()[0].Key}] == 0 {
		for i, a := range n.Attrs() {
			p.merged[attributeOf{n, a.Key}] = i + 1
		}
	}
	for _, a := range p.attr {
		if place := p.merged[attributeOf{n, a.Key}]; place == 0 {
			n.SetAttrs(append(n.Attrs(), a))
			p.merged[attributeOf{n, a.Key}] = len(n.Attrs())
		} else if !p.domino {
			n.Attrs()[place-1] = a
		}
	}
}
