package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/testscript"

	"github.com/canoncheck/canoncheck/internal/audit/report"
	"github.com/canoncheck/canoncheck/internal/testutil/attesttest"
	"github.com/canoncheck/canoncheck/internal/testutil/nodetest"
	"github.com/canoncheck/canoncheck/internal/testutil/warctest"
	"github.com/canoncheck/canoncheck/reference"
	"github.com/canoncheck/canoncheck/reference/attestation"
	"github.com/canoncheck/canoncheck/reference/stock"
)

func init() {
	// "node" serves the recorded node on loopback, at $NODE.
	scriptCommands["node"] = func(script *testscript.TestScript, _ bool, _ []string) {
		recording, err := readRecording()
		script.Check(err)
		server := httptest.NewServer(&nodetest.Endpoint{Answer: recording.Answer, MaxSpan: 2000, MaxBatch: 10})
		script.Defer(server.Close)
		script.Setenv("NODE", server.URL)
	}
}

// harbour is a site on loopback, which keeps the path of each request.
type harbour struct {
	t        *testing.T
	url      string
	mutex    sync.Mutex
	requests []string
	stalled  chan bool // gets a value when /stall is asked for
}

func newHarbour(t *testing.T) *harbour {
	h := &harbour{t: t, stalled: make(chan bool, 1)}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := r.URL.Path[1:]
		h.mutex.Lock()
		first := !slices.Contains(h.requests, name)
		h.requests = append(h.requests, name)
		h.mutex.Unlock()
		switch {
		case name == "robots.txt":
			_, _ = fmt.Fprint(w, "User-agent: canoncheck\nDisallow: /private")
		case name == "gone":
			http.NotFound(w, r)
		case strings.HasPrefix(name, "down"):
			w.WriteHeader(http.StatusServiceUnavailable)
		case name == "moved":
			http.Redirect(w, r, "/new", http.StatusMultipleChoices)
		case name == "stall" && first:
			h.stalled <- true
			<-r.Context().Done()
		default:
			_, _ = w.Write(attesttest.Page(name))
		}
	}))
	t.Cleanup(server.Close)
	h.url = server.URL + "/"
	return h
}

func (h *harbour) record(name, subject string) attestation.Record {
	return attesttest.Honest(h.url+name, attesttest.Page(subject), reference.HTML)
}

// wantRequests checks those after the first skip.
func (h *harbour) wantRequests(skip int, want ...string) {
	h.t.Helper()
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if got := h.requests[min(skip, len(h.requests)):]; !slices.Equal(want, got) {
		h.t.Errorf("the requests are %q, want %q", got, want)
	}
}

func tempFile(t testing.TB, name string, parts ...[]byte) string {
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, slices.Concat(parts...), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

func recordsFile(t testing.TB, records ...attestation.Record) string {
	var lines [][]byte
	for _, record := range records {
		lines = append(lines, attesttest.Envelope(record), []byte("\n"))
	}
	return tempFile(t, "records.jsonl", lines...)
}

var fetchQuickly = []string{"--fetch", "--allow-private", "--rate", "1000"}

func TestAuditFindsTheSameLiveAndFromTheStore(t *testing.T) {
	t.Parallel()
	h := newHarbour(t)
	wrong := h.record("locks", "locks")
	wrong.ContentHash = strings.Repeat("0", 64)
	file := recordsFile(t, h.record("tides", "tides"), h.record("tides#part", "tides"), h.record("tides", "old tides"),
		wrong, h.record("moved", "new"), h.record("gone", "gone"), h.record("private", "private"))
	want := []string{"tides verified", "tides#part verified", "tides changed", "locks contradicted", "moved verified", "gone no-page", "private no-page"}
	args := []string{"--attestations", file, "--store", filepath.Join(t.TempDir(), "store")}

	if refused := auditJSON(t, 2, append(args, "--fetch")...); !strings.Contains(refused.Results[0].Reason, "pass --allow-private") {
		t.Errorf("at a private address: %+v", refused.Results[0])
	}
	h.wantRequests(0)

	wantFindings(t, auditJSON(t, 1, append(args, fetchQuickly...)...), want...)
	h.wantRequests(0, "robots.txt", "tides", "locks", "moved", "new", "gone")
	wantFindings(t, auditJSON(t, 1, args...), want...)
	wantFindings(t, auditJSON(t, 1, append(args, fetchQuickly...)...), want...)
	h.wantRequests(6, "robots.txt", "gone")

	// The page is there under the URL that it was moved to, too.
	if got := canoncheck(t, "verify", "--attestation", recordsFile(t, h.record("new", "new")), args[2], args[3]); got.code != 0 {
		t.Errorf("verify --store: %+v", got)
	}
}

func TestAuditFetchesOnlyWhatNoArchiveHas(t *testing.T) {
	t.Parallel()
	h := newHarbour(t)
	warc := tempFile(t, "crawl.warc", warctest.Page(h.url+"a", "text/html", attesttest.Page("another a")),
		warctest.Record("response", h.url+"b", "HTTP/1.1 503 Service Unavailable\r\n\r\n"))
	file := recordsFile(t, h.record("a", "a"), h.record("b", "b"), h.record("c", "c"))
	wantFindings(t, auditJSON(t, 0, append(fetchQuickly, "--attestations", file, "--warc", warc)...), "a changed", "b verified", "c verified")
	h.wantRequests(0, "robots.txt", "b", "c")
}

func TestOnlyTheAllowedNumberOfFetchesMayFail(t *testing.T) {
	t.Parallel()
	h := newHarbour(t)
	file := recordsFile(t, h.record("a", "a"), h.record("gone", "a"), h.record("private", "a"), h.record("down", "a"), h.record("down", "b"), h.record("down2", "a"))
	for allowed, code := range []int{2, 2, 0} {
		r := auditJSON(t, code, append(fetchQuickly, "--attestations", file, "--allow-failed-fetches", fmt.Sprint(allowed))...)
		if r.FailedFetches != 2 || r.Complete != (code == 0) || !strings.Contains(fmt.Sprint(r.Problems, r.Notes), "could not fetch 2 pages") {
			t.Errorf("%d allowed: %+v", allowed, r)
		}
	}
}

func TestASecretHeaderGoesOnlyWhereTheUserSays(t *testing.T) {
	t.Parallel()
	var got sync.Map
	site := func(name, next string) string {
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if r.Header.Get("X-Api-Key") != "" {
				got.Store(name, true)
			}
			if next != "" {
				http.Redirect(w, r, next+r.URL.Path, http.StatusFound)
			}
		}))
		t.Cleanup(server.Close)
		return server.URL
	}
	mine := site("mine", site("other", ""))
	file := recordsFile(t, attesttest.Honest(mine+"/a", attesttest.Page("a"), reference.HTML))
	for _, args := range [][]string{
		{"capture", mine, "--store", t.TempDir()},
		{"verify", "--attestation", file, "--fetch", "--header-host", strings.TrimPrefix(mine, "http://")},
		{"audit", "--attestations", file, "--fetch", "--header-host", strings.TrimPrefix(mine, "http://")},
	} {
		got.Clear()
		result := canoncheck(t, append(args, "--allow-private", "--header", "X-Api-Key: k")...)
		_, sent := got.Load("mine")
		if _, leaked := got.Load("other"); !sent || leaked {
			t.Errorf("%s: sent %v, leaked %v; %+v", args[0], sent, leaked, result)
		}
	}
}

func TestAnInterruptedAuditWritesItsReportAndIsTakenUpAgain(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a process cannot be sent an interrupt")
	}
	t.Parallel()
	h := newHarbour(t)
	output := filepath.Join(t.TempDir(), "audit.json")
	file := recordsFile(t, h.record("a", "a"), h.record("stall", "stall"), h.record("b", "b"))
	args := append(fetchQuickly, "--attestations", file, "--store", t.TempDir())
	command := exec.Command("canoncheck", append([]string{"audit", "-o", output}, args...)...)
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	<-h.stalled
	_ = errors.Join(command.Process.Signal(os.Interrupt), command.Wait()) // the exit code is checked below
	var r report.Report
	data, err := os.ReadFile(output)
	if err := errors.Join(err, json.Unmarshal(data, &r)); err != nil || command.ProcessState.ExitCode() != 2 || r.ExitCode != 2 || r.Unfinished != 2 {
		t.Fatalf("%v; %v, and the report:\n%s", err, command.ProcessState, data)
	}
	wantFindings(t, r, "a verified")

	wantFindings(t, auditJSON(t, 0, args...), "a verified", "stall verified", "b verified")
	h.wantRequests(3, "robots.txt", "stall", "b")
}

func TestASearchResultWithARawHashCanBeContradicted(t *testing.T) {
	t.Parallel()
	const url = "https://example.org/tides"
	honest := attesttest.Honest(url, attesttest.Page("tides"), reference.HTML)
	wrong := strings.Repeat("1", 64)
	result := func(contentHash, rawHash string) []byte {
		return fmt.Appendf(nil, `{"url":%q,"provenance":{"protocol":"wuzzy/crawl-experimental","protocolVersion":1,"contentHash":%q,"rawHash":%q}}`, url, contentHash, rawHash)
	}
	file := tempFile(t, "search.json", result(honest.ContentHash, honest.RawHash), result(wrong, honest.RawHash), result(wrong, ""))
	warc := tempFile(t, "crawl.warc", warctest.Page(url, "text/plain", attesttest.Page("tides")))
	r := auditJSON(t, 1, "--attestations", file, "--warc", warc)
	wantFindings(t, r, "tides verified", "tides contradicted", "tides changed")
	if notes := fmt.Sprint(r.Notes); !strings.Contains(notes, "For 1 record, the page matches only in a format") || r.Results[0].Page.Format != reference.HTML {
		t.Errorf("the format is %q, and the notes are %s", r.Results[0].Page.Format, notes)
	}
}

func TestShardsTakeEachRecordOnceAndShareNoURL(t *testing.T) {
	t.Parallel()
	var records []attestation.Record
	var pages [][]byte
	for i := range 30 {
		url := fmt.Sprint("https://example.org/", i)
		record := attesttest.Honest(url, attesttest.Page(url), reference.HTML)
		records, pages = append(records, record, record), append(pages, warctest.Page(url, "text/html", attesttest.Page(url)))
	}
	args := []string{"--attestations", recordsFile(t, records...), "--warc", tempFile(t, "crawl.warc", pages...)}
	got := map[string][]string{}
	for _, shard := range []string{"1/3", "2/3", "3/3"} {
		for _, result := range auditJSON(t, 0, append(args, "--shard", shard)...).Results {
			got[result.URL] = append(got[result.URL], shard)
		}
	}
	for _, record := range records {
		if shards := got[record.URL]; len(shards) != 2 || shards[0] != shards[1] {
			t.Errorf("the two records of %s are in the shards %q", record.URL, shards)
		}
	}
}

func TestAuditSaysWhichContradictionsAVerifierReproduces(t *testing.T) {
	t.Parallel()
	const url = "https://example.org/list"
	body := append(attesttest.Page("list"), "<ul><li>one<li>two</ul>"...)
	honest := attesttest.Honest(url, body, reference.HTML)
	byStock, byNobody := honest, honest
	result, err := stock.Canonicalize(body, url, "html")
	if err != nil {
		t.Fatal(err)
	}
	byStock.ContentHash, byNobody.ContentHash = result.ContentHash, honest.RawHash
	args := []string{"--attestations", recordsFile(t, honest, byStock, byNobody), "--warc", tempFile(t, "crawl.warc", warctest.Page(url, "text/html", body)), "--"}

	r := auditJSON(t, 1, append(args, "canoncheck", "serve", "--engine", "stock")...)
	wantFindings(t, r, "list verified", "list contradicted", "list contradicted")
	if diff := cmp.Diff(&report.Verifier{Name: r.Verifier.Name, Asked: 2, Reproduced: 1}, r.Verifier); diff != "" || !r.Results[1].Verifier.Reproduces {
		t.Errorf("the verifier (-want +got):\n%s", diff)
	}
	if r = auditJSON(t, 1, append(args, "canoncheck", "no-such-command")...); r.Complete || len(r.Results) != 3 {
		t.Errorf("with a verifier that does not start: %+v", r)
	}
}
