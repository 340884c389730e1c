package chain

import (
	"bytes"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/canoncheck/canoncheck/internal/records"
	"github.com/canoncheck/canoncheck/internal/testutil/attesttest"
	"github.com/canoncheck/canoncheck/internal/testutil/nodetest"
	"github.com/canoncheck/canoncheck/reference"
)

const (
	registered = 51018240
	key        = "s3cr3t-key"
)

func quiet(_, _ int) {}

// attested returns a node with a record in each of the blocks, which count from the registration.
func attested(blocks ...int) (node *nodetest.Recording, uids []string) {
	node = nodetest.Base(registered + 9999)
	record := attesttest.Honest("https://example.org/", attesttest.Page("tides"), reference.HTML)
	for i, block := range blocks {
		record.URL = fmt.Sprint("https://example.org/", i)
		uid, result := attesttest.OnChain(record, 0)
		node.Add(uint64(registered+block), uid, result)
		uids = append(uids, uid)
	}
	return node, uids
}

func dial(t testing.TB, name string, handler http.Handler) (*Node, error) {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return Dial(t.Context(), Options{Chain: name, URL: server.URL + "/v2/" + key, Timeout: time.Minute, Patience: 50 * time.Millisecond})
}

// readAll returns the UIDs of the records that could be had, and the problems of the rest.
func readAll(t testing.TB, node *Node, from, to *uint64) (uids, problems []string, err error) {
	listing, err := node.List(t.Context(), from, to, quiet)
	if err != nil {
		return nil, nil, err
	}
	err = errors.Join(append(listing.Problems, resolve(t.Context(), node, listing.Records))...)
	for _, record := range listing.Records {
		if record.Problem != nil {
			problems = append(problems, record.Problem.Error())
		} else if record.Basis == records.OnChain {
			uids = append(uids, record.UID)
		}
	}
	return uids, problems, err
}

func resolve(ctx context.Context, node *Node, list []records.Record) error {
	var chosen []*records.Record
	for i := range list {
		chosen = append(chosen, &list[i])
	}
	return node.Resolve(ctx, chosen, quiet)
}

// patient is for a node that recovers, however slow the machine is.
func patient(t testing.TB, handler http.Handler) *Node {
	node := mustDial(t, handler)
	node.patience = time.Second
	return node
}

func mustDial(t testing.TB, handler http.Handler) *Node {
	node, err := dial(t, "", handler)
	if err != nil {
		t.Fatal(err)
	}
	return node
}

func TestNoRecordIsLostUnderAnyLimits(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	blocks := []int{-1, 0}
	for block := 1; block < 9999; block += 1 + random.IntN(500) {
		blocks = append(blocks, block, block)
	}
	recording, want := attested(append(blocks, 9999)...)
	for range 8 {
		endpoint := &nodetest.Endpoint{
			Answer: recording.Answer, MaxSpan: 300 + random.IntN(2000), MaxBatch: 1 + random.IntN(10),
			MaxLogs: 2 + random.IntN(15), ThrottleEvery: 3 + random.IntN(10),
		}
		got, problems, err := readAll(t, patient(t, endpoint), nil, nil)
		if diff := cmp.Diff(want[1:], got); err != nil || problems != nil || diff != "" {
			t.Fatalf("%+v: error %v, problems %q, UIDs (-want +got):\n%s", endpoint, err, problems, diff)
		}
	}
}

func TestARangeIsNarrowedHoweverItIsRefused(t *testing.T) {
	recording, want := attested(0, 1999)
	for _, refuse := range []http.HandlerFunc{
		answering(http.StatusOK, `{"id":1,"error":{"code":-32005,"message":"more than 10000 results"}}`),
		answering(http.StatusBadRequest, `{"id":1,"error":{"code":-32602,"message":"invalid params"}}`),
		answering(http.StatusOK, `{"error":"the range is too wide"}`),
		answering(http.StatusGatewayTimeout, "the range is too wide"),
	} {
		whole := fmt.Sprintf(`"fromBlock":"%#x","toBlock":"%#x"`, registered, registered+1999)
		refused := false
		node := mustDial(t, failing(recording, whole, func(w http.ResponseWriter, r *http.Request) { refused = true; refuse(w, r) }))
		if got, _, err := readAll(t, node, nil, nil); err != nil || !refused || !cmp.Equal(want, got) {
			t.Errorf("refused: %v; got %q, %v", refused, got, err)
		}
	}
}

func TestTheRangeOfBlocks(t *testing.T) {
	recording, uids := attested(-1, 0, 5, 6, 9999)
	recording.Logs = append(recording.Logs, recording.Logs[2], recording.Logs[2])
	recording.Logs[5].Data, recording.Logs[5].Removed = uids[0], true
	node := mustDial(t, &nodetest.Endpoint{Answer: recording.Answer})
	block := func(n int) *uint64 { return new(uint64(registered + n)) }
	for _, c := range []struct {
		from, to *uint64
		want     []string
	}{{block(-1), block(5), uids[:3]}, {block(5), block(5), uids[2:3]}, {block(6), nil, uids[3:]}} {
		if got, _, err := readAll(t, node, c.from, c.to); err != nil || !cmp.Equal(c.want, got) {
			t.Errorf("from %d: got %q, %v; want %q", *c.from, got, err, c.want)
		}
	}
	if got, _, err := readAll(t, node, block(6), block(10000)); !cmp.Equal(uids[3:], got) || !strings.Contains(fmt.Sprint(err), "cannot reach") {
		t.Errorf("to after the latest: got %q, %v", got, err)
	}
	if _, _, err := readAll(t, node, block(10000), nil); err == nil || !strings.Contains(err.Error(), "there are no blocks") {
		t.Errorf("from after the latest: got %v", err)
	}
}

func TestTheChainIsChecked(t *testing.T) {
	for _, c := range [][3]string{
		{"BASE", "0x2105", "base"}, {"", "0x14a34", "base-sepolia"},
		{"base", "0x14a34", "ID 84532, and base has the ID 8453"}, {"", "0xa", "ID 10, which is not"},
		{"base", "soon", "answered with the result"}, {"optimism", "0xa", "unknown chain"},
	} {
		node, err := dial(t, c[0], &nodetest.Endpoint{Answer: (&nodetest.Recording{ChainID: c[1]}).Answer})
		if err == nil && node.Chain.Name != c[2] || err != nil && !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%q: got %+v, %v", c, node, err)
		}
	}
}

// failing answers the requests that have marker in them with fail, and the rest as the recording does.
func failing(recording *nodetest.Recording, marker string, fail http.HandlerFunc) http.HandlerFunc {
	sound := &nodetest.Endpoint{Answer: recording.Answer}
	return func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		if r.Body = io.NopCloser(bytes.NewReader(body)); bytes.Contains(body, []byte(marker)) {
			fail(w, r)
		} else {
			sound.ServeHTTP(w, r)
		}
	}
}

func answering(status int, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if status == http.StatusTooManyRequests {
			w.Header().Set("Retry-After", "3600")
		}
		w.Header().Set("Location", "/elsewhere")
		w.WriteHeader(status)
		_, _ = io.WriteString(w, strings.ReplaceAll(body, "URL", r.RequestURI))
	}
}

func TestAFailingNodeIsNamedAndItsKeyIsNot(t *testing.T) {
	recording, uids := attested(1, 2, 3, 4, 5)
	result := func(value string) http.HandlerFunc { return answering(http.StatusOK, `{"id":1,"result":`+value+"}") }
	for want, fail := range map[string]http.HandlerFunc{
		"no complete answer within 100ms": func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() },
		"connection to the node failed":   func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) },
		`error -32000, "no key …"`:        answering(http.StatusOK, `{"id":1,"error":{"code":-32000,"message":"no key URL"}}`),
		"502 Bad Gateway":                 answering(http.StatusBadGateway, "URL"),
		"307 Temporary Redirect":          answering(http.StatusTemporaryRedirect, ""),
		"429 Too Many Requests":           answering(http.StatusTooManyRequests, ""),
		`"no credit"`:                     answering(http.StatusPaymentRequired, `{"error":"no credit"}`),
		"is not JSON-RPC":                 answering(http.StatusOK, "<p>URL"),
		"another request":                 answering(http.StatusOK, `{"id":7,"result":[]}`),
		`the result "null"`:               result("null"),
	} {
		for marker, listed := range map[string]int{"eth_getLogs": 0, "eth_call": len(uids)} {
			node := mustDial(t, failing(recording, marker, fail))
			if strings.Contains(want, "100ms") {
				node.rpc.http.Timeout = 100 * time.Millisecond
			}
			got, problems, err := readAll(t, node, nil, new(uint64(registered+10)))
			if all := fmt.Sprint(err, problems); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(all, key) || got != nil || len(problems) > listed {
				t.Errorf("%s, %s: got %q and %s", marker, want, got, all)
			}
		}
	}
}

func TestAWrongAnswerIsNoRecord(t *testing.T) {
	for want, spoil := range map[string]func(own, other string) string{
		"answered for another UID": func(_, other string) string { return other },
		"do not hash to its UID":   func(own, other string) string { return own[:130] + other[130:] },
		"there is no EAS contract": func(string, string) string { return "0x" },
		"the result is cut off":    func(own, _ string) string { return own[:len(own)-64] },
	} {
		recording, uids := attested(1, 2)
		recording.Results[uids[0]] = spoil(recording.Results[uids[0]], recording.Results[uids[1]])
		got, problems, err := readAll(t, mustDial(t, &nodetest.Endpoint{Answer: recording.Answer}), nil, nil)
		if err == nil || len(problems) != 1 || !strings.Contains(problems[0], want) || !cmp.Equal(uids[1:], got) {
			t.Errorf("%s: got %q, problems %q, error %v", want, got, problems, err)
		}
	}
}

func TestAPassingFailureAndANodeWithoutBatches(t *testing.T) {
	recording, want := attested(1, 2, 3)
	var requests atomic.Int32
	noBatches := failing(recording, `[{"jsonrpc"`, answering(http.StatusMethodNotAllowed, ""))
	got, _, err := readAll(t, patient(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if requests.Add(1)%2 == 1 {
			w.WriteHeader(http.StatusServiceUnavailable)
		} else {
			noBatches(w, r)
		}
	})), nil, nil)
	if err != nil || !cmp.Equal(want, got) {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestARateLimitThatNoBatchFitsInto(t *testing.T) {
	t.Parallel()
	recording, want := attested(1, 2, 3)
	limit := answering(http.StatusOK, `{"error":{"code":-32016,"message":"one call a second"}}`)
	if got, _, err := readAll(t, patient(t, failing(recording, `[{"jsonrpc"`, limit)), nil, new(uint64(registered+10))); err != nil || !cmp.Equal(want, got) {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestAnyFailureIsWaitedOut(t *testing.T) {
	recording, want := attested(1, 2, 5000)
	sound := &nodetest.Endpoint{Answer: recording.Answer}
	for name, fail := range map[string]http.HandlerFunc{
		"an outage":    answering(http.StatusServiceUnavailable, `{"id":1,"error":{"code":-32011,"message":"no backend"}}`),
		"odd words":    answering(http.StatusOK, `{"id":1,"error":{"code":-32007,"message":"out of credits for now"}}`),
		"a firewall":   answering(http.StatusForbidden, "<p>Wait"),
		"a connection": func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) },
	} {
		for _, marker := range []string{"eth_getLogs", "eth_call"} {
			t.Run(name+", "+marker, func(t *testing.T) {
				t.Parallel()
				var requests atomic.Int32
				var over atomic.Bool
				node := patient(t, failing(recording, marker, func(w http.ResponseWriter, r *http.Request) {
					if requests.Add(1) == 1 { // a sixth of the patience, as five seconds are by default
						time.AfterFunc(time.Second/6, func() { over.Store(true) })
					}
					if over.Load() {
						sound.ServeHTTP(w, r)
					} else {
						fail(w, r)
					}
				}))
				if got, _, err := readAll(t, node, nil, nil); err != nil || !cmp.Equal(want, got) || requests.Load() > 100 {
					t.Errorf("got %q, %v, after %d requests", got, err, requests.Load())
				}
			})
		}
	}
}

func TestNoBlockIsClaimedThatABackendLacks(t *testing.T) {
	recording, uids := attested(1, 9000, 9996)
	for lag, want := range map[uint64][]string{10: uids[:2], 3000: uids[:1]} {
		for _, maxBatch := range []int{10, 1} {
			node := mustDial(t, &nodetest.Endpoint{Answer: recording.Behind(lag), MaxBatch: maxBatch})
			listing, err := node.List(t.Context(), nil, nil, quiet)
			if err != nil || listing.Next != registered+10000-lag || len(listing.Records) != len(want) || !strings.Contains(fmt.Sprint(listing.Problems), "the node lags") {
				t.Errorf("%d behind, batches of %d: %+v, %v", lag, maxBatch, listing, err)
			}
		}
	}

	backends, requests := []http.Handler{&nodetest.Endpoint{Answer: recording.Answer, MaxSpan: 500}, &nodetest.Endpoint{Answer: recording.Behind(10)}}, new(atomic.Int32)
	for range backends { // each takes its turn first
		node := patient(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { backends[requests.Add(1)%2].ServeHTTP(w, r) }))
		if got, _, err := readAll(t, node, nil, nil); err != nil || !cmp.Equal(uids, got) {
			t.Errorf("one backend of two lags: got %q, %v", got, err)
		}
		slices.Reverse(backends)
		requests.Store(0)
	}
}

func TestAListedRecordThatIsMissingIsTheNodesFault(t *testing.T) {
	recording, uids := attested(1, 2)
	delete(recording.Results, uids[0])
	got, problems, err := readAll(t, mustDial(t, &nodetest.Endpoint{Answer: recording.Answer}), nil, nil)
	if !errors.Is(err, errListedAndMissing) || len(problems) != 1 || !cmp.Equal(uids[1:], got) {
		t.Errorf("got %q, problems %q, error %v", got, problems, err)
	}
}

func TestAPrunedNodeIsListedFromItsFirstBlock(t *testing.T) {
	recording, uids := attested(1, 777, 9000)
	for first, want := range map[uint64][]string{777: uids[1:], 10000: nil} {
		got, _, err := readAll(t, mustDial(t, &nodetest.Endpoint{Answer: recording.Answer, PrunedBefore: registered + first}), nil, nil)
		if advice := fmt.Sprint("leave them out, with --from-block ", registered+first); !cmp.Equal(want, got) || !strings.HasSuffix(fmt.Sprint(err), advice) {
			t.Errorf("got %q, %v; want %q", got, err, advice)
		}
	}
}

func TestALongOutageIsNotTakenForPruning(t *testing.T) {
	recording, want := attested(0, 9000)
	over := false
	node := mustDial(t, &nodetest.Endpoint{Answer: recording.Answer})
	node.rpc.http.Transport = transportFunc(func(r *http.Request) (*http.Response, error) {
		body, _ := r.GetBody()
		request, _ := io.ReadAll(body)
		// It ends just as the latest block is tried.
		if over = over || bytes.Contains(request, []byte(`"fromBlock":"`+recording.Latest)); !over && bytes.Contains(request, []byte("eth_getLogs")) {
			return &http.Response{StatusCode: http.StatusServiceUnavailable, Body: http.NoBody}, nil
		}
		return http.DefaultTransport.RoundTrip(r)
	})
	if got, _, err := readAll(t, node, nil, nil); err != nil || !cmp.Equal(want, got) {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestNoFormOfAKeyIsRepeated(t *testing.T) {
	client, _ := newClient("https://me:pw@quietharbour.node.example/v2/Ab%2Fc9-Long_Key?token=open+sesame&k=42#frag", time.Second)
	for _, form := range []string{
		"Basic " + base64.StdEncoding.EncodeToString([]byte("me:pw")), "pw", "me:pw", "Ab/c9-Long_Key", `Ab\/c9`, "ab%2fc9-long_key", "Ab%252Fc9", "Long",
		"open sesame", "SESAM", "6f70656e", "42", "quietharbour.node.example:", "'quietharbour'", "frag",
	} {
		if got := client.redact("the call eth_getLogs, for 2,000 blocks, failed: " + form); strings.Trim(strings.Replace(got, "Basic", "", 1), "… ") != "the call eth_getLogs, for 2,000 blocks, failed:" {
			t.Errorf("%s: got %q", form, got)
		}
	}
	_, err := Dial(t.Context(), Options{Chain: "https://node.example/" + key})
	if _, _, other := ParseReference("https://node.example/" + key); strings.Contains(fmt.Sprint(err, other), key) {
		t.Errorf("a URL out of place: %v; %v", err, other)
	}
}

func TestTheChainSaysWhatAChosenRecordHolds(t *testing.T) {
	recording, uids := attested(1)
	misquoted := records.Record{UID: uids[0], Origin: "file:1"}
	misquoted.URL = "https://example.org/other"
	unknown, nameless := misquoted, misquoted
	unknown.UID, nameless.UID = "0x"+strings.Repeat("7", 64), ""
	chosen := []records.Record{misquoted, unknown, nameless}
	if err := resolve(t.Context(), mustDial(t, &nodetest.Endpoint{Answer: recording.Answer}), chosen); err != nil {
		t.Fatal(err)
	}
	if got := chosen[0]; got.URL != "https://example.org/0" || !got.Disagrees || got.Origin != "file:1" || got.Problem != nil {
		t.Errorf("a misquoted record became %+v", got)
	}
	if got := fmt.Sprint(chosen[1].Problem, "; ", chosen[2].Problem); got != "there is no attestation with this UID on base; it has no UID, so it cannot be found on base" {
		t.Error(got)
	}
}

func TestParseReference(t *testing.T) {
	uid := "0x" + strings.Repeat("ab", 32)
	for text, want := range map[string]string{
		strings.ToUpper(uid): uid + " ",
		"https://base.easscan.org/attestation/view/" + uid + "/?a#b": uid + " base",
		"base-sepolia.easscan.org/attestation/view/" + uid:           uid + " base-sepolia",
		"https://base.easscan.org.example/attestation/view/" + uid:   "is not the explorer",
		"https://base.easscan.org/offchain/attestation/view/" + uid:  "off-chain",
		"record.json": "goes after --attestation",
	} {
		if uid, name, err := ParseReference(text); err == nil && uid+" "+name != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %s, %q, %v", text, uid, name, err)
		}
	}
}

type transportFunc func(*http.Request) (*http.Response, error)

func (f transportFunc) RoundTrip(r *http.Request) (*http.Response, error) { return f(r) }

// FuzzAnswer checks that no answer but the record itself passes for it. It opens no connection.
func FuzzAnswer(f *testing.F) {
	recording, uids := attested(1, 2)
	one := fmt.Sprintf(`{"id":1,"result":%q}`, recording.Results[uids[0]])
	f.Add(one)
	f.Add("[" + one + `,{"id":"2","error":{"code":3}}]`)
	f.Fuzz(func(t *testing.T, body string) {
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		requests := 0
		rpc, _ := newClient("http://127.0.0.1/", time.Minute)
		rpc.http.Transport = transportFunc(func(*http.Request) (*http.Response, error) {
			if requests++; requests > 2 {
				cancel() // no more pauses
			}
			return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(strings.NewReader(body))}, nil
		})
		chosen := []records.Record{{UID: uids[0]}, {UID: uids[1]}}
		_ = resolve(ctx, &Node{rpc: rpc, patience: time.Millisecond}, chosen)
		for i, record := range chosen {
			if record.Problem == nil && record.URL != fmt.Sprint("https://example.org/", i) {
				t.Errorf("record %d became %+v", i, record)
			}
		}
	})
}
