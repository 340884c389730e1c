// Package weburl resolves the URLs of a page (docs/spec/v1/urls.md).
package weburl

import (
	"fmt"
	"strings"

	"github.com/nlnwa/whatwg-url/url"
)

// Base is the URL against which a document's references are resolved.
type Base struct {
	url      *url.Url
	document string
}

// NewBase returns the base of a document that has no base element.
func NewBase(documentURL string) (Base, error) {
	parsed, err := url.Parse(documentURL)
	if err != nil {
		return Base{}, fmt.Errorf("the document URL %q is not a valid absolute URL", documentURL)
	}
	return Base{parsed, parsed.Href(false)}, nil
}

// WithElement returns the base given the href of the first base element that has one.
func (b Base) WithElement(href string) Base {
	if parsed, err := b.url.Parse(href); err == nil {
		b.url = parsed
	}
	return b
}

// Resolve returns the absolute form of a link or media reference.
func (b Base) Resolve(ref string) string {
	if strings.HasPrefix(ref, "#") && b.url.Href(false) == b.document {
		return ref
	}
	return b.Reflect(ref)
}

// Reflect returns the value of an image's src property.
func (b Base) Reflect(src string) string {
	parsed, err := b.url.Parse(src)
	if err != nil {
		return src
	}
	return parsed.Href(false)
}

// IsURL reports whether s is an absolute URL.
func IsURL(s string) bool {
	_, err := url.Parse(s)
	return err == nil
}
