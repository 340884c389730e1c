package parse

import (
	"strings"

	"golang.org/x/net/html"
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
	attr        []html.Attribute // valid until the next token
	selfClosing bool
	bare        []int // the places in attr of those without an equals sign
}

// A scanner has x/net's tokenizer find where each token ends, and takes the
// token's parts from the source itself. That saves a copy of every string, and
// avoids the places where x/net departs from the standard: it decodes
// references in CDATA, and misjudges a slash after a repeated attribute.
type scanner struct {
	token
	rest       string // the source from the next token on
	tokenizer  *html.Tokenizer
	ahead      html.TokenType // of the next token, if peeked
	peeked     bool
	plaintext  bool
	pieces     []string
	names      map[string]*name
	keys       map[string]*attributeName
	references map[string]reference
	tags       int
	lastStart  string // the last start tag that was not self-closing
}

func newScanner(src string) scanner {
	src = strings.ReplaceAll(strings.ReplaceAll(src, "\r\n", "\n"), "\r", "\n")
	s := scanner{
		rest:       src,
		names:      map[string]*name{},
		keys:       map[string]*attributeName{},
		references: map[string]reference{},
	}
	s.restart()
	return s
}

// restart gives the rest of the source to a new tokenizer.
func (s *scanner) restart() {
	s.tokenizer = html.NewTokenizer(strings.NewReader(s.rest))
}

// peek returns the type and source of the next token.
func (s *scanner) peek() (html.TokenType, string) {
	if !s.peeked {
		s.tokenizer.NextIsNotRawText()
		s.ahead, s.peeked = s.tokenizer.Next(), true
	}
	return s.ahead, s.rest[:len(s.tokenizer.Raw())]
}

func (s *scanner) take() (html.TokenType, string) {
	tokenType, raw := s.peek()
	s.rest, s.peeked = s.rest[len(raw):], false
	return tokenType, raw
}

// next reads one token. Text runs to the next token of another kind.
func (s *scanner) next(allowCDATA bool) {
	s.tokenizer.AllowCDATA(allowCDATA)
	if s.data = s.readText(); s.data != "" {
		s.kind = text
		return
	}
	switch tokenType, raw := s.take(); tokenType {
	case html.StartTagToken, html.SelfClosingTagToken:
		s.kind = startTag
		s.readAttributes(s.readName(raw[len("<"):]))
	case html.EndTagToken:
		s.kind = endTag
		s.readName(raw[len("</"):])
	case html.CommentToken:
		s.kind, s.data = comment, commentData(raw)
	case html.DoctypeToken:
		s.kind, s.data = doctype, strings.TrimSuffix(replaceNUL(raw[len("<!doctype"):]), ">")
	default:
		s.kind = endOfFile
	}
}

func (s *scanner) readText() string {
	if s.plaintext {
		return s.skip(len(s.rest))
	}
	s.pieces = s.pieces[:0]
	for {
		tokenType, raw := s.peek()
		switch {
		case raw == "</>": // no token at all, though x/net makes it a comment
		case tokenType != html.TextToken:
			return strings.Join(s.pieces, "")
		case strings.HasPrefix(raw, "<![CDATA["):
			s.pieces = append(s.pieces, strings.TrimSuffix(raw[len("<![CDATA["):], "]]>"))
		default:
			s.pieces = append(s.pieces, s.unescape(raw, false))
		}
		s.take()
	}
}

// skip takes n bytes as literal text, unseen by the tokenizer.
func (s *scanner) skip(n int) string {
	skipped := s.rest[:n]
	s.rest = s.rest[n:]
	s.restart()
	return replaceNUL(skipped)
}

// readName sets the token's tag from the start of raw, and returns the rest.
func (s *scanner) readName(raw string) string {
	end := until(raw, endsTagName)
	s.tag = s.name(raw[:end])
	return raw[end:]
}

func commentData(raw string) string {
	data, proper := strings.CutPrefix(replaceNUL(raw), "<!--")
	if !proper {
		if !strings.HasPrefix(data, "<?") {
			data = data[1:]
		}
		return strings.TrimSuffix(data[1:], ">")
	}
	if data == ">" || data == "->" {
		return ""
	}
	// The last three are what is left of a closer at the end of the source.
	for _, closer := range strings.Fields("--> --!> --! -- -") {
		if inside, ok := strings.CutSuffix(data, closer); ok {
			return inside
		}
	}
	return data
}

func replaceNUL(s string) string { return strings.ReplaceAll(s, "\x00", "\uFFFD") }

func dropNUL(s string) string { return strings.ReplaceAll(s, "\x00", "") }

const whitespace = "\t\n\f "

type byteSet [256]bool

func setOf(members string) *byteSet {
	var set byteSet
	for _, b := range []byte(members) {
		set[b] = true
	}
	return &set
}

var (
	spaces      = setOf(whitespace)
	endsTagName = setOf(whitespace + "/>")
)

// until returns the length of the prefix of s that has no member of set.
func until(s string, set *byteSet) int {
	for i := range len(s) {
		if set[s[i]] {
			return i
		}
	}
	return len(s)
}

// while returns the length of the prefix of s that has only members of set.
func while(s string, set *byteSet) int {
	for i := range len(s) {
		if !set[s[i]] {
			return i
		}
	}
	return len(s)
}

func skipSpaces(s string) string { return s[while(s, spaces):] }
