// Package markup finds the tags in the source of a page, so that it can be
// edited in place. Parsing and serializing it would mend the very misnesting
// that a difference may depend on.
package markup

import (
	"bytes"
	"regexp"

	"golang.org/x/net/html"
)

// Span is a range of bytes in the source.
type Span struct{ Start, End int }

// Token is a tag, a run of text, a comment or a doctype.
type Token struct {
	Span
	Type html.TokenType
	Name string // of a tag, in lowercase
}

// Tokens splits a source into tokens that cover every byte of it.
func Tokens(source []byte) []Token {
	var tokens []Token
	tokenizer := html.NewTokenizer(bytes.NewReader(source))
	at := 0
	for kind := tokenizer.Next(); kind != html.ErrorToken; kind = tokenizer.Next() {
		token := Token{Span: Span{at, at + len(tokenizer.Raw())}, Type: kind}
		name, _ := tokenizer.TagName()
		token.Name = string(name)
		// Scripting is off in this protocol, so noscript holds elements.
		if token.Name == "noscript" {
			tokenizer.NextIsNotRawText()
		}
		tokens = append(tokens, token)
		at = token.End
	}
	if at < len(source) {
		tokens = append(tokens, Token{Span: Span{at, len(source)}, Type: html.TextToken})
	}
	return tokens
}

// Opens reports whether the token is a start tag, self-closing or not.
func (t Token) Opens() bool {
	return t.Type == html.StartTagToken || t.Type == html.SelfClosingTagToken
}

// Attribute is an attribute with the space before it.
type Attribute struct {
	Span
	Name string // in lowercase
}

var attributePattern = regexp.MustCompile(`\s*([^\s/>=]+)(?:\s*=\s*(?:"[^"]*"|'[^']*'|[^\s>]*))?`)

// Attributes returns the attributes of a start tag, and none for another token.
func (t Token) Attributes(source []byte) []Attribute {
	if !t.Opens() {
		return nil
	}
	var attributes []Attribute
	tag := source[t.Start:t.End]
	// The first match is the tag's name.
	for _, match := range attributePattern.FindAllSubmatchIndex(tag, -1)[1:] {
		name := bytes.ToLower(tag[match[2]:match[3]])
		attributes = append(attributes, Attribute{Span{t.Start + match[0], t.Start + match[1]}, string(name)})
	}
	return attributes
}
