package audit_test

import (
	"bytes"
	"flag"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/canoncheck/canoncheck/internal/audit"
	"github.com/canoncheck/canoncheck/internal/audit/report"
	"github.com/canoncheck/canoncheck/internal/pages/fetch"
	"github.com/canoncheck/canoncheck/internal/pages/stored"
	"github.com/canoncheck/canoncheck/internal/records"
	"github.com/canoncheck/canoncheck/internal/records/chain"
	"github.com/canoncheck/canoncheck/internal/testutil/attesttest"
	"github.com/canoncheck/canoncheck/internal/testutil/nodetest"
	"github.com/canoncheck/canoncheck/internal/testutil/warctest"
	"github.com/canoncheck/canoncheck/internal/verify"
	"github.com/canoncheck/canoncheck/reference"
	"github.com/canoncheck/canoncheck/reference/snapshot"
)

var worlds = flag.Int("worlds", 24, "how many seeded worlds to audit")

const firstBlock, blocks = 51018240, 5000

// TestFaultsNeitherAccuseNorClear plants contradictions among honest records, and then breaks the node, the site, the archive and the store.
func TestFaultsNeitherAccuseNorClear(t *testing.T) {
	var hidden atomic.Int32
	t.Cleanup(func() {
		if t.Logf("the faults hid a contradiction in %d of %d worlds", hidden.Load(), *worlds); hidden.Load() == 0 {
			t.Error("so they tested nothing")
		}
	})
	for seed := range *worlds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			w := newWorld(t, seed)
			mend := w.breakThings()
			r := w.audit(nil, 20*time.Millisecond)
			for uid, block := range w.unreported {
				if r.Complete || r.ExitCode == 0 || r.Chain != nil && r.Chain.ToBlock != nil && block <= *r.Chain.ToBlock {
					t.Fatalf("%s, in block %d, is not reported: exit %d, %s; %q", uid, block, r.ExitCode, r.Scope(), r.Problems)
				}
			}
			if len(w.unreported) == 0 {
				return
			}
			hidden.Add(1)
			mend()
			var from *uint64
			if r.Chain != nil && r.Chain.ResumeBlock != nil {
				if from = r.Chain.ResumeBlock; !strings.Contains(fmt.Sprint(r.Problems), fmt.Sprint("--from-block ", *from)) {
					t.Errorf("no advice to go on from %d: %q", *from, r.Problems)
				}
			}
			if r = w.audit(from, time.Second); !r.Complete || len(w.unreported) > 0 {
				t.Errorf("after going on, %v are not reported: %q", w.unreported, r.Problems)
			}
		})
	}
}

type world struct {
	*testing.T
	random     *rand.Rand
	recording  *nodetest.Recording
	honest     map[string]bool
	unreported map[string]uint64 // the block of each planted record whose page exists

	archive, store, rpc string
	live                sync.Map // a handler for each path
	node                atomic.Pointer[http.HandlerFunc]
	siteFault           atomic.Pointer[func(http.ResponseWriter, *http.Request) bool]
}

func pick[T any](w *world, choices ...T) T { return choices[w.random.IntN(len(choices))] }

func (w *world) must(err error) {
	if err != nil {
		w.Fatal(err)
	}
}

func (w *world) serve(handler http.HandlerFunc) string {
	server := httptest.NewServer(handler)
	w.Cleanup(server.Close)
	return server.URL
}

func newWorld(t *testing.T, seed int) *world {
	w := &world{
		T: t, random: rand.New(rand.NewPCG(uint64(seed), 0)), recording: nodetest.Base(firstBlock + blocks - 1),
		honest: map[string]bool{}, unreported: map[string]uint64{}, archive: filepath.Join(t.TempDir(), "crawl.warc"), store: t.TempDir(),
	}
	w.rpc = w.serve(func(out http.ResponseWriter, r *http.Request) { (*w.node.Load())(out, r) })
	site := w.serve(func(out http.ResponseWriter, r *http.Request) {
		handler, known := w.live.Load(r.URL.Path)
		if fault := w.siteFault.Load(); fault != nil && (*fault)(out, r) {
			return
		} else if !known {
			handler = http.NotFound
		}
		handler.(func(http.ResponseWriter, *http.Request))(out, r)
	})
	archive := warctest.Page(site+"/", "text/html", attesttest.Page("home"))
	for i := range 12 {
		path, body := fmt.Sprint("/", i), attesttest.Page(fmt.Sprint("tide ", i))
		url, contentType := site+path, pick(w, "text/html", "text/markdown", "text/plain", "application/octet-stream", "")
		record, planted := attesttest.Honest(url, body, pick(w, reference.HTML, reference.Markdown)), w.random.IntN(4) == 0
		if planted {
			record.ContentHash = strings.Repeat("1", 64)
		}
		uid, result := attesttest.OnChain(record, 0)
		block := uint64(firstBlock + pick(w, w.random.IntN(blocks), blocks-1-w.random.IntN(10)))
		w.recording.Add(block, uid, result)
		where := pick(w, "archive", "redirect", "store", "site", "site, and 304", "nowhere")
		if w.honest[uid] = !planted; planted && where != "nowhere" {
			w.unreported[uid] = block
		}
		switch where {
		case "archive":
			archive = append(append(archive, warctest.Page(url, "text/html", attesttest.Page("an earlier tide"))...), warctest.Page(url, contentType, body)...)
		case "redirect":
			archive = append(archive, warctest.Record("response", url, "HTTP/1.1 301 Moved\r\nLocation: /moved\r\n\r\n")...)
			archive = append(archive, warctest.Page(site+"/moved", contentType, body)...)
		case "store":
			w.must(snapshot.FileStore{Root: w.store}.Put(snapshot.Capture(snapshot.Response{
				SourceID: url, URL: url, Status: http.StatusOK, FetchedAt: time.Unix(attesttest.Time, 0), Header: http.Header{"Content-Type": {contentType}},
			}, body)))
		case "site, and 304":
			archive = append(archive, warctest.Record("response", url, "HTTP/1.1 304 Not Modified\r\nContent-Type: text/html\r\n\r\n")...)
			fallthrough
		case "site":
			w.live.Store(path, func(out http.ResponseWriter, _ *http.Request) {
				out.Header().Set("Content-Type", contentType)
				_, _ = out.Write(body)
			})
		}
	}
	w.must(os.WriteFile(w.archive, archive, 0o666))
	return w
}

// breakThings injects some faults, each into another part.
func (w *world) breakThings() (mend func()) {
	sound := http.HandlerFunc((&nodetest.Endpoint{Answer: w.recording.Answer, MaxSpan: pick(w, 500, 2000), MaxBatch: pick(w, 1, 10)}).ServeHTTP)
	w.node.Store(&sound)
	saved := map[string][]byte{}
	spoil := func(path, marker string) { // within a body, since a WARC has no check on its own headers
		data, err := os.ReadFile(path)
		w.must(err)
		saved[path] = bytes.Clone(data)
		parts := bytes.SplitAfter(data, []byte(marker))
		at := len(bytes.Join(parts[:1+w.random.IntN(len(parts)-1)], nil)) + 20
		data[at] ^= 1
		w.must(os.WriteFile(path, pick(w, data, data[:at]), 0o666))
	}
	if w.random.IntN(2) == 0 {
		w.breakNode(sound)
	}
	if w.random.IntN(3) == 0 {
		w.breakSite()
	}
	if w.random.IntN(4) == 0 {
		spoil(w.archive, "<title>")
	}
	if paths, _ := filepath.Glob(filepath.Join(w.store, "*", "*.json")); w.random.IntN(3) == 0 && paths != nil {
		spoil(pick(w, paths...), `ytesBase64": "`)
	}
	return func() {
		w.node.Store(&sound)
		w.siteFault.Store(nil)
		for path, data := range saved {
			w.must(os.WriteFile(path, data, 0o666))
		}
	}
}

func refuse(status int, body string) http.HandlerFunc {
	return func(out http.ResponseWriter, _ *http.Request) {
		out.WriteHeader(status)
		_, _ = fmt.Fprint(out, body)
	}
}

// breakNode fails a run of requests, or every other one in it.
func (w *world) breakNode(sound http.HandlerFunc) {
	lagging := (&nodetest.Endpoint{Answer: w.recording.Behind(pick[uint64](w, 10, 3000))}).ServeHTTP
	fault := pick(w, lagging, lagging, refuse(http.StatusServiceUnavailable, ""), refuse(http.StatusOK, `{"id":1,"error":{"code":-32007,"message":"no credits"}}`))
	start, length, every, requests := w.random.Int32N(16), pick[int32](w, 3, 30, 1<<20), pick[int32](w, 1, 1, 2), new(atomic.Int32)
	w.node.Store(new(http.HandlerFunc(func(out http.ResponseWriter, r *http.Request) {
		if n := requests.Add(1); n > start && n <= start+length && n%every == 0 {
			fault(out, r)
		} else {
			sound(out, r)
		}
	})))
}

func (w *world) breakSite() {
	fault := pick(w, refuse(http.StatusServiceUnavailable, ""), refuse(http.StatusNotModified, ""), refuse(http.StatusPartialContent, "<p>A part"),
		func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) },
		func(out http.ResponseWriter, _ *http.Request) { out.Header().Set("Content-Length", "99") })
	start, requests := w.random.Int32N(4), new(atomic.Int32)
	w.siteFault.Store(new(func(out http.ResponseWriter, r *http.Request) bool {
		fails := requests.Add(1) > start
		if fails {
			fault(out, r)
		}
		return fails
	}))
}

func (w *world) audit(from *uint64, patience time.Duration) *report.Report {
	polite := &fetch.Polite{Options: fetch.Options{Timeout: time.Minute, MaxBytes: 1 << 20, Allow: netip.Addr.IsLoopback, AsCrawler: true}}
	r := report.New(report.Audit{Outcome: audit.Run(w.Context(), records.List{}, audit.Options{
		Node: &chain.Options{URL: w.rpc, Timeout: time.Minute, Patience: patience}, List: true, FromBlock: from,
		Archives: []string{w.archive}, Store: w.store, Limits: stored.Limits{MaxBytes: 1 << 20, MaxRedirects: 5}, Fetch: polite.Get,
	})})
	for _, result := range r.Results {
		if result.Finding == verify.Contradicted {
			if delete(w.unreported, result.UID); w.honest[result.UID] {
				w.Errorf("an honest record is contradicted: %+v", result)
			}
		}
	}
	return r
}
