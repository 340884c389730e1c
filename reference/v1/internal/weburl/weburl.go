// Package weburl resolves the URLs of a page, as docs/spec/v1/urls.md describes.
//
// The whatwg-url library supplies the percent-encode sets and parses IPv4
// addresses. References are split and merged here, because the library takes
// quadratic time on long paths, credentials and opaque hosts.
package weburl

import (
	"fmt"
	"strings"
)

// Base is the URL against which the references of a document are resolved.
type Base struct {
	// document is the document's URL, and current is the base, as jsdom reads them.
	document, current *record
	// links is current as Bun reads it again to resolve a link, or nil if it refuses to.
	links *record
	// isDocument is set while current serializes as document does.
	isDocument bool
}

// NewBase returns the base of a document that has no base element (clause url.document).
func NewBase(documentURL string) (Base, error) {
	document := jsdom.parse(documentURL, nil)
	if document == nil {
		return Base{}, fmt.Errorf("the document URL %q is not a valid absolute URL, such as https://example.org/page", documentURL)
	}
	return newBase(document, document), nil
}

// WithElement returns the base of the document, given the href of its first
// base element that has one (clause url.base).
func (b Base) WithElement(href string) Base {
	if current := jsdom.parse(href, b.document); current != nil {
		return newBase(b.document, current)
	}
	return b
}

func newBase(document, current *record) Base {
	serialized := current.String()
	return Base{document, current.asBase(), bun.parse(serialized, nil).asBase(), serialized == document.String()}
}

// Resolve returns the absolute form of a link's or an image's reference, or
// the reference itself if it has none (clauses url.resolve and url.fragment-only).
func (b Base) Resolve(ref string) string {
	if b.links == nil || b.isDocument && strings.HasPrefix(ref, "#") { // clause url.fragment-only
		return ref
	}
	return bun.resolve(ref, b.links)
}

// Reflect returns the src property of an image that has this src attribute (clause url.reflect).
func (b Base) Reflect(src string) string {
	return jsdom.resolve(src, b.current)
}

// IsURL reports whether s parses without a base (clause url.absolute).
func IsURL(s string) bool {
	return bun.parse(s, nil) != nil
}

// A parser is one of the stack's two implementations of the URL standard.
// They differ in little (clause url.two-parsers).
type parser int

const ( // clause url.two-parsers
	jsdom parser = iota
	bun
)

func (p parser) resolve(ref string, base *record) string { // clause url.resolve
	if u := p.parse(ref, base.shortenedFor(ref)); u != nil {
		return u.String()
	}
	return ref
}
