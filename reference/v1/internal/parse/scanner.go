package parse

import (
	"strings"

	"github.com/canoncheck/canoncheck/reference/v1/internal/tree"
)

type kind uint8

const (
	text kind = iota
	startTag
	endTag
	comment
	doctype
	endOfFile
)

type token struct {
	kind        kind
	data        string // of text, a comment or a doctype
	tag         *name
	attr        []tree.Attribute // valid until the next token
	selfClosing bool
	bare        []int // the places in attr of those without an equals sign
}

// A scanner cuts the source into tokens, whose strings are parts of it. x/net's
// tokenizer would copy them, at a third of the cost of parsing, and it departs
// from the standard in CDATA, in scripts, and at a slash after a repeated attribute.
type scanner struct {
	token
	rest       string // the source from the next token on
	domino     bool   // follow domino, not jsdom
	plaintext  bool
	hasNUL     bool
	names      glossary[name]
	keys       glossary[attributeName]
	references map[string]reference
	tags       int
	lastStart  string // the last start tag that was not self-closing
}

func newScanner(src string) scanner {
	return scanner{
		rest:       replaceRare(replaceRare(src, "\r\n", "\n"), "\r", "\n"), // clause token.newlines
		hasNUL:     hasNUL(src),                                             // clause token.nul
		names:      newGlossary[name](src),
		keys:       newGlossary[attributeName](src),
		references: map[string]reference{},
	}
}

// next reads one token. Text runs to the next token of another kind.
func (s *scanner) next(allowCDATA bool) {
	switch s.data = s.readText(allowCDATA); {
	case s.data != "":
		s.kind = text
	case s.rest == "":
		s.kind = endOfFile
	case s.acceptTag("<"): // clause token.names
		s.readTag(startTag)
	case s.acceptTag("</"): // clause token.names
		s.readTag(endTag)
	case s.accept("<!--"): // clause token.comments
		s.kind, s.data = comment, s.takeComment()
	case s.acceptInAnyCase("<!doctype"): // clause parse.quirks
		s.kind, s.data = doctype, s.takeThrough(">")
	default: // clause token.comments
		s.kind, s.data = comment, bogusCommentData(s.takeThrough(">"))
	}
}

// dropToken passes over one token, and keeps the current one but for its attributes (clause token.raw-text).
func (s *scanner) dropToken() {
	current := s.token
	s.next(false)
	s.token = current
}

func (s *scanner) readText(allowCDATA bool) string {
	if s.plaintext { // clause token.raw-text
		return s.replaceNUL(s.take(len(s.rest)))
	}
	if text, found := s.takeWholeText(allowCDATA); found {
		return text
	}
	var pieces []string
	for {
		source := s.take(textEnd(s.rest))
		pieces = append(pieces, s.unescape(source, false))
		// What domino has inserted decides whether a section can start (clause reparse.cdata).
		allowCDATA = allowCDATA && (!s.domino || s.isOnlyReferences(source))
		switch {
		case s.accept("</>"): // no token at all (clause token.names)
		case allowCDATA && s.accept("<![CDATA["): // clause token.cdata
			var content string
			content, s.rest, _ = strings.Cut(s.rest, "]]>")
			pieces = append(pieces, content)
			if s.domino { // clause reparse.cdata
				if text := strings.Join(pieces, ""); text != "" {
					return text
				}
				pieces = nil
			}
		default:
			return strings.Join(pieces, "")
		}
	}
}

// textEnd returns where the first markup in s starts (clause token.names). Any other "<" is text.
func textEnd(s string) int {
	for i := 0; ; i += len("<") {
		next := strings.IndexByte(s[i:], '<')
		if next < 0 {
			return len(s)
		}
		i += next
		if after := s[i+len("<"):]; after != "" && after != "/" && opensMarkup[after[0]] {
			return i
		}
	}
}

// readTag reads from a tag's name on (clause token.names). A tag that the source cuts short is no token.
func (s *scanner) readTag(tagKind kind) {
	s.kind, s.tag = tagKind, s.name(s.take(until(s.rest, endsTagName)))
	s.readAttributes()
	if !s.accept(">") {
		s.kind = endOfFile
	} else if tagKind == startTag && !s.selfClosing { // clause reparse.self-closing-raw-text
		s.lastStart = s.tag.text
	}
}

func (s *scanner) take(n int) string {
	taken := s.rest[:n]
	s.rest = s.rest[n:]
	return taken
}

// takeThrough returns what precedes the closer, which the end of the source stands in for.
func (s *scanner) takeThrough(closer string) (taken string) {
	taken, s.rest, _ = strings.Cut(s.rest, closer)
	return s.replaceNUL(taken)
}

// accept passes over the prefix, if the source goes on with it.
func (s *scanner) accept(prefix string) (found bool) {
	s.rest, found = strings.CutPrefix(s.rest, prefix)
	return found
}

func (s *scanner) acceptInAnyCase(prefix string) bool { // clause parse.quirks
	if spelling := s.rest[:min(len(prefix), len(s.rest))]; strings.EqualFold(spelling, prefix) {
		return s.accept(spelling)
	}
	return false
}

// acceptTag passes over the opener, if a letter follows it (clause token.names).
func (s *scanner) acceptTag(opener string) bool {
	after, found := strings.CutPrefix(s.rest, opener)
	if !found || !alphabetic[after[0]] {
		return false
	}
	s.rest = after
	return true
}

func (s *scanner) replaceNUL(text string) string { return s.withNULAs(text, "\uFFFD") } // clause token.nul

func (s *scanner) dropNUL(text string) string { return s.withNULAs(text, "") } // clause token.nul
