//go:build slow

package v1_test

import (
	"crypto/sha256"
	"fmt"
	"io"
	"runtime"
	"strings"
	"testing"

	v1 "github.com/canoncheck/canoncheck/reference/v1"
)

// The peak of a process is about twice what is alive, so these bounds hold the figures of docs/performance.md.
// The pages are too large for their memory to be kept for the next.
func TestLiveMemoryForEachNode(t *testing.T) {
	for name, test := range map[string]struct {
		page        string
		nodes, most uint64
	}{
		"table":    {filler + "<table>" + strings.Repeat("<tr><td>a1<td>b2<td>c3<td>d4", 50_000), 50_000 * 9, 175},
		"reopened": {"<p>" + strings.Repeat("<b><i><u><s><em>", 3) + strings.Repeat("<p>x", 25_000), 25_000 * 17, 225},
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
			if checks++; checks%100_000 == 0 {
				peak = max(peak, live())
			}
			return nil
		}}, []byte(test.page), pageURL, v1.HTML)
		if each := (peak - before) / test.nodes; err != nil || each > test.most || checks < 100_000 {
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

// No compiler and no release of a library can move a result unseen.
func TestSweepDigests(t *testing.T) {
	for _, s := range sweeps(t) {
		if s.digest == "" {
			continue
		}
		t.Run(s.question, func(t *testing.T) {
			t.Parallel()
			sum := sha256.New()
			for r := range codePoints {
				for _, probe := range s.probes(r) {
					_, _ = io.WriteString(sum, s.answer(probe)+"\x00")
				}
			}
			if got := fmt.Sprintf("%.8x", sum.Sum(nil)); got != s.digest {
				t.Errorf("the digest is %s, want %s: `make sweep` shows where the reference and the stack differ", got, s.digest)
			}
		})
	}
}
