package attestation

import (
	"crypto/sha256"
	"encoding/hex"
	"strings"

	"github.com/canoncheck/canoncheck/reference"
	"github.com/canoncheck/canoncheck/reference/snapshot"
	v1 "github.com/canoncheck/canoncheck/reference/v1"
)

// Page is what a record is checked against.
type Page struct {
	Body []byte
	// Format is empty for a kind of page that is never attested.
	Format v1.Format
	// Lossy says that Body is the UTF-8 of decoded text, not the bytes that were served.
	Lossy bool
}

// As returns the page in another format. A record attests bytes, and no Content-Type.
func (p Page) As(format reference.Format) Page {
	p.Format = v1.Format(format)
	return p
}

// RawHash returns the hash of the bytes that were served, or "" if they are not known.
func (p Page) RawHash() string {
	if p.Lossy {
		return ""
	}
	sum := sha256.Sum256(p.Body)
	return hex.EncodeToString(sum[:])
}

// attestedTypes gives the format for each prefix of a Content-Type header.
var attestedTypes = map[string]v1.Format{
	"text/html":             v1.HTML,
	"application/xhtml+xml": v1.HTML,
	"text/markdown":         v1.Markdown,
	"text/x-markdown":       v1.Markdown,
}

// FormatOf returns the format for a Content-Type header, or "" if such a page is never attested.
func FormatOf(contentType string) v1.Format {
	contentType = strings.ToLower(strings.TrimSpace(contentType))
	for prefix, format := range attestedTypes {
		if strings.HasPrefix(contentType, prefix) {
			return format
		}
	}
	return ""
}

// PageOf returns the page in a snapshot. Its format comes from the Content-Type
// header or, if that was not recorded, from its kind, with text tried as Markdown.
func PageOf(s snapshot.Snapshot) Page {
	body, exact := s.Bytes()
	if !exact {
		body = []byte(s.Body)
	}
	page := Page{Body: body, Lossy: !exact}
	switch kind := snapshot.Kind(strings.ToLower(string(s.Kind))); {
	case s.ContentTypeHeader != nil:
		page.Format = FormatOf(*s.ContentTypeHeader)
	case kind == snapshot.HTML:
		page.Format = v1.HTML
	case kind == snapshot.Text:
		page.Format = v1.Markdown
	}
	return page
}
