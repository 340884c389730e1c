package habit

import (
	"net/url"
	"strings"

	"golang.org/x/net/html"
)

// ResolveByNetURL resolves as net/url does, and keeps a reference that it refuses.
func ResolveByNetURL(base, reference string) string {
	b, err := url.Parse(base)
	if err != nil {
		return reference
	}
	resolved, err := b.Parse(reference)
	if err != nil {
		return reference
	}
	return resolved.String()
}

// ResolveByRFC3986 merges paths and changes nothing else, as Python's urljoin does.
func ResolveByRFC3986(base, reference string) string {
	reference = Replace(reference, `^[\x00- ]+|[\t\r\n]`, "")
	if Pattern(`^[a-zA-Z][a-zA-Z0-9+.-]*:`).MatchString(reference) {
		return reference
	}
	if strings.HasPrefix(reference, "//") {
		return base[:strings.Index(base, ":")+1] + reference
	}
	// What net/url would encode or refuse is hidden from it.
	hidden := Pattern(`[^\w/.?#:=&-]`).ReplaceAllStringFunc(reference, func(s string) string {
		return strings.ReplaceAll(url.QueryEscape(strings.ReplaceAll(s, "~", "%7E")), "%", "~")
	})
	resolved, err := url.QueryUnescape(strings.ReplaceAll(strings.ReplaceAll(ResolveByNetURL(base, hidden), "%", "%25"), "~", "%"))
	if err != nil {
		return reference
	}
	return resolved
}

// ParseByXNet builds the tree of golang.org/x/net/html, which follows today's standard.
func ParseByXNet(source string) (*html.Node, error) {
	return html.ParseWithOptions(strings.NewReader(source), html.ParseOptionEnableScripting(false))
}
