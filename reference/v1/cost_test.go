package v1_test

import (
	"context"
	"errors"
	"runtime"
	"strings"
	"testing"

	v1 "github.com/canoncheck/canoncheck/reference/v1"
)

// A watch is a context that calls a function whenever the work asks whether to go on.
type watch struct {
	context.Context
	ask func() error
}

func (w watch) Err() error { return w.ask() }

// everyStage has two attempts, links and a list, so that each stage has work to do.
var everyStage = []byte(`<div class=menu>` + filler + `<ul><li><a href=a>x</a><br><br>y</ul></div>`)

func TestCancellationEndsTheWorkAtEveryCheck(t *testing.T) {
	checks := 0
	if _, err := v1.CanonicalizeContext(watch{t.Context(), func() error { checks++; return nil }}, everyStage, pageURL, v1.HTML); err != nil || checks < 100 {
		t.Fatalf("got the error %v after %d checks", err, checks)
	}
	for allowed := range checks {
		asked := 0
		result, err := v1.CanonicalizeContext(watch{t.Context(), func() error {
			if asked++; asked > allowed {
				return context.Canceled
			}
			return nil
		}}, everyStage, pageURL, v1.HTML)
		if !errors.Is(err, context.Canceled) || result != (v1.Result{}) || asked != allowed+1 {
			t.Fatalf("cancelled at check %d: got %v after %d checks, and %+v", allowed+1, err, asked, result)
		}
	}
}

// The peak of a process is about twice what is alive, so these bounds hold the figures of docs/performance.md.
func TestLiveMemoryForEachNode(t *testing.T) {
	for name, test := range map[string]struct {
		page        string
		nodes, most uint64
	}{
		"table":    {filler + "<table>" + strings.Repeat("<tr><td>a1<td>b2<td>c3<td>d4", 5000), 5000 * 9, 175},
		"reopened": {"<p>" + strings.Repeat("<b><i><u><s><em>", 3) + strings.Repeat("<p>x", 3000), 3000 * 17, 225},
	} {
		live := func() uint64 {
			var stats runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&stats)
			return stats.HeapAlloc
		}
		before, checks := live(), 0
		peak := before
		_, err := v1.CanonicalizeContext(watch{t.Context(), func() error {
			if checks++; checks%10_000 == 0 {
				peak = max(peak, live())
			}
			return nil
		}}, []byte(test.page), pageURL, v1.HTML)
		if each := (peak - before) / test.nodes; err != nil || each > test.most || checks < 10_000 {
			t.Errorf("%s: got %d bytes for each node in %d checks, and the error %v; want at most %d", name, each, checks, err, test.most)
		}
	}
}

// A page of very many nodes is parsed again for its second attempt, where a smaller one is kept.
func TestALargePageIsRetriedLikeASmallOne(t *testing.T) {
	var results []string
	for _, n := range []int{10, 500_001} {
		page := `<div class=menu><img src=a><noscript><img src=b></noscript><font>` + filler + "x<br><br>y</div><p hidden>" + strings.Repeat("<wbr>", n)
		result, err := v1.Canonicalize([]byte(page), pageURL, v1.HTML)
		if err != nil || result.Thin {
			t.Fatalf("got %+v and %v", result, err)
		}
		results = append(results, result.Markdown)
	}
	if results[0] != results[1] {
		t.Errorf("got %q", results)
	}
}
