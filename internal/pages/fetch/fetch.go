// Package fetch gets a page, whole or not at all, from a server that it does not trust.
package fetch

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"slices"
	"time"

	whatwg "github.com/nlnwa/whatwg-url/url"

	"github.com/canoncheck/canoncheck/internal/pages"
	"github.com/canoncheck/canoncheck/reference"
	"github.com/canoncheck/canoncheck/reference/snapshot"
)

// ErrNotPublic is wrapped by the error for an address that Options.Allow refuses.
var ErrNotPublic = errors.New("not a public address")

// Options shape and bound a fetch.
type Options struct {
	Timeout      time.Duration // for all of it
	MaxBytes     int64         // as sent, and again as decoded
	MaxRedirects int
	Allow        Rule        // asked at every connect, after DNS
	Header       http.Header // in place of our own of the same names
	Trusted      []Site      // the only ones to get a header that MayBeSecret
	// AsCrawler takes every response that Wuzzy's crawler takes, and not only a plain success.
	AsCrawler bool
}

// Get returns a snapshot of the page at rawURL, which is also its source ID.
func Get(ctx context.Context, rawURL string, options Options) (s snapshot.Snapshot, err error) {
	err = options.inTime(ctx, func(ctx context.Context) error {
		s, err = options.follow(ctx, rawURL, Options.request)
		return err
	})
	return s, failure(rawURL, err)
}

func failure(rawURL string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("fetching %.200q: %w", rawURL, err)
}

// final is a failure that another try would repeat.
type final struct{ error }

// MayDiffer reports whether another try might give the page, where a fetch gave s and err.
// A failure that is not known to be final counts as one that may pass.
func MayDiffer(s snapshot.Snapshot, err error) bool {
	if refusal, ok := errors.AsType[statusError](err); ok {
		return mayPass(refusal.status)
	}
	if lookup, ok := errors.AsType[*net.DNSError](err); ok {
		return !lookup.IsNotFound
	}
	if err == nil {
		return mayPass(s.Status)
	}
	return !errors.As(err, new(final)) && !errors.Is(err, ErrNotPublic) && !errors.Is(err, reference.ErrLimit)
}

// mayPass reports whether a status says nothing lasting of a page. We ask for no part and set no condition, so 206 and 304 are a cache's slips.
func mayPass(status int) bool {
	return status >= http.StatusInternalServerError || slices.Contains([]int{
		http.StatusPartialContent, http.StatusNotModified, http.StatusRequestTimeout, http.StatusTooEarly, http.StatusTooManyRequests,
	}, status)
}

func (o Options) inTime(ctx context.Context, work func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, o.Timeout)
	defer cancel()
	err := work(ctx)
	if err != nil && errors.Is(ctx.Err(), context.DeadlineExceeded) {
		return fmt.Errorf("no complete response within %v", o.Timeout)
	}
	return err
}

// requester sends one request.
type requester func(Options, context.Context, *whatwg.Url) (reply, error)

// follow resolves redirects itself, by the WHATWG rules: the final URL is an input
// of the contentHash, and net/url spells some URLs differently from a crawler.
func (o Options) follow(ctx context.Context, rawURL string, request requester) (snapshot.Snapshot, error) {
	url, err := parseURL(rawURL)
	if err != nil {
		return snapshot.Snapshot{}, err
	}
	var redirects []string
	for {
		href := url.Href(true)
		reply, err := request(o, ctx, url)
		switch {
		case err != nil:
			return snapshot.Snapshot{}, err
		case reply.location == "":
			return snapshot.Capture(snapshot.Response{
				SourceID: rawURL, URL: href, FetchedAt: time.Now(),
				Status: reply.status, Header: reply.header, Redirects: redirects,
			}, reply.body), nil
		case len(redirects) >= o.MaxRedirects:
			return snapshot.Snapshot{}, final{fmt.Errorf("more than %d redirects", o.MaxRedirects)}
		}
		redirects = append(redirects, href)
		if url, err = fetchable(pages.ParseURL(href, reply.location)); err != nil {
			return snapshot.Snapshot{}, fmt.Errorf("redirected to %.200q: %w", reply.location, err)
		}
	}
}

func origin(url *whatwg.Url) string { return url.Scheme() + "://" + url.Host() }

func parseURL(rawURL string) (*whatwg.Url, error) { return fetchable(pages.ParseURL("", rawURL)) }

// fetchable takes the outcome of parsing a URL.
func fetchable(url *whatwg.Url, err error) (*whatwg.Url, error) {
	switch {
	case err != nil:
		return nil, final{errors.New("not a valid URL that starts with http:// or https://")}
	case url.Scheme() != "http" && url.Scheme() != "https":
		return nil, final{errors.New("only http and https URLs are fetched")}
	case url.Username() != "" || url.Password() != "":
		return nil, final{errors.New("a URL with a user name or password is not fetched")}
	}
	return url, nil
}
