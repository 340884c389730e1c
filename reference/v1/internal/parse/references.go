package parse

import (
	"strings"

	"golang.org/x/net/html"

	"github.com/canoncheck/canoncheck/reference/v1/internal/ecma"
)

// Character references (clause token.references).

// A reference is what x/net makes of an ampersand and the name or number after it.
type reference struct {
	decoded string
	// partial marks a name of which at most the start is known.
	partial bool
}

// unescape decodes the references in a text or an attribute value.
func (s *scanner) unescape(text string, inAttribute bool) string {
	next := strings.IndexByte(text, '&')
	if next < 0 {
		return text
	}
	var out strings.Builder
	out.Grow(len(text))
	for ; next >= 0; next = strings.IndexByte(text, '&') {
		out.WriteString(text[:next])
		var source string
		source, text = cutReference(text[next:])
		r := s.reference(source)
		// An attribute keeps what may be part of a query, as in "?a&copy=1" and "?a&copyright" (clause token.attribute-references).
		if inAttribute && !strings.HasPrefix(source, "&#") &&
			(r.partial || !strings.HasSuffix(source, ";") && strings.HasPrefix(text, "=")) {
			out.WriteString(source)
		} else { // clause token.references
			out.WriteString(r.decoded)
		}
	}
	out.WriteString(text)
	return out.String()
}

// cutReference splits text, which starts with an ampersand, after the longest reference that it could hold.
func cutReference(text string) (source, rest string) {
	rest = strings.TrimPrefix(text[len("&"):], "#")
	rest = strings.TrimPrefix(rest[while(rest, alphanumeric):], ";")
	return text[:len(text)-len(rest)], rest
}

func (s *scanner) reference(source string) reference {
	if r, common := commonReference(source); common {
		return r
	}
	r, known := s.references[source]
	if !known {
		r.decoded = html.UnescapeString(source)
		// Decoding a known name consumes its last character (clause token.attribute-references).
		last := len(source) - 1
		r.partial = r.decoded == html.UnescapeString(source[:last])+source[last:]
		s.references[source] = r
	}
	return r
}

// isOnlyReferences reports whether text has nothing but whole references, "<", "&", "&#" and "&#x" (clause reparse.cdata).
func (s *scanner) isOnlyReferences(text string) bool {
	for {
		text = strings.TrimLeft(text, "<")
		if !strings.HasPrefix(text, "&") {
			return text == ""
		}
		var source string
		source, text = cutReference(text)
		if !strings.HasPrefix("&#x", ecma.LowerASCII(source)) && s.reference(source).partial {
			return false
		}
	}
}
