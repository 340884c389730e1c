package webpage

import (
	"regexp"
	"strings"
	"testing"

	"golang.org/x/net/html"
)

func TestNameSaysWhatAPageIs(t *testing.T) {
	page := New(7, 42)
	if !regexp.MustCompile(`^https://example\.org/docs/[a-z]+-[a-z]+-7-0042\.html$`).MatchString(page.URL()) {
		t.Errorf("URL = %s", page.URL())
	}
}

func TestFillGivesTheLengthThatIsPrinted(t *testing.T) {
	tags, runs := regexp.MustCompile(`<[^>]*>`), regexp.MustCompile(`[\s\p{Zs}]+`)
	for index := range uint64(300) {
		w := newWriter(1, index)
		slot, want := el("p"), w.Between(20, 120)
		w.format.prologue = ""
		printed := w.format.print(w.fill(el("div", el("p", w.link(w.measured(9))), slot), slot, want))
		text := strings.TrimSpace(runs.ReplaceAllString(html.UnescapeString(tags.ReplaceAllString(string(printed), "")), " "))
		if units(text) != want {
			t.Fatalf("the text of %q has length %d, want %d", printed, units(text), want)
		}
	}
}

func TestPreInATableStartsWithNoNewline(t *testing.T) {
	pre := el("pre", "\na")
	got := string(format{minified: true}.print(el("div", within("table tr td", pre), pre)))
	if want := "<div><table><tr><td><pre>a</pre></td></tr></table><pre>\na</pre></div>"; got != want {
		t.Errorf("printed %q, want %q", got, want)
	}
}

func TestTipFindsTheEdgeOfARule(t *testing.T) {
	w := newWriter(1, 0)
	sibling := &node{}
	article := el("div", el("p", strings.Repeat("word, ", 100)), el("p", "end"))
	w.root = el("html", el("head"), el("body", el("div", article, el("p", sibling))))
	if got := w.tip(200, func(n int) { sibling.text = strings.Repeat("x", n) }); got != 81 {
		t.Errorf("a sibling paragraph joins the article at length %d, want 81", got)
	}
}
