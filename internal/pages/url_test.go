package pages

import "testing"

// FuzzPlainURL checks the shortcut against the parser.
func FuzzPlainURL(f *testing.F) {
	for _, url := range []string{
		"https://example.org/Docs/a_b.html?c=d&e", "http://a--b..c/?", "https://example.org", "https://example.org/a/../b", "https://Example.org/",
		"http://0x7f.1/", "http://1.1./", "https://xn--a.org/", "https://example.org:443/", "https://example.org/a#b", "https:///a/",
	} {
		f.Add(url)
	}
	f.Fuzz(func(t *testing.T, url string) {
		want, wantHost := url, ""
		if parsed, err := ParseURL("", url); err == nil {
			want, wantHost = parsed.Href(true), parsed.Host()
		}
		if got, host := Requested(url), Host(url); got != want || host != wantHost {
			t.Errorf("%q gives %q at %q, and the parser %q at %q", url, got, host, want, wantHost)
		}
	})
}
