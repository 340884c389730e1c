package v1_test

import (
	"errors"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	v1 "github.com/canoncheck/canoncheck/reference/v1"
	"github.com/canoncheck/canoncheck/reference/v1/internal/extract"
	"github.com/canoncheck/canoncheck/reference/v1/internal/parse"
)

func FuzzCanonicalize(f *testing.F) {
	for _, shape := range shapes {
		f.Add([]byte(shape.page(3)))
	}
	for _, page := range []string{
		`<title>a b c / d: e</title><meta property=og:title content="&amp;#97;"><h1>a</h1><p class=byline rel=author>b`,
		`<base href=/x/><figure data-a=a.png></figure><img src="data:image/gif;base64,R" data-a="a.png 1x"><a href="javascript:">a</a>`,
		`<form class=widget><input><svg><object>//youtube.com</object></svg></form><div style="display:none">a<br><br><font>b`,
		`<table summary=x><tr rowspan=3><td colspan=9><ol start=0x10><li><pre><code>a</code></pre></td><plaintext>`,
		`<svg><tr><desc><table></table><td><p>A cell outside the body, long enough to score.`,
		`<p hidden><math><mtext><table><mglyph><xmp></math></p><!--a--><template><p>b</template><script>c</script></xmp>`,
		"<html class=menu><frameset><noframes>\xef\xbb\xbfe\xcc\x81\xe2\x82",
	} {
		f.Add([]byte(page))
	}
	f.Fuzz(func(t *testing.T, body []byte) {
		for _, format := range []v1.Format{v1.HTML, v1.Markdown} {
			result, err := v1.Canonicalize(body, pageURL, format)
			if errors.Is(err, v1.ErrLimit) || errors.Is(err, parse.ErrNoRoot) || errors.Is(err, extract.ErrOutsideBody) {
				continue
			}
			if err != nil {
				t.Fatalf("%s: %v", format, err)
			}
			if !utf8.ValidString(result.Markdown) {
				t.Errorf("%s: the Markdown is not UTF-8: %q", format, result.Markdown)
			}
			again, err := v1.Canonicalize([]byte(result.Markdown), pageURL, v1.Markdown)
			if err != nil || again.Markdown != result.Markdown || again.ContentHash != result.ContentHash {
				t.Errorf("%s: %q is not canonical: it gives %q and error %v", format, result.Markdown, again.Markdown, err)
			}
			stages, err := v1.Trace(body, pageURL, format)
			if diff := cmp.Diff(result, stages.Result); err != nil || diff != "" {
				t.Errorf("%s: tracing gives error %v and another result:\n%s", format, err, diff)
			}
		}
	})
}
