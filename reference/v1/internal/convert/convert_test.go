package convert

import (
	"context"
	"errors"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/canoncheck/canoncheck/reference/v1/internal/limit"
)

// Vectors pin canonical Markdown. These pin what normalization would hide, as Turndown 7.2.4 gives it.
func TestMarkdownBeforeNormalization(t *testing.T) {
	for _, test := range []struct{ html, want string }{
		{"", ""},
		{"<p>a<br>b</p>", "a  \nb"},
		{"<pre>\n\n\t a\u00a0\n</pre>", " a"},
		{"<blockquote><p>a</p><p>b</p></blockquote>", "> a\n> \n> b"},
		{"<ul><li><p>a</p></li><li>b</li></ul>", "-   a\n    \n-   b"},
		{"<a href=u><div><p>a</p></div></a>", "[\n\na\n\n\n\n](u)"},
		{"<blockquote><pre>a&#13;\nb</pre></blockquote>", "> a\r> \n> b"},
	} {
		if got, err := Markdown(context.Background(), test.html); got != test.want || err != nil {
			t.Errorf("Markdown(%q) = %q, %v; want %q", test.html, got, err, test.want)
		}
	}
}

func TestDeepNestingIsWrittenOnce(t *testing.T) {
	const depth = 5000
	spaces := strings.Repeat("\u00a0", 50_000)
	for _, test := range []struct{ name, open, inner, want string }{
		{"quotes", "<blockquote>", "a" + spaces + "<br>b", strings.Repeat("> ", depth) + "a" + spaces + "  \n" + strings.Repeat("> ", depth) + "b"},
		{"flanks", "<span>", spaces + "a", spaces + "a"},
	} {
		// Going over the inner text at each level would pass the limit on output.
		if got, err := Markdown(context.Background(), strings.Repeat(test.open, depth)+test.inner); got != test.want || err != nil {
			t.Errorf("%s: got %d bytes and error %v, want %d bytes", test.name, len(got), err, len(test.want))
		}
	}
}

func TestOutputIsBounded(t *testing.T) {
	wideList := `<ol start="-1.2345678901234567e+300"><li>`
	for name, html := range map[string]string{
		"indented lines": strings.Repeat(wideList, 1000) + strings.Repeat("a<br>", 10_000),
		"code in code":   strings.Repeat("<code>", 200) + strings.Repeat("a", 1<<20),
		"joined flanks":  "<pre>" + strings.Repeat("<span>", 200) + strings.Repeat("\n", 1<<20) + "a",
		"dropped flanks": "<pre>" + strings.Repeat(" <span>", 200) + strings.Repeat(" ", 1<<20) + "a",
	} {
		if _, err := Markdown(context.Background(), html); !errors.Is(err, limit.ErrOutput) {
			t.Errorf("%s: got error %v, want %v", name, err, limit.ErrOutput)
		}
	}
}

func FuzzMarkdown(f *testing.F) {
	f.Add("a<b> <blockquote><ol start=0x9><li><p>b\u2028</p><li><code>`<br></code>\u00a0</ol></blockquote></b>")
	f.Add("<pre><code class=language-go>```</code></pre><a href='( )' title='\n '><img src=i alt=-></a>")
	f.Fuzz(func(t *testing.T, html string) {
		if !utf8.ValidString(html) {
			t.Skip("decoding gives only valid UTF-8")
		}
		if markdown, err := Markdown(context.Background(), html); err == nil && !utf8.ValidString(markdown) {
			t.Errorf("Markdown(%q) = %q, which splits a character", html, markdown)
		}
	})
}
