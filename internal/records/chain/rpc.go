package chain

import (
	"bytes"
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

	"github.com/canoncheck/canoncheck/internal/pages/fetch"
)

const (
	maxReply = 64 << 20

	rateLimitCode = -32016
	prunedCode    = 4444
)

// client speaks JSON-RPC. No error of its has the URL's key in it.
type client struct {
	url  string
	http http.Client
	secrets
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
	failed error           // in place of the others, if its call was sent alone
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

// failure is a node's answer that is no result. Nodes word their limits and outages as they like,
// so these are only hints at the quickest way on: none is needed for a right outcome.
type failure struct {
	error
	status                     int
	throttled, refused, pruned bool
	retryAfter                 time.Duration
}

// denied reports whether a node that is up, and limits no rate, has nothing to give.
func denied(err error) bool {
	f, refused := errors.AsType[failure](err)
	return errors.Is(err, errResult) || refused && !f.throttled && f.status == http.StatusOK
}

var (
	// The codes for too wide a range, too large a reply or batch, and a bad request, method or parameter.
	refusalCodes = []int{-32614, -32020, -32005, -32014, -32600, -32601, -32602}

	errResult  = errors.New("the node answered with the result")
	errStalled = errors.New("the node gave no complete answer")
	saysRate   = regexp.MustCompile(`(?i)\brate\b|ratelimit|too many requests|per (second|minute)|throughput`)
	saysPruned = regexp.MustCompile(`(?i)\bprun`)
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

// call sends one call, once, and decodes its result.
func (c *client) call(ctx context.Context, request call, result any) error {
	request.Version, request.ID = "2.0", 1
	var reply answer
	if err := c.post(ctx, request, &reply); err != nil {
		return err
	}
	if reply.ID != "1" {
		return errors.New("the node answered another request")
	}
	return c.decode(reply, result)
}

// callAll sends a batch, once, and returns the answers in the order of the calls. A call with no answer, or two, gets an empty one.
func (c *client) callAll(ctx context.Context, calls ...call) ([]answer, error) {
	for i := range calls {
		calls[i].Version, calls[i].ID = "2.0", i+1
	}
	var replies []answer
	if err := c.post(ctx, calls, &replies); err != nil {
		return nil, err
	}
	answers, counts := make([]answer, len(calls)), map[int64]int{}
	for _, reply := range replies {
		if id, _ := reply.ID.Int64(); id >= 1 && id <= int64(len(calls)) {
			if counts[id]++; counts[id] > 1 {
				reply = answer{}
			}
			answers[id-1] = reply
		}
	}
	return answers, nil
}

func (c *client) decode(reply answer, result any) error {
	if reply.failed != nil {
		return reply.failed
	}
	if reply.Error != nil {
		return c.refusal(reply.Error)
	}
	if string(reply.Result) == "null" || json.Unmarshal(reply.Result, result) != nil {
		return fmt.Errorf("%w %.80q", errResult, c.redact(string(reply.Result)))
	}
	return nil
}

func (c *client) refusal(e *rpcError) failure {
	return failure{
		error:     fmt.Errorf("the node answered with the error %d, %.200q", e.Code, c.redact(e.Message)),
		status:    http.StatusOK,
		throttled: e.Code == rateLimitCode || saysRate.MatchString(e.Message),
		refused:   slices.Contains(refusalCodes, e.Code),
		pruned:    e.Code == prunedCode || saysPruned.MatchString(e.Message),
	}
}

// post reads the body whatever the status, since nodes send their errors with any.
func (c *client) post(ctx context.Context, request, reply any) error {
	response, body, err := c.exchange(ctx, request)
	if err != nil {
		return err
	}
	var whole answer
	if bytes.HasPrefix(bytes.TrimSpace(body), []byte("{")) {
		_ = json.Unmarshal(body, &whole) // any other body is judged below
	}
	var f failure
	switch {
	case whole.Error != nil:
		f = c.refusal(whole.Error)
	case response.StatusCode != http.StatusOK:
		f.error = fmt.Errorf("the node answered %d %s", response.StatusCode, http.StatusText(response.StatusCode))
	case len(body) > maxReply:
		f.error = fmt.Errorf("the node's answer is larger than %d MiB", maxReply>>20)
	case json.Unmarshal(body, reply) != nil:
		return fmt.Errorf("the node's answer is not JSON-RPC: %.80q", c.redact(string(body)))
	default:
		return nil
	}
	f.status = response.StatusCode
	f.refused = f.refused || f.status == http.StatusBadRequest || f.status == http.StatusRequestEntityTooLarge
	f.retryAfter, _ = fetch.RetryAfter(response.Header.Get("Retry-After"))
	f.throttled = f.throttled || f.status == http.StatusTooManyRequests || f.retryAfter > 0
	return f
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
