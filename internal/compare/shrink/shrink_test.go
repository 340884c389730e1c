package shrink

import (
	"bytes"
	"context"
	"hash/crc32"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"
)

func TestShrinksToWhatMatters(t *testing.T) {
	noise := strings.Repeat(`<section id="s"><p class=x>Some <b>words</b>, и слова.</p><br></section>`+"\n", 50)
	for _, c := range []struct {
		name, input, needs, want string
		shrink                   func(context.Context, []byte, func([]byte) bool) []byte
	}{
		{"subtree", "<main><div><ul><li>a<li>b</ul></div></main>", `<ul><li>`, "<ul><li></ul>", HTML},
		{"attribute", `<a id=a href="/x/y^z?q" title='t'>link</a>`, `<a[^>]* href="[^"]*\^[^"]*"`, `<a href="^"></a>`, HTML},
		{"tag name", `<article lang=en>text</article>`, `<\w+ lang`, `<div lang=></div>`, HTML},
		{"misnesting", "<b>1<i>2</b>3</i>", `<i>.*</b>.*</i>`, "<b><i></b></i>", HTML},
		{"broken byte", "<p>caf\xe9 au lait</p>", `\x{fffd}`, "\xe9", HTML},
		{"astral length", "<q>😀</q>", `<q>(😀|xx)`, "<q>xx</q>", HTML},
		{"text", "one\ntwo *three* four\nfive\n", `\*.*\*`, "**", Text},
	} {
		t.Run(c.name, func(t *testing.T) {
			needs, tries := regexp.MustCompile(c.needs), 0
			page := noise + c.input + noise
			got := c.shrink(t.Context(), []byte(page), func(b []byte) bool { tries++; return needs.Match(b) })
			if string(got) != c.want || tries > 150 {
				t.Errorf("got %q in %d tries, want %q in at most 150", got, tries, c.want)
			}
		})
	}
}

func TestReturnsTheBestSoFarWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	got := HTML(ctx, []byte("<p>a</p><p>b</p><p>c</p><p>d</p>"), func(b []byte) bool {
		if ctx.Err() != nil {
			t.Error("a try after the cancellation")
		}
		if bytes.Contains(b, []byte("a")) {
			cancel()
		}
		return ctx.Err() != nil
	})
	if want := "<p>a</p><p>b</p>"; string(got) != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

// Whatever the property, shrinking ends, gives an input that has it, and breaks no character.
func FuzzShrink(f *testing.F) {
	for _, seed := range []string{"", "<a b=\"c\" d='é'>é<b>😀</a></b>&amp;", "<p a=\"><br/></p x>", "<a ='>", "<É\x00 é>", "<a b= \"c\">"} {
		f.Add([]byte(seed), uint8(3))
	}
	f.Fuzz(func(t *testing.T, input []byte, odds uint8) {
		keeps := func(b []byte) bool {
			if utf8.Valid(input) && !utf8.Valid(b) {
				t.Fatalf("tried %q", b)
			}
			return bytes.Equal(b, input) || crc32.ChecksumIEEE(b)%(uint32(odds)+1) == 0
		}
		for _, got := range [][]byte{HTML(t.Context(), input, keeps), Text(t.Context(), input, keeps)} {
			if !keeps(got) {
				t.Fatalf("%q lacks the property", got)
			}
		}
	})
}
