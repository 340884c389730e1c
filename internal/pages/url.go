package pages

import (
	"strings"

	whatwg "github.com/nlnwa/whatwg-url/url"
)

// The standard has since added ^ to what a path encodes, and the crawler's runtime follows it.
var parser = whatwg.NewParser(whatwg.WithPathPercentEncodeSet(whatwg.PathPercentEncodeSet.Set('^')))

// ParseURL parses a URL as the crawler does. A base of "" is none.
func ParseURL(base, url string) (*whatwg.Url, error) {
	if base == "" {
		return parser.Parse(url)
	}
	return parser.ParseRef(base, url)
}

// Requested returns url as the crawler would request it, without its fragment.
// One that does not parse stays as it is.
func Requested(url string) string {
	if _, ok := plainHost(url); ok {
		return url
	}
	if parsed, err := ParseURL("", url); err == nil {
		return parsed.Href(true)
	}
	return url
}

// Host returns the host and the port of a URL, or "" if it has none.
func Host(url string) string {
	if host, ok := plainHost(url); ok {
		return host
	}
	if parsed, err := ParseURL("", url); err == nil {
		return parsed.Host()
	}
	return ""
}

// plainHost returns the host of a URL that the parser would leave as it is. Most
// are such, and an audit of small pages would spend a tenth of its time parsing them.
func plainHost(url string) (host string, ok bool) {
	const inHost, inTarget = "abcdefghijklmnopqrstuvwxyz0123456789-.", "ABCDEFGHIJKLMNOPQRSTUVWXYZ_~/?=&+,"
	scheme, rest, _ := strings.Cut(url, "://")
	host, _, hasPath := strings.Cut(rest, "/")
	return host, (scheme == "https" || scheme == "http") && hasPath && host != "" && !strings.Contains(rest, "/.") &&
		strings.Trim(host, inHost) == "" && strings.Trim(rest, inHost+inTarget) == "" &&
		!strings.Contains(host, "xn--") && endsInAWord(host)
}

// endsInAWord is false for a host that the parser may take for an IPv4 address.
func endsInAWord(host string) bool {
	last := host[strings.LastIndexByte(host, '.')+1:]
	return last != "" && last[0] >= 'a'
}
