package main

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/canoncheck/canoncheck/internal/compare/markup"
	"github.com/canoncheck/canoncheck/reference"
)

func TestOnlyCostlyGrowthReachesFullSize(t *testing.T) {
	for name, test := range map[string]struct {
		nanoseconds func(size float64) float64
		want        time.Duration
	}{
		"cheap":                  {func(n float64) float64 { return 100 * n }, 0},
		"linear and costly":      {func(n float64) float64 { return 3000 * n }, 3 * time.Second},
		"quadratic, hidden well": {func(n float64) float64 { return 1000*n + n*n/500 }, 3 * time.Second},
	} {
		got := trial{
			page: func(share float64) []byte { return make([]byte, int(share*1e6)) },
			cost: func(page []byte) time.Duration { return time.Duration(test.nanoseconds(float64(len(page)))) },
		}.grow(2 * time.Second)
		if got != test.want {
			t.Errorf("%s: got %v, want %v", name, got, test.want)
		}
	}
}

func TestPumpedPagesStayUnderTwoMegabytes(t *testing.T) {
	source := []byte(`<div class="a b"><p>Some text, <a href="#x">a link</a><!-- c --></p></div>`)
	c := chooser{rand.New(rand.NewPCG(1, 1)), source, markup.Tokens(source)}
	verbs := map[string]bool{}
	for range 100 {
		pumps := c.pair()
		verbs[pumps[0].verb], verbs[pumps[1].verb] = true, true
		if small, full := len(pumped(source, pumps, shares[0])), len(pumped(source, pumps, 1)); full >= 2e6 || full < 5*small {
			t.Errorf("%v grow from %d to %d bytes", pumps, small, full)
		}
	}
	if len(verbs) != 5 {
		t.Errorf("only these pumps were drawn: %v", verbs)
	}
}

func TestHugeIsSizeAndNotDepth(t *testing.T) {
	procedure, err := reference.ForVersion(reference.DefaultVersion)
	if err != nil {
		t.Fatal(err)
	}
	s := subject{procedure, "https://example.org/", reference.HTML}
	if s.isHuge([]byte(strings.Repeat("<div>x", 2000))) {
		t.Error("a small, deep page counts as huge")
	}
	if !s.isHuge([]byte(`<p><b title="` + strings.Repeat("x", 1<<20) + `">` + strings.Repeat("<p>x", 200))) {
		t.Error("200 MB of reopened attributes do not count as huge")
	}
}
