package parse

import (
	"fmt"
	"strings"
	"testing"
)

// numbered repeats a format with the numbers below n.
func numbered(format string, n int) string {
	var out strings.Builder
	for i := range n {
		fmt.Fprintf(&out, format, i)
	}
	return out.String()
}

// BenchmarkShapes times, at two sizes, inputs on which a literal reading of the standard is quadratic.
func BenchmarkShapes(b *testing.B) {
	repeat := strings.Repeat
	for _, shape := range []struct {
		name   string
		source func(n int) string
	}{
		{"nested divs", func(n int) string { return repeat("<div>text", n) }},
		{"items in nested divs", func(n int) string { return repeat("<div>", n) + repeat("<li></li>", n) }},
		{"tables in nested divs", func(n int) string { return repeat("<div>", n) + repeat("<table></table>", n) }},
		{"unclosed inline tags", func(n int) string { return numbered("<b id=%d>text", n) }},
		{"stray end tags", func(n int) string { return repeat("<span>", n) + repeat("</q></i>", n) }},
		{"stray foreign end tags", func(n int) string { return "<svg>" + repeat("<g>", n) + repeat("</q>", n) }},
		{"misnested formatting", func(n int) string { return "<b>" + repeat("<div>", n) + repeat("</b>", n) }},
		{"reopened formatting", func(n int) string { return "<p><b><i><u>" + repeat("<p>text", n) }},
		{"many attributes", func(n int) string { return "<p" + numbered(" a%d", 10*n) + ">" + repeat("<p a>", 10*n) }},
		{"repeated body tags", func(n int) string { return numbered("<body a%d>", n) }},
		{"fostered text", func(n int) string { return "text<table>" + repeat("<tr>text", n) }},
		{"small appends", func(n int) string { return repeat("text</q>", n) }},
		{"table", func(n int) string { return "<table>" + repeat("<tr><td>a<td>b", n) }},
		{"list", func(n int) string { return "<ul>" + repeat("<li>text", n) }},
		{"scripts", func(n int) string { return repeat("<script><!-- a < b</script>", n) }},
	} {
		for _, n := range []int{990, 9900} {
			b.Run(fmt.Sprintf("%s/%d", shape.name, n), func(b *testing.B) {
				source := shape.source(n)
				for b.Loop() {
					mustParse(b, "jsdom", source)
				}
			})
		}
	}
}
