package chain

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/cenkalti/backoff/v5"

	"github.com/canoncheck/canoncheck/internal/pages/fetch"
)

const (
	maxReply = 64 << 20

	// A request is given up after this many failures, or this many stalls.
	maxFailures = 4
	maxStalls   = 2

	rateLimitCode = -32016
)

// Tests shorten these.
var (
	firstPause = 250 * time.Millisecond
	patience   = time.Minute // for a node that keeps limiting the rate
)

// client speaks JSON-RPC. No error of its has the URL's key in it.
type client struct {
	url     string
	http    http.Client
	secrets *strings.Replacer
}

type call struct {
	Version string `json:"jsonrpc"`
	ID      int    `json:"id"`
	Method  string `json:"method"`
	Params  []any  `json:"params"`
}

type answer struct {
	ID     json.Number     `json:"id"`
	Result json.RawMessage `json:"result"`
	Error  *rpcError       `json:"error"`
}

type rpcError struct {
	Code    int    `json:"code"`
	Message string `json:"message"`
}

// UnmarshalJSON also takes a bare message, which some providers send.
func (e *rpcError) UnmarshalJSON(data []byte) error {
	type plain rpcError
	if json.Unmarshal(data, &e.Message) != nil {
		_ = json.Unmarshal(data, (*plain)(e)) // it is an error whatever its shape
	}
	return nil
}

// refusal is a node's answer that it will not do what was asked. Asking for less may help.
type refusal struct{ error }

// badStatus is an answer that gives no cause. It may pass, or may stand for a refusal.
type badStatus struct{ error }

// throttled is a node's answer that requests come too fast.
type throttled struct{ error }

var (
	errStalled = errors.New("the node gave no complete answer")
	saysRate   = regexp.MustCompile(`(?i)\brate\b|ratelimit|too many requests|per second|throughput`)
	urlParts   = regexp.MustCompile(`[^/?&=#:@;]+`)
)

func newClient(endpoint string, timeout time.Duration) (*client, error) {
	parsed, err := url.Parse(strings.TrimSpace(endpoint))
	if err != nil || parsed.Host == "" || parsed.Scheme != "http" && parsed.Scheme != "https" {
		return nil, errors.New("the RPC URL is not a valid URL that starts with http:// or https://")
	}
	c := &client{url: parsed.String(), secrets: secretsOf(parsed)}
	c.http.Timeout = timeout
	c.http.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse } // the key stays with this host
	return c, nil
}

// secretsOf hides each part of a URL that could be a key, since a node's message may repeat it.
func secretsOf(endpoint *url.URL) *strings.Replacer {
	const shortestKey, shortestKeyInHost = 5, 16
	secrets := urlParts.FindAllString(endpoint.User.String()+"/"+endpoint.RequestURI(), -1)
	for _, part := range secrets {
		if plain, err := url.PathUnescape(part); err == nil {
			secrets = append(secrets, plain)
		}
	}
	secrets = slices.DeleteFunc(secrets, func(part string) bool { return len(part) < shortestKey })
	for label := range strings.SplitSeq(endpoint.Hostname(), ".") {
		if len(label) >= shortestKeyInHost {
			secrets = append(secrets, label)
		}
	}
	slices.SortFunc(secrets, func(a, b string) int { return len(b) - len(a) })
	var pairs []string
	for _, secret := range secrets {
		pairs = append(pairs, secret, "…")
	}
	return strings.NewReplacer(pairs...)
}

func (c *client) redact(text string) string { return c.secrets.Replace(text) }

// A policy says whether a refusal is worth the same request again.
type policy bool

const (
	retryAll      policy = true
	returnRefusal policy = false
)

// call sends one call, and decodes its result.
func (c *client) call(ctx context.Context, request call, result any, policy policy) error {
	request.Version, request.ID = "2.0", 1
	return c.persist(ctx, policy, func() error {
		var reply answer
		err := c.post(ctx, request, &reply)
		if err == nil && reply.ID != "1" {
			err = errors.New("the node answered another request")
		}
		if err == nil && (string(reply.Result) == "null" || json.Unmarshal(reply.Result, result) != nil) {
			err = fmt.Errorf("the node answered with the result %.80q", c.redact(string(reply.Result)))
		}
		return err
	})
}

// callAll sends a batch, and returns each result that is a string in the place of its call.
// A call that failed, or that has no answer or two, is left empty.
func (c *client) callAll(ctx context.Context, calls []call) ([]string, error) {
	for i := range calls {
		calls[i].Version, calls[i].ID = "2.0", i+1
	}
	var replies []answer
	err := c.persist(ctx, returnRefusal, func() error {
		replies = nil
		return c.post(ctx, calls, &replies)
	})
	if err != nil {
		return nil, err
	}
	results, answers := make([]string, len(calls)), map[int64]int{}
	for _, reply := range replies {
		if id, _ := reply.ID.Int64(); id >= 1 && id <= int64(len(calls)) {
			if answers[id]++; answers[id] > 1 || reply.Error != nil || json.Unmarshal(reply.Result, &results[id-1]) != nil {
				results[id-1] = ""
			}
		}
	}
	return results, nil
}

// persist repeats a request, with growing pauses, for as long as that may help.
func (c *client) persist(ctx context.Context, policy policy, request func() error) error {
	pauses := backoff.NewExponentialBackOff()
	pauses.InitialInterval, pauses.Multiplier, pauses.MaxInterval = firstPause, 2, patience/8
	var failures, stalls int
	var last error
	_, err := backoff.Retry(ctx, func() (none struct{}, err error) {
		last = request()
		_, refused := errors.AsType[refusal](last)
		if _, slowDown := errors.AsType[throttled](last); last == nil || slowDown {
			return none, last
		}
		if failures++; errors.Is(last, errStalled) {
			stalls++
		}
		if failures == maxFailures || stalls == maxStalls || refused && policy == returnRefusal {
			return none, backoff.Permanent(last)
		}
		return none, last
	}, backoff.WithBackOff(pauses), backoff.WithMaxElapsedTime(patience))
	if err == nil {
		return nil
	}
	return cmp.Or(ctx.Err(), last)
}

// post reads the body whatever the status, since nodes send their errors with any.
func (c *client) post(ctx context.Context, request, reply any) error {
	response, body, err := c.exchange(ctx, request)
	if err != nil {
		return err
	}
	status := fmt.Errorf("the node answered %d %s", response.StatusCode, http.StatusText(response.StatusCode))
	var whole answer
	if trimmed := bytes.TrimSpace(body); bytes.HasPrefix(trimmed, []byte("{")) {
		_ = json.Unmarshal(body, &whole) // any other body is judged below
	}
	if whole.Error != nil {
		status = fmt.Errorf("the node answered with the error %d, %.200q", whole.Error.Code, c.redact(whole.Error.Message))
	}
	wait, stated := fetch.RetryAfter(response.Header.Get("Retry-After"))
	switch code := response.StatusCode; {
	case stated && wait > 0 && code >= http.StatusBadRequest:
		return fmt.Errorf("%w (%w)", throttled{status}, &backoff.RetryAfterError{Duration: wait})
	case code == http.StatusTooManyRequests, whole.Error != nil && (whole.Error.Code == rateLimitCode || saysRate.MatchString(whole.Error.Message)):
		return throttled{status}
	case whole.Error != nil, code == http.StatusRequestEntityTooLarge, code == http.StatusBadRequest:
		return refusal{status}
	case code != http.StatusOK:
		return badStatus{status}
	case len(body) > maxReply:
		return refusal{fmt.Errorf("the node's answer is larger than %d MiB", maxReply>>20)}
	case json.Unmarshal(body, reply) != nil:
		return fmt.Errorf("the node's answer is not JSON-RPC: %.80q", c.redact(string(body[:min(len(body), 4<<10)])))
	}
	return nil
}

func (c *client) exchange(ctx context.Context, payload any) (response *http.Response, body []byte, err error) {
	var request *http.Request
	if body, err = json.Marshal(payload); err == nil {
		request, err = http.NewRequestWithContext(ctx, http.MethodPost, c.url, bytes.NewReader(body))
	}
	if err == nil {
		request.Header.Set("Content-Type", "application/json")
		request.Header.Set("User-Agent", fetch.UserAgent)
		response, err = c.http.Do(request)
	}
	if err == nil {
		body, err = io.ReadAll(io.LimitReader(response.Body, maxReply+1))
		_ = response.Body.Close() // it was only read
	}
	if withURL, ok := errors.AsType[*url.Error](err); ok {
		err = withURL.Err
	}
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		return nil, nil, fmt.Errorf("%w within %v", errStalled, c.http.Timeout)
	case err != nil:
		return nil, nil, fmt.Errorf("the connection to the node failed: %s", c.redact(err.Error()))
	}
	return response, body, nil
}
