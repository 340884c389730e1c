package fetch

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"syscall"

	whatwg "github.com/nlnwa/whatwg-url/url"

	"github.com/canoncheck/canoncheck/internal/pages/coding"
)

var plainRedirects = []int{
	http.StatusMovedPermanently, http.StatusFound, http.StatusSeeOther,
	http.StatusTemporaryRedirect, http.StatusPermanentRedirect,
}

// reply is a redirect or a page.
type reply struct {
	status   int
	header   http.Header
	location string // of a redirect
	body     []byte // of a page, with its Content-Encoding undone
}

// statusError is a response that is neither.
type statusError struct {
	status     int
	retryAfter string
}

func (e statusError) Error() string {
	return fmt.Sprintf("the server answered %d %s", e.status, http.StatusText(e.status))
}

func (o Options) request(ctx context.Context, url *whatwg.Url) (reply, error) {
	request := &http.Request{Method: http.MethodGet, URL: wireURL(url), Header: o.headerFor(url)}
	response, err := newTransport(o.Allow).RoundTrip(request.WithContext(ctx))
	if err != nil {
		return reply{}, err
	}
	defer func() { _ = response.Body.Close() }()

	r := reply{status: response.StatusCode, header: response.Header}
	redirects, taken := slices.Contains(plainRedirects, r.status), r.status/100 == 2 && r.status != http.StatusPartialContent
	if o.AsCrawler {
		redirects, taken = r.status/100 == 3, r.status/100 == 2 || r.status/100 == 3
	}
	if redirects {
		r.location = r.header.Get("Location")
	}
	switch {
	case r.location != "":
		return r, nil
	case !taken:
		return reply{}, statusError{r.status, r.header.Get("Retry-After")}
	case o.AsCrawler && (r.status == http.StatusNoContent || r.status == http.StatusNotModified):
		return r, nil // it has no body, whatever coding it names
	}
	decoder := coding.Decoder{MaxBytes: o.MaxBytes, Padded: o.AsCrawler}
	if r.body, err = decoder.ReadAll(response.Body); err == nil {
		r.body, err = decoder.Undo(r.header, r.body)
	}
	return r, err
}

// target returns the path and the query.
func target(address *whatwg.Url) string {
	return strings.TrimPrefix(address.Href(true), origin(address))
}

// wireURL makes net/http send the target as it is. url.Parse would refuse /100%, and respell /a%2Fb|c.
func wireURL(address *whatwg.Url) *url.URL {
	path, query, hasQuery := strings.Cut(target(address), "?")
	wire := &url.URL{Scheme: address.Scheme(), Host: address.Host(), RawQuery: query, ForceQuery: hasQuery, RawPath: path}
	wire.Path, _ = url.PathUnescape(path) // one that fails takes the way below
	switch {
	case wire.EscapedPath() == path:
	case strings.HasPrefix(path, "//"):
		wire.Opaque = "//" + wire.Host + path // alone, it would be taken for a host, so it goes out as a whole URL
	default:
		wire.Opaque = path
	}
	return wire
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
