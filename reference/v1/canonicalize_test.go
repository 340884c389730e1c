package v1_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	v1 "github.com/canoncheck/canoncheck/reference/v1"
)

// The title is not attested, so no vector checks it.
func TestTitle(t *testing.T) {
	for page, want := range map[string]string{
		"<title> Notes for the coastal\n pilot | Harbour</title><p>x":                             "Notes for the coastal pilot",
		`<title>a</title><meta property="og:title" content="&amp;quot;b&amp;apos; &amp;#0;"><p>x`: "\"b' \uFFFD",
		`<title> a | b </title><meta property="og:title" content="c"><aside>x`:                    "a | b",
		"<h1>one  two\nthree four five</h1><p>x":                                                  "one two\nthree four five",
		"<p>x":                                                                                    "",
	} {
		result, err := v1.Canonicalize([]byte(page), pageURL, v1.HTML)
		if err != nil || result.Title != want {
			t.Errorf("%q: got title %q and error %v, want %q", page, result.Title, err, want)
		}
	}
}

func TestClimbPastTheDocumentIsAnError(t *testing.T) {
	_, err := v1.Canonicalize([]byte("<svg><tr><desc><table></table><td><p>"+sentence), pageURL, v1.HTML)
	if err == nil || !strings.Contains(err.Error(), "outside the body") {
		t.Errorf("got error %v, want one that names the cause", err)
	}
}

func TestBadArguments(t *testing.T) {
	for _, test := range []struct {
		url    string
		format v1.Format
		want   string
	}{
		{pageURL, "pdf", `unknown format "pdf"`},
		{"/relative", v1.HTML, "not a valid absolute URL"},
	} {
		if _, err := v1.Canonicalize([]byte(sentence), test.url, test.format); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s from %s: got error %v, want %q", test.format, test.url, err, test.want)
		}
	}
}

func TestTraceListsRewritesWithTheirClauses(t *testing.T) {
	page := "<div><h1>Tides</h1><p>" + strings.Repeat(sentence, 9) + `<img alt=none><img src=a.gif><noscript><img src=b.png></noscript>` +
		`<img data-src=c.png><a href="javascript:go()">Print</a></div>`
	stages, err := v1.Trace([]byte(page), pageURL, v1.HTML)
	if err != nil {
		t.Fatal(err)
	}
	want := [][]v1.Rewrite{
		{{Element: "img", Clause: "prepare.placeholder", Text: ""}, {Element: "noscript", Clause: "prepare.noscript", Text: ""}},
		{{Element: "img", Clause: "prepare.noscript-image", Text: "b.png"}, {Element: "a", Clause: "finish.script-links", Text: "Print"}},
		{{Element: "img", Clause: "image.sources", Text: "c.png"}, {Element: "h2", Clause: "clean.h1", Text: "Tides"}},
	}
	if diff := cmp.Diff(want, [][]v1.Rewrite{stages.Removed, stages.Rewritten, stages.Attempts[0].Rewritten}); diff != "" {
		t.Error(diff)
	}
	const clauses = "prepare.placeholder prepare.noscript-attributes prepare.noscript-image prepare.noscript image.sources clean.h1 finish.media finish.script-links"
	if got := strings.Join(stages.Clauses, " "); got != clauses || stages.Result.Article != stages.Article {
		t.Errorf("got the clauses %q and the article %q", got, stages.Result.Article)
	}
}
