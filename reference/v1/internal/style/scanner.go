package style

import (
	"strings"
	"unicode/utf8"

	"github.com/canoncheck/canoncheck/reference/v1/internal/ecma"
)

// The tokens of CSS (clause style.tokens).

const (
	newlines  = "\n\r\f"
	spaces    = " \t" + newlines
	hexDigits = "0123456789abcdefABCDEF"

	maxEscapeDigits = 6
)

// A scanner walks CSS text by tokens. It is coarser than
// CSS Syntax where that cannot matter: numbers are words, and a function is a
// word and then a parenthesis.
type scanner struct {
	token string // empty at the end of the text
	rest  string // the text from the start of token
}

func newScanner(text string) scanner {
	s := scanner{rest: text}
	if r, size := utf8.DecodeRuneInString(text); r == 0xFEFF || r == 0xFFFE {
		s.rest = text[size:]
	}
	s.next()
	return s
}

func (s *scanner) next() {
	s.rest = s.rest[len(s.token):]
	s.token = s.rest[:len(s.rest)-len(afterToken(s.rest))]
}

// skipSpace passes over CSS whitespace and comments.
func (s *scanner) skipSpace() {
	for startsWithAny(s.token, spaces) || strings.HasPrefix(s.token, "/*") {
		s.next()
	}
}

// skipComponent passes over one token, or over a whole block if the token opens one (clause style.split).
func (s *scanner) skipComponent() {
	var closers []byte
	for s.token != "" {
		if kind := strings.IndexByte("([{", s.token[0]); kind >= 0 {
			closers = append(closers, ")]}"[kind])
		} else if last := len(closers) - 1; last >= 0 && s.token[0] == closers[last] {
			closers = closers[:last]
		}
		if s.next(); len(closers) == 0 {
			return
		}
	}
}

// skipTo advances to the next of stops that is outside every block (clause style.split).
func (s *scanner) skipTo(stops string) {
	for s.token != "" && !startsWithAny(s.token, stops) {
		s.skipComponent()
	}
}

// afterToken returns what follows the first token of text.
func afterToken(text string) string {
	switch {
	case text == "":
		return ""
	case strings.HasPrefix(text, "/*"):
		_, rest, _ := strings.Cut(text[len("/*"):], "*/")
		return rest
	case strings.HasPrefix(text, "<!--"):
		return text[len("<!--"):]
	case startsWithAny(text, `"'`):
		return afterString(text[1:], text[0])
	case startsWithAny(text, "#@"):
		return afterWord(text[1:])
	}
	rest := afterWord(text)
	word := text[:len(text)-len(rest)]
	if word == "" {
		return text[1:]
	}
	if argument, isCall := strings.CutPrefix(rest, "("); isCall && ecma.LowerASCII(word) == "url" { // clause style.url
		if argument = strings.TrimLeft(argument, spaces); !startsWithAny(argument, `"'`) {
			return afterURL(argument)
		}
	}
	return rest
}

// afterWord returns what follows a run of name characters and escapes.
func afterWord(text string) string {
	for {
		switch {
		case isEscape(text):
			text = afterEscape(text)
		case isNameStart(text) || startsWithAny(text, "-0123456789"):
			text = text[1:]
		default:
			return text
		}
	}
}

// afterString returns what follows the closing quote, or the newline that cuts the string short.
func afterString(text string, quote byte) string {
	for text != "" {
		switch {
		case text[0] == quote || startsWithAny(text, newlines):
			return text[1:]
		case text[0] == '\\':
			text = afterEscape(text)
		default:
			text = text[1:]
		}
	}
	return ""
}

// afterURL returns what follows the parenthesis that closes an unquoted URL (clause style.url).
func afterURL(text string) string {
	malformed := false
	for text != "" && text[0] != ')' {
		if !isEscape(text) {
			malformed = malformed || text[0] <= ' ' || startsWithAny(text, "\"'(\\\x7F")
			text = text[1:]
			continue
		}
		escaped, _ := utf8.DecodeRuneInString(text[1:])
		text = afterEscape(text)
		// The stack loses one UTF-16 unit here, which may be the escaped character's second.
		if malformed && ecma.Units(escaped) == 1 {
			text = afterCharacter(text)
		}
	}
	return afterCharacter(text)
}

// afterEscape returns what follows a backslash and the character that it escapes or spells in hex.
func afterEscape(text string) string {
	text = text[1:]
	digits := 0
	for digits < maxEscapeDigits && startsWithAny(text[digits:], hexDigits) {
		digits++
	}
	if text = text[digits:]; digits == 0 || startsWithAny(text, spaces) {
		if rest, ok := strings.CutPrefix(text, "\r\n"); ok {
			return rest
		}
		return afterCharacter(text)
	}
	return text
}

func afterCharacter(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return text[size:]
}

// isIdentifier reports whether a token is an identifier, and not a number, a URL or punctuation.
func isIdentifier(token string) bool {
	name := strings.TrimPrefix(token, "-")
	return (isNameStart(name) || isEscape(name) || strings.HasPrefix(name, "-")) && afterWord(name) == ""
}

func isEscape(text string) bool {
	return len(text) > 1 && text[0] == '\\' && !startsWithAny(text[1:], newlines)
}

func isNameStart(text string) bool {
	if text == "" {
		return false
	}
	c := text[0]
	return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || c == '_' || c >= utf8.RuneSelf
}

// startsWithAny reports whether the first byte of text is one of the ASCII characters in set.
func startsWithAny(text, set string) bool {
	return text != "" && strings.IndexByte(set, text[0]) >= 0
}
