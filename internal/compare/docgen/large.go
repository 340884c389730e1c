package docgen

import (
	"fmt"
	"regexp"
	"strings"
)

// isLarge picks two of the web pages in every hundred documents.
func isLarge(index uint64) bool { return index%50 == 0 }

var bodyTag = regexp.MustCompile(`(?i)<body[^>]*>`)

// enlarged puts 8 KB to 2 MB of one thing at the start of a page's body, so that the page's own content lies beyond it.
func (w *writer) enlarged(page []byte) []byte {
	size := w.Between(8<<10, 16<<10) << w.IntN(8)
	run := func(unit string) string { return strings.Repeat(unit, size/len(unit)) }
	// An element costs the stack far more than its bytes do.
	numbered := func(format string) string {
		var out strings.Builder
		for i := range size / 512 {
			fmt.Fprintf(&out, format, i, w.prose(w.Between(26, 90), w.IntN(3)))
		}
		return out.String()
	}
	bulk := w.weighted(
		option{3, func() string { return within(run(`f("<p>", 1);`), w.One("script|script|style|template")) }},
		option{1, func() string { return "<!--" + run("old - ") + "-->" }},
		option{1, func() string { return "<div " + w.One("data-props|class|title") + `="` + run("ab ") + `"></div>` }},
		option{1, func() string { return `<img src="data:image/png;base64,` + run("AbC9") + `">` }},
		option{2, func() string { return within(run(w.prose(60, 1)+" "), w.One("p|pre|nav")) }},
		option{2, func() string { return within(numbered(`<div id=n%d><p>%s</p><hr></div>`), "div") }},
		option{2, func() string { return within(numbered(w.One(`<li><a href=/%d>%s</a>|<li>%d %s`)), w.One("ul|ol")) }},
		option{1, func() string { return within(numbered(`<tr><td>%d<td>%s`), "table") }},
	)
	end := bodyTag.FindIndex(page)[1]
	return []byte(string(page[:end]) + bulk + string(page[end:]))
}
