package snapshot

import (
	"encoding/json"
	"fmt"
	"mime"
	"net/http"
	"net/url"
	"strings"
	"time"

	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
)

// Response describes a response, apart from its body.
type Response struct {
	SourceID  string
	URL       string // after redirects
	FetchedAt time.Time
	Status    int
	Header    http.Header
	Redirects []string // the URLs that redirected, in order
	Hint      Kind     // if set, it overrides the Content-Type header
}

// Capture makes a snapshot of a response and a copy of its body, from which any
// Content-Encoding must have been undone.
func Capture(response Response, body []byte) Snapshot {
	s := response.describe()
	served := append([]byte{}, body...) // non-nil, also for an empty file
	if s.Kind.binary() {
		s.BodyBytes = served
	} else {
		s.TextBytes = served
		s.DeclaredCharset = declaredCharset(*s.ContentTypeHeader)
		s.Body = decode(served, s.DeclaredCharset)
	}
	s.BodyHash = s.hash()
	return s
}

// CaptureText makes a snapshot of a response that offers only decoded text. That
// loses the bytes, so the caller must pass the warning on.
func CaptureText(response Response, text string) (s Snapshot, warning string) {
	s = response.describe()
	s.Body = strings.ToValidUTF8(text, "\uFFFD")
	s.BodyHash = s.hash()
	loss := "it cannot prove a rawHash"
	if s.Kind.binary() {
		loss = "the file cannot be recovered from it"
	}
	return s, fmt.Sprintf("lossy capture: the %s response from %s offered only text, so %s", s.Kind, s.URL, loss)
}

// isoMilliseconds is the layout of Traverse's times, which sort as text.
const isoMilliseconds = "2006-01-02T15:04:05.000Z"

func (r Response) describe() Snapshot {
	s := Snapshot{
		SourceID:          r.SourceID,
		URL:               r.URL,
		FetchedAt:         r.FetchedAt.UTC().Format(isoMilliseconds),
		Status:            r.Status,
		Kind:              r.kind(),
		ContentTypeHeader: new(r.Header.Get("Content-Type")),
		Extra:             map[string]json.RawMessage{},
	}
	// Strings always marshal.
	if len(r.Redirects) > 0 {
		s.Extra["redirects"], _ = marshal(r.Redirects, "")
	}
	for field, header := range map[string]string{"etag": "ETag", "lastModified": "Last-Modified"} {
		if value := r.Header.Get(header); value != "" {
			s.Extra[field], _ = marshal(value, "")
		}
	}
	return s
}

func (r Response) kind() Kind {
	kind := r.Hint
	if kind == "" {
		kind = kindOf(r.Header.Get("Content-Type"))
	}
	if address, err := url.Parse(r.URL); err == nil && address.Path == "/robots.txt" && kind.binary() {
		return Text
	}
	return kind
}

// kindMarkers are tried in order, anywhere in the header.
var kindMarkers = []struct {
	marker string
	kind   Kind
}{{"html", HTML}, {"pdf", PDF}, {"image/png", PNG}, {"image/jpeg", JPEG}, {"image/jpg", JPEG}}

func kindOf(contentType string) Kind {
	contentType = strings.ToLower(contentType)
	for _, m := range kindMarkers {
		if strings.Contains(contentType, m.marker) {
			return m.kind
		}
	}
	return Text
}

func declaredCharset(contentType string) *string {
	_, parameters, err := mime.ParseMediaType(contentType)
	if err != nil || parameters["charset"] == "" {
		return nil
	}
	return new(strings.ToLower(parameters["charset"]))
}

// decode reads text by its WHATWG label, and drops a BOM of that encoding.
func decode(served []byte, label *string) string {
	charset := unicode.UTF8
	if label != nil {
		if declared, err := htmlindex.Get(*label); err == nil {
			charset = declared
		}
	}
	text, _ := charset.NewDecoder().Bytes(served) // bad input becomes U+FFFD, not an error
	return strings.TrimPrefix(string(text), "\uFEFF")
}
