package fetch

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"sync"
	"time"

	whatwg "github.com/nlnwa/whatwg-url/url"

	"github.com/canoncheck/canoncheck/reference/snapshot"
)

const (
	// maxWait is the longest Retry-After or Crawl-delay that is waited for. A host that asks for more is left alone.
	maxWait  = 2 * time.Minute
	maxTries = 3
)

// Polite fetches many pages. It obeys robots.txt and Retry-After, and sends a host one request at a time.
// Options.Timeout bounds each request, since waiting is no fault of the server's. It is safe for concurrent use.
type Polite struct {
	Options  Options
	Interval time.Duration // the least time from one request to a host to the next

	hosts  sync.Map // of *host
	robots sync.Map // by robotsKey, of func() (rules, error)
}

var started = time.Now()

type robotsKey struct {
	origin string
	day    int // since started
}

// host is the pace of requests to one host.
type host struct {
	sync.Mutex           // held for a whole request
	last       time.Time // when the last request began
	notBefore  time.Time // what Retry-After asked for
}

// Get is like the function Get.
func (p *Polite) Get(ctx context.Context, rawURL string) (snapshot.Snapshot, error) {
	s, err := p.Options.follow(ctx, rawURL, p.requestIfAllowed)
	return s, failure(rawURL, err)
}

func (p *Polite) requestIfAllowed(options Options, ctx context.Context, url *whatwg.Url) (reply, error) {
	load, _ := p.robots.LoadOrStore(robotsKey{origin(url), int(time.Since(started) / maxRobotsAge)}, sync.OnceValues(func() (rules, error) {
		return options.readRobots(ctx, origin(url), p.paced(p.Interval))
	}))
	rules, err := load.(func() (rules, error))()
	switch {
	case err != nil:
		return reply{}, err
	case !rules.allow(target(url)):
		return reply{}, final{fmt.Errorf("robots.txt disallows %.200q", url.Href(true))}
	case rules.crawlDelay > maxWait:
		return reply{}, final{fmt.Errorf("robots.txt asks for %v between requests, and we wait at most %v", rules.crawlDelay, maxWait)}
	}
	return p.paced(max(p.Interval, rules.crawlDelay))(options, ctx, url)
}

func (p *Polite) paced(interval time.Duration) requester {
	return func(options Options, ctx context.Context, url *whatwg.Url) (r reply, err error) {
		known, _ := p.hosts.LoadOrStore(url.Host(), &host{})
		h := known.(*host)
		h.Lock()
		defer h.Unlock()
		for try := 1; ; try++ {
			if err := h.await(ctx, interval); err != nil {
				return reply{}, err
			}
			err = options.inTime(ctx, func(ctx context.Context) error {
				r, err = options.request(ctx, url)
				return err
			})
			refusal, _ := errors.AsType[statusError](err)
			wait, stated := RetryAfter(refusal.retryAfter)
			if !stated && refusal.status != http.StatusTooManyRequests {
				return r, err
			}
			if !stated {
				wait = time.Duration(try) * time.Second
			}
			if h.notBefore = time.Now().Add(wait); try == maxTries {
				return r, err
			}
		}
	}
}

func (h *host) await(ctx context.Context, interval time.Duration) error {
	if time.Until(h.notBefore) > maxWait {
		return fmt.Errorf("the server asked, by Retry-After, for no request before %s", h.notBefore.UTC().Format(time.RFC3339))
	}
	select {
	case <-time.After(max(time.Until(h.notBefore), time.Until(h.last.Add(interval)))):
		h.last = time.Now()
	case <-ctx.Done():
	}
	return ctx.Err()
}

// RetryAfter reads that header, which gives seconds or a date.
func RetryAfter(header string) (wait time.Duration, stated bool) {
	if seconds, err := strconv.ParseUint(header, 10, 32); err == nil || errors.Is(err, strconv.ErrRange) {
		return time.Duration(seconds) * time.Second, true
	}
	date, err := http.ParseTime(header)
	return max(time.Until(date), 0), err == nil
}
