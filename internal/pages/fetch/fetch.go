// Package fetch gets one page, whole or not at all, from a server that it does not trust.
package fetch

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"syscall"
	"time"

	whatwg "github.com/nlnwa/whatwg-url/url"

	"github.com/canoncheck/canoncheck/reference/snapshot"
)

// ErrNotPublic is wrapped by the error for an address that Options.Allow refuses.
var ErrNotPublic = errors.New("not a public address")

// Options bound a fetch.
type Options struct {
	Timeout      time.Duration // for all of it
	MaxBytes     int64         // as sent, and again as decoded
	MaxRedirects int
	Allow        Rule // asked at every connect, after DNS
}

var redirectStatuses = []int{
	http.StatusMovedPermanently, http.StatusFound, http.StatusSeeOther,
	http.StatusTemporaryRedirect, http.StatusPermanentRedirect,
}

// Get returns a snapshot of the page at rawURL, which is also its source ID.
func Get(ctx context.Context, rawURL string, options Options) (snapshot.Snapshot, error) {
	ctx, cancel := context.WithTimeout(ctx, options.Timeout)
	defer cancel()
	s, err := follow(ctx, rawURL, options)
	if err != nil {
		if errors.Is(ctx.Err(), context.DeadlineExceeded) {
			err = fmt.Errorf("no complete response within %v", options.Timeout)
		}
		return snapshot.Snapshot{}, fmt.Errorf("fetching %.200q: %w", rawURL, err)
	}
	return s, nil
}

// follow resolves redirects itself, by the WHATWG rules: the final URL is an input
// of the contentHash, and net/url spells some URLs differently from a crawler.
func follow(ctx context.Context, rawURL string, options Options) (snapshot.Snapshot, error) {
	url, err := parseURL(rawURL)
	if err != nil {
		return snapshot.Snapshot{}, err
	}
	transport := newTransport(options.Allow)
	var redirects []string
	for {
		href := url.Href(true)
		response, err := send(ctx, transport, href)
		if err != nil {
			return snapshot.Snapshot{}, err
		}
		location := response.Header.Get("Location")
		if location == "" || !slices.Contains(redirectStatuses, response.StatusCode) {
			body, err := readBody(response, options.MaxBytes)
			if err != nil {
				return snapshot.Snapshot{}, err
			}
			return snapshot.Capture(snapshot.Response{
				SourceID: rawURL, URL: href, FetchedAt: time.Now(),
				Status: response.StatusCode, Header: response.Header, Redirects: redirects,
			}, body), nil
		}
		_ = response.Body.Close() // nothing of it is needed
		if len(redirects) >= options.MaxRedirects {
			return snapshot.Snapshot{}, fmt.Errorf("more than %d redirects", options.MaxRedirects)
		}
		redirects = append(redirects, href)
		if url, err = fetchable(url.Parse(location)); err != nil {
			return snapshot.Snapshot{}, fmt.Errorf("redirected to %.200q: %w", location, err)
		}
	}
}

func parseURL(rawURL string) (*whatwg.Url, error) { return fetchable(whatwg.Parse(rawURL)) }

// fetchable takes the outcome of parsing a URL.
func fetchable(url *whatwg.Url, err error) (*whatwg.Url, error) {
	switch {
	case err != nil:
		return nil, errors.New("not a valid URL that starts with http:// or https://")
	case url.Scheme() != "http" && url.Scheme() != "https":
		return nil, errors.New("only http and https URLs are fetched")
	case url.Username() != "" || url.Password() != "":
		return nil, errors.New("a URL with a user name or password is not fetched")
	}
	return url, nil
}

// newTransport has no proxy, whatever the environment says: a proxy would make the
// connection that allow has to judge.
func newTransport(allow Rule) *http.Transport {
	dialer := net.Dialer{Control: func(_, address string, _ syscall.RawConn) error {
		target, err := netip.ParseAddrPort(address)
		if err != nil || !allow(target.Addr()) {
			return ErrNotPublic
		}
		return nil
	}}
	return &http.Transport{DialContext: dialer.DialContext, DisableKeepAlives: true, ForceAttemptHTTP2: true}
}

func send(ctx context.Context, transport *http.Transport, href string) (*http.Response, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, href, nil)
	if err != nil {
		return nil, err
	}
	request.Header.Set("User-Agent", "canoncheck")
	request.Header.Set("Accept", "*/*")
	request.Header.Set("Accept-Encoding", acceptEncoding)
	return transport.RoundTrip(request)
}
