package v1_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	v1 "github.com/canoncheck/canoncheck/reference/v1"
)

const pageURL = "https://example.org/docs/page"

func numbered(format string, n int) string {
	var all strings.Builder
	for i := range n {
		fmt.Fprintf(&all, format, i)
	}
	return all.String()
}

// repeated makes pages of n copies of unit between a head and a tail.
func repeated(head, unit, tail string) func(int) string {
	return func(n int) string { return head + strings.Repeat(unit, n) + tail }
}

// around makes pages in which two units grow, each to n copies.
func around(head, first, middle, second, tail string) func(int) string {
	return func(n int) string { return head + strings.Repeat(first, n) + middle + strings.Repeat(second, n) + tail }
}

const sentence = "The pilot boards at the outer buoy, an hour before high water. "

// shapes are inputs on which a careless verifier takes quadratic time.
var shapes = []struct {
	name string
	size int
	page func(n int) string
}{
	{"paragraphs", 10_000, repeated("", "<p>"+sentence+"</p>", "")},
	{"list", 10_000, repeated("<ol>", "<li>"+sentence, "</ol>")},
	{"table", 5_000, repeated("<table>", "<tr><td>"+sentence+"<td>4.2 m<td>06:10", "</table>")},
	{"nested-divs", 900, repeated("", "<div>"+sentence, "")},
	{"unclosed-inline", 300, repeated("<p>", "<b>"+sentence+"<i>ebb <span>flood ", "")},
	{"attributes", 10_000, func(n int) string {
		return "<p>" + sentence + "<img class=lazy" + numbered(" data-%d=a.png", n) + ">"
	}},
	{"srcset", 10_000, repeated("<p>"+sentence+`<img src=a srcset="`, "a.png 640w, ", `">`)},
	{"spaces", 500_000, repeated("<p>a", " ", "b")},
	{"spaces-in-pre", 500_000, repeated("<pre>a", " ", "b")},
	{"no-break-spaces", 500_000, repeated("<p>a", "\u00A0", "b")},
	{"breaks", 20_000, repeated("<p>a", "<br>", "b")},
	{"combining-marks", 100_000, repeated("<p>a", "\u0301\u0316", "")},
	{"links", 10_000, repeated("<div>", `<p>`+sentence+`<a href="#note">note</a> <a href="../next">next</a>`, "")},
	{"nested-wrappers", 900, func(n int) string { return numbered("<section data-%d>", n) + strings.Repeat(sentence, n) }},
	{"nested-tables", 200, repeated("", "<table><tr><td>"+sentence, "")},
	{"noscript-images", 5_000, repeated("<p>"+sentence, "<img src=a><noscript><img src=b></noscript>", "")},

	// In these, two things grow at once.
	{"divs-around-video", 500, around("<div>"+filler+filler, "<div>text<hr>", `<iframe src="//youtube.com" title="`, strings.Repeat("/", 20), `">`)},
	{"objects-around-video", 200, around(filler+"<svg>", "<object>", "", strings.Repeat("/", 20), "//youtube.com")},
	{"link-attributes-and-children", 10_000, func(n int) string {
		return filler + "<a" + numbered(" a%d", n) + ">" + strings.Repeat("<i>x</i>", n)
	}},
	{"headings-around-words", 400, around("<title>"+sentence+"</title>", "<h1><div>", "", strings.Repeat("x y ", 100), "")},
	{"headings-around-a-word", 400, around("<title>"+sentence+"</title>", "<h1><div>x", "", strings.Repeat("x", 400), "")},
	{"headings-and-a-colon", 400, around("<title>Tides: "+sentence+"</title>", "<h2><div>", "", strings.Repeat("x", 400), "")},
	{"divs-around-fragment-links", 200, around("", "<div><p>"+sentence+"</p>", "", strings.Repeat("<a href=#x>x</a>", 10), "")},
	{"insertions-and-breaks", 400, around("", "<ins><br><br>", "", strings.Repeat("<i>x</i>", 25), "")},
	{"foreign-rows-around-cells", 500, around(filler+"<table><tr><td><svg>", "<tr>", "", "<td colspan="+strings.Repeat("1", 200)+" />", "")},
	{"code-in-code", 10, around("", "<code>", "", strings.Repeat("a` ", 3000), "")},
	{"long-base-and-images", 500, around(`<base href="/`, "a/", `">`+filler, "<img src=x>", "")},
	{"data-base-and-images", 500, around(`<base href="data:`, "aa", `">`+filler, "<img src=#x,>", "")},
	{"reopened-class", 15, around(`<p><b class="`, strings.Repeat("co", 300), `">`, "<p>x", "")},
	{"reopened-ipv6-link", 7_500, repeated(filler+`<p><a href="//[1:2:3:4:5:6:7:8:]">`, "<li>x", "")},
	{"international-hosts", 5_000, repeated(filler, `<a href="//`+strings.Repeat("é", 10)+`.example">x</a>`, "")},
}

// BenchmarkShapes runs each shape at one size and at ten times that size.
func BenchmarkShapes(b *testing.B) {
	for _, shape := range shapes {
		for _, factor := range []int{1, 10} {
			b.Run(fmt.Sprintf("%s/x%d", shape.name, factor), func(b *testing.B) {
				body := []byte(shape.page(factor * shape.size))
				b.SetBytes(int64(len(body)))
				for b.Loop() {
					if _, err := v1.Canonicalize(body, pageURL, v1.HTML); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

func TestLimits(t *testing.T) {
	long := strings.Repeat("x", 1<<20)
	for name, test := range map[string]struct{ page, want string }{
		"body":                {strings.Repeat(" ", v1.MaxBody+1), "32 MiB"},
		"depth":               {strings.Repeat("<div>", 10_001), "10,000 elements"},
		"reopened attributes": {`<p><b title="` + long + `">` + strings.Repeat("<p>x", 200), "128 MiB"},
		"nested quotes":       {"<div hidden>" + strings.Repeat("<blockquote>", 9_000) + strings.Repeat("<p>x", 9_000), "128 MiB"},
		"long base":           {`<base href="/` + long + `/">` + strings.Repeat("<a href=a>x</a>", 200), "200,000,000 steps"},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := v1.Canonicalize([]byte(test.page), pageURL, v1.HTML)
			if !errors.Is(err, v1.ErrLimit) || !strings.Contains(err.Error(), test.want) {
				t.Errorf("got error %v, want a limit that names %q", err, test.want)
			}
		})
	}
}

// If each level of nesting read the whole content again, these would pass the limit on work.
func TestNestedContentIsReadOnce(t *testing.T) {
	content := strings.Repeat("x y ", 30_000)
	for name, page := range map[string]string{
		"headings":             strings.Repeat("<h1><div>", 2000) + content,
		"headings and a colon": "<title>Tides: a table</title>" + strings.Repeat("<h1><div>", 2000) + content,
		"foreign objects":      filler + "<svg>" + strings.Repeat("<object>", 2000) + content + "//youtube.com",
	} {
		if _, err := v1.Canonicalize([]byte(page), pageURL, v1.HTML); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestInputsAtTheLimitsAreHashed(t *testing.T) {
	for name, test := range map[string]struct {
		page   string
		format v1.Format
	}{
		"body":  {strings.Repeat("x", v1.MaxBody), v1.Markdown},
		"depth": {strings.Repeat("<span>", 10_000) + sentence + sentence, v1.HTML},
		"divs":  {strings.Repeat("<div>"+sentence, 10_000), v1.HTML},
	} {
		if result, err := v1.Canonicalize([]byte(test.page), pageURL, test.format); err != nil || result.Thin {
			t.Errorf("%s: got error %v and thin %t, want a hash", name, err, result.Thin)
		}
	}
}
