package weburl

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/nlnwa/whatwg-url/url"

	"github.com/canoncheck/canoncheck/reference/v1/internal/idna"
)

const page = "https://example.org/docs/page.html?q#f"

func mustBase(t testing.TB, documentURL string) Base {
	t.Helper()
	base, err := NewBase(documentURL)
	if err != nil {
		t.Fatal(err)
	}
	return base
}

func TestNewBaseNamesTheInvalidURL(t *testing.T) {
	for _, invalid := range []string{"", "example.org/page", "/page", "https://", "https://a b/", "https://example.org:65536/"} {
		_, err := NewBase(invalid)
		if err == nil || !strings.Contains(err.Error(), fmt.Sprintf("%q", invalid)) {
			t.Errorf("NewBase(%q) gives error %v, want one that quotes the URL", invalid, err)
		}
	}
}

// The vectors pin what is specified. These are the cases that they must leave
// open, on which the reference follows Bun.
func TestResolveWhereRuntimesDisagree(t *testing.T) {
	for ref, want := range map[string]string{
		"xmpp://ada@host?message":   "xmpp://ada@host/?message",
		"xmpp://ada@host:1#f":       "xmpp://ada@host:1/#f",
		`app:/a/b/..\c`:             "app:/a/c",
		"file://host/C|/":           "file://host/C|/",
		"file:///./C|/..":           "file:///C|/",
		"file://C|?q":               "file:///C:/?q",
		"http://1.א":                "http://1.א",
		"http://[1:2::3:4:1.2.3.4]": "http://[1:2::3:4:1.2.3.4]",
		"http://[1::02:]":           "http://[1::2]/",
		"http://[1::2:3:4:5:6:7:]":  "http://[1::2:3:4:5:6:7:]",
		"http://[1:2:3:4:5:6:7:]":   "http://[1:2:3:4:5:6:7:]",
	} {
		if got := mustBase(t, page).Resolve(ref); got != want {
			t.Errorf("Resolve(%q) = %q, want %q", ref, got, want)
		}
	}
	for ref, want := range map[string]string{"o": "file:///o", "../o": "file:///o", "/o": "file:///C:/o", "?q": "file:///C:?q"} {
		if got := mustBase(t, page).WithElement("file:C:").Resolve(ref); got != want {
			t.Errorf("Resolve(%q) against a bare drive = %q, want %q", ref, got, want)
		}
	}
	for _, ref := range []string{"a#b", "?a#b"} {
		if got := mustBase(t, "about:blank").Resolve(ref); got != ref {
			t.Errorf("Resolve(%q) against an opaque base = %q, want it unchanged", ref, got)
		}
	}
}

func TestReflect(t *testing.T) {
	for _, c := range []struct{ base, src, want string }{
		{page, "", "https://example.org/docs/page.html?q"},
		{page, "#g", "https://example.org/docs/page.html?q#g"},
		{page, " DATA:image/gif;base64,R0\nlG ", "data:image/gif;base64,R0lG"},
		{page, "http://[", "http://["},
		{page, "http://XN--A", "http://xn--a/"},
		{page, "file://host/C|/", "file://host/C:/"},
		{page, `app://ada@host/..\c`, `app://ada@host/..\c`},
		{page, "http://[1::2:]", "http://[1::2:]"},
		{"file:C:", "o", "file:///C:/o"},
		{"about:blank", "", ""},
	} {
		if got := mustBase(t, page).WithElement(c.base).Reflect(c.src); got != c.want {
			t.Errorf("Reflect(%q) with base %q = %q, want %q", c.src, c.base, got, c.want)
		}
	}
}

func TestIsURL(t *testing.T) {
	for s, want := range map[string]bool{
		"https://example.org/ada": true, "By: Ada": true, " a:": true,
		"Ada Lovelace": false, "//example.org/ada": false, "http://xn--a/": false, "": false,
	} {
		if got := IsURL(s); got != want {
			t.Errorf("IsURL(%q) = %v, want %v", s, got, want)
		}
	}
}

// The library is a second implementation of the splitting and merging done
// here. The pieces avoid what it gets wrong: carets, spaces, signs and IDNA.
func TestParseAgreesWithLibrary(t *testing.T) {
	bases := []string{page, "http://u:p@host:81/a/b/", "app://host/a/b?q", "app://host", "app:/a", "app:a?q", "file:///C:/a/b", "file://host/a"}
	starts := []string{"", "", "/", "//", "http:", "https:", "HTTPS://", "ws://", "app:", "app://", "file:", "file://"}
	pieces := strings.Fields(`/ / / \ . .. %2e %2E a B 1 80 443 0x : @ ? # ' " { < % %41 C: [::1] localhost`)
	random := rand.New(rand.NewPCG(1, 2))
	for range 20_000 {
		base, ref := bases[random.IntN(len(bases))], starts[random.IntN(len(starts))]
		for range random.IntN(8) {
			ref += pieces[random.IntN(len(pieces))]
		}
		want := ref
		if parsed, err := url.ParseRef(base, ref); err == nil {
			want = parsed.Href(false)
		}
		if got := mustBase(t, base).Reflect(ref); got != want {
			t.Fatalf("%q against %q gives %q, and the library %q", ref, base, got, want)
		}
	}
}

func FuzzResolve(f *testing.F) {
	f.Add(page, "../a/%2e/b c?d'#e`")
	f.Add("file:///C:/a", "/..//b")
	f.Add("app:a", "HTTP:\\\\u:p@B\u00fccher.example:080")
	f.Add("app://host", "//[::1.2.3.4]/.//")
	f.Fuzz(func(t *testing.T, documentURL, ref string) {
		base, err := NewBase(documentURL)
		if err != nil || !utf8.ValidString(ref) {
			t.Skip()
		}
		before := base.current.String()
		base.WithElement(ref).Resolve(ref)
		parsed := jsdom.parse(ref, base.current)
		if after := base.current.String(); after != before {
			t.Fatalf("resolving %q changed the base from %q to %q", ref, before, after)
		}
		if parsed == nil {
			return
		}
		absolute := parsed.String()
		if again := jsdom.parse(absolute, nil); !idna.IsASCII(absolute) || again == nil || again.String() != absolute {
			t.Fatalf("%q against %q gives %q, which parses to %v", ref, documentURL, absolute, again)
		}
	})
}

func BenchmarkResolve(b *testing.B) {
	base := mustBase(b, page)
	for b.Loop() {
		base.Resolve("https://www.example.com/2024/05/17/harbour-lights.html?from=rss")
		base.Resolve("/wiki/Tide_table#History")
	}
}

// Each shape should run at about the same MB/s at both sizes.
func BenchmarkResolveLong(b *testing.B) {
	base := mustBase(b, page)
	for _, shape := range []struct{ name, start, unit string }{
		{"segments", "/", "a/"},
		{"dots", "app:/", `a/..\`},
		{"file", "file:///", "a/"},
		{"credentials", "//", "@:"},
		{"domain", "//", "a"},
		{"labels", "//", "é."},
		{"label", "//", "é"},
		{"marks", "//a", "\u0301\u0323"},
		{"punycode", "//xn--", "a"},
		{"numbers", "//", "1."},
		{"opaque-host", "app://", "%é"},
		{"data", "data:,", "A"},
	} {
		for _, size := range []int{100_000, 1_000_000} {
			ref := shape.start + strings.Repeat(shape.unit, size/len(shape.unit)) + "1"
			b.Run(fmt.Sprint(shape.name, "/", size), func(b *testing.B) {
				b.SetBytes(int64(len(ref)))
				for b.Loop() {
					base.Resolve(ref)
				}
			})
		}
	}
}

func TestShortenedBaseGivesTheSameURL(t *testing.T) {
	for _, start := range []string{"https://example.org", "file:///C:", "app:", "app:/"} {
		base := mustBase(t, start+strings.Repeat("/a//bc", 10)).links
		for _, ref := range []string{"", "x", "..", "../..", "../../../x", `..\..\`, "/x", "?q", "#f", "//h", "%2e./."} {
			if got, want := bun.resolve(ref, base), bun.parse(ref, base).String(); got != want {
				t.Errorf("%q against %v gives %q, want %q", ref, base, got, want)
			}
		}
	}
}
