package fetch

import (
	"errors"
	"fmt"
	"net/http"
	"net/netip"
	"slices"
	"strings"

	whatwg "github.com/nlnwa/whatwg-url/url"
	"golang.org/x/net/http/httpguts"
)

// UserAgent is our own name.
const UserAgent = "canoncheck"

// ownHeader asks for what the crawler asks for, since a server may choose the page by it.
var ownHeader = http.Header{
	"User-Agent":      {UserAgent},
	"Accept":          {"text/html,application/xhtml+xml,text/plain;q=0.9"},
	"Accept-Encoding": {"gzip, deflate"},
}

// ParseHeader reads lines of the form "Name: value". Its errors leave out the values, which may be secret.
func ParseHeader(lines []string) (http.Header, error) {
	header := http.Header{}
	for _, line := range lines {
		name, value, found := strings.Cut(line, ":")
		name, value = http.CanonicalHeaderKey(strings.TrimSpace(name)), strings.Trim(value, " \t")
		switch {
		case !found || !httpguts.ValidHeaderFieldName(name):
			return nil, errors.New(`a header must have the form "Name: value"`)
		case !httpguts.ValidHeaderFieldValue(value):
			return nil, fmt.Errorf("the value of the header %s has a line break or another control character", name)
		case slices.Contains([]string{"Host", "Content-Length", "Transfer-Encoding", "Range"}, name):
			return nil, fmt.Errorf("the header %s cannot be set: the request is for the whole page at its URL", name)
		}
		header.Add(name, value)
	}
	return header, nil
}

// MayBeSecret reports whether the header with this canonical name goes only to Options.Trusted.
func MayBeSecret(name string) bool {
	return !slices.Contains([]string{"Accept", "Accept-Language", "From", "User-Agent"}, name)
}

func (o Options) headerFor(url *whatwg.Url) http.Header {
	header := ownHeader.Clone()
	trusted := slices.ContainsFunc(o.Trusted, func(site Site) bool { return site.has(url) })
	for name, values := range o.Header {
		if trusted || !MayBeSecret(name) {
			header[name] = values
		}
	}
	return header
}

// Site is a host that the user has named. An empty scheme or a zero port is any.
type Site struct {
	scheme, hostname string
	port             int
}

// OriginOf returns the origin of a URL. For one that cannot be fetched, it is a Site with no URLs.
func OriginOf(rawURL string) Site {
	url, err := parseURL(rawURL)
	if err != nil {
		return Site{}
	}
	return Site{url.Scheme(), url.Hostname(), url.DecodedPort()}
}

// ParseSite reads HOST, HOST:PORT or an origin. Anybody can attest http://HOST/, so without
// a scheme it stands for https alone, unless it is this machine.
func ParseSite(text string) (Site, error) {
	text = strings.TrimSpace(text)
	hasScheme := strings.Contains(text, "://")
	if !hasScheme {
		text = "https://" + text
	}
	url, err := parseURL(text)
	if err != nil || target(url) != "/" || strings.ContainsAny(url.Hostname(), "*,") {
		return Site{}, errors.New("it must be one whole host, such as example.org, example.org:8443 or http://example.org")
	}
	site := OriginOf(text)
	if hasScheme {
		return site, nil
	}
	if url.Port() == "" && !strings.HasSuffix(strings.TrimSuffix(text, "/"), ":443") {
		site.port = 0
	}
	if address, _ := netip.ParseAddr(strings.Trim(site.hostname, "[]")); address.IsLoopback() || site.hostname == "localhost" {
		site.scheme = ""
	}
	return site, nil
}

func (s Site) has(url *whatwg.Url) bool {
	return s.hostname == url.Hostname() && (s.scheme == "" || s.scheme == url.Scheme()) && (s.port == 0 || s.port == url.DecodedPort())
}
