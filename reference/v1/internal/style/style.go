// Package style decides whether a style attribute hides its element, as
// docs/spec/v1/style.md describes.
package style

import (
	"iter"
	"strings"

	"github.com/canoncheck/canoncheck/reference/v1/internal/ecma"
)

// Hidden reports whether the attribute sets display to none or visibility to
// hidden (clause style.hidden).
func Hidden(attribute string) bool {
	return display.hides(attribute) || visibility.hides(attribute)
}

// A declaration is "name: value", with or without a priority.
type declaration struct {
	name, value string
	important   bool
}

// hides reports whether the declaration of p that counts has the hiding keyword (clause style.hidden).
func (p property) hides(attribute string) bool {
	if !strings.Contains(attribute, p.name) {
		return false
	}
	var winner declaration
	earlySpellings := map[string]bool{}
	for d := range declarations(attribute) {
		switch {
		case d.name == p.name: // clause style.cascade
			if !winner.important && (mentionsVar(d.value) || p.accepts(words(d.value))) {
				winner = d
			}
		case ecma.LowerASCII(d.name) == p.name && mentionsVar(d.value): // clause style.name-case
			if winner.name == "" {
				earlySpellings[d.name] = true
			} else if !earlySpellings[d.name] {
				return false
			}
		}
	}
	value := words(winner.value)
	return len(value) == 1 && value[0] == p.hiding && !mentionsVar(winner.value) // clause style.value
}

// declarations yields the well-formed declarations of an attribute, passing
// over at-rules and nested rules (clauses style.split and style.rules).
func declarations(attribute string) iter.Seq[declaration] {
	return func(yield func(declaration) bool) {
		s := newScanner(attribute)
		afterRule := false // clause style.rules
		for s.skipSpace(); s.token != ""; s.skipSpace() {
			switch {
			case s.token == ";":
				s.next()
			case s.token[0] == '@' && isIdentifier(s.token[1:]): // clause style.rules
				s.skipTo("{;")
				s.skipComponent()
			case s.token == "&": // clause style.rules
				s.skipTo("{")
				s.skipComponent()
				afterRule = true
			default:
				d, ok := readDeclaration(&s)
				if ok && !afterRule && !yield(d) {
					return
				}
				s.skipTo(";")
				afterRule = false // clause style.rules
			}
		}
	}
}

// readDeclaration reads as far as the declaration is well formed (clause style.declaration).
func readDeclaration(s *scanner) (d declaration, ok bool) {
	d.name = s.token
	s.skipComponent()
	if s.skipSpace(); s.token != ":" {
		return d, false
	}
	s.next()
	s.skipSpace()
	from := s.rest
	s.skipTo("!;")
	d.value = from[:len(from)-len(s.rest)]
	if s.token == "!" { // clause style.important
		s.next()
		if s.skipSpace(); !isIdentifier(s.token) {
			return d, false
		}
		d.important = true
		s.next()
		s.skipSpace()
	}
	return d, s.token == ";" || s.token == ""
}
