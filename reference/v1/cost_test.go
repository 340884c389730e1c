package v1_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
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

// Pages use each other's memory in turn, so a result must hold none of it.
func TestConcurrentPagesKeepTheirResults(t *testing.T) {
	run := func(n int) v1.Result {
		result, err := v1.Canonicalize([]byte("<div class=menu>"+numbered("<p><a href=%d>Tide</a>, "+sentence, 100+n)), pageURL, v1.HTML)
		if err != nil {
			t.Error(err)
		}
		return result
	}
	results := make([]v1.Result, 16)
	var all sync.WaitGroup
	for n := range results {
		all.Go(func() { results[n] = run(n) })
	}
	all.Wait()
	for n, got := range results {
		if got != run(n) || strings.Count(got.Markdown, "[Tide]") != 100+n {
			t.Errorf("page %d gave another result beside the others", n)
		}
	}
}

func TestResultsHoldNoPartOfTheBody(t *testing.T) {
	for _, page := range []string{"<title>Tides</title>" + filler, `<meta name=title content=Tides><p>x`, "<title>Tides</title><aside>x", "Tides\n"} {
		for _, format := range []v1.Format{v1.HTML, v1.Markdown} {
			body := []byte(page)
			result, errRun := v1.Canonicalize(body, pageURL, format)
			stages, errTrace := v1.Trace(body, pageURL, format)
			before := fmt.Sprint(result, stages)
			clear(body)
			if after := fmt.Sprint(result, stages); after != before || errRun != nil || errTrace != nil {
				t.Errorf("%q became %q, with the errors %v and %v", before, after, errRun, errTrace)
			}
		}
	}
}
