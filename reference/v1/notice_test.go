package v1_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	v1 "github.com/canoncheck/canoncheck/reference/v1"
)

var filler = "<p>" + strings.Repeat(sentence, 10) + "</p>"

func link(href string) string { return filler + `<p><a href="` + href + `">x</a>` }

func styled(style string) string { return filler + `<p style="` + style + `">x` }

// unspecifiedPages holds the pages of each kind. Those under "" come close to one, and are ordinary.
var unspecifiedPages = map[string][]string{
	"doctype-name":           {"<!doctype>" + filler, "<!doctype a:b:c>" + filler},
	"style-background":       {styled("background:url(a)repeat-x;color:red"), styled("background:rgb(0,0,0)url(a);top:0")},
	"noscript-image":         {filler + `<img @load="a.png"><noscript><img src="b"></noscript>`},
	"base-prefixed-href":     {`<base xlink:href=""><base href="/a/">` + filler},
	"candidate-outside-body": {"<svg><tr><desc><table></table><td>" + filler},
	"emptied-stack":          {filler + "<table><td><svg><select><desc><table></table><td><p>"},
	"frameset-article":       {"<frameset><frameset><noframes>x</noframes>"},
	"deep-nesting":           {strings.Repeat("<span>", 4000) + filler},
	"recent-nfc":             {filler + "\U000113C2\U000113C2", filler + "\U000105D2\u0307", filler + "a\u0301\u05C8\u0334"},
	"recent-host": {
		link("https://xn--k09h.example"), link("https://STRAẞE.example/"), link("//a%E2%81%A1b/"), link("ws:Ⴀ"),
		`<base href="//ẞ/">` + filler, filler + `<img src="//ẞ/a.png">`,
	},
	"recent-case":   {filler + "<svg><a\uA7CB>"},
	"style-math":    {styled("display:calc(1)")},
	"style-bracket": {styled("a:(b)];display:none")},
	"url-parser": {
		link("app://user@host?q"), link(`app:/a/..\b`), link("file://host/C|/"), link("file://C:?q"), link("http://[::1:]"),
		link("http://[1:2::3:4:1.2.3.4]"), link("http://1.א"), link("http://aא"), link("http://42949672950x"), link("http://" + strings.Repeat("é", 1001)),
		link("http://xn--xn--a--gua.pt"), `<base href="file:///C:">` + link("a"), `<base href="about:blank">` + link("a#b"),
		`<base href="app://h/">` + link("//\ta"),
	},
	"doctype-name, recent-host": {"<!doctype 1>" + link("//ẞ")},
	"": {
		"<!DOCTYPE html>" + filler, styled("background:url(a) repeat-x;color:red"), styled("color:red;background:url(a)repeat-x"),
		styled("display:block;width:calc(1px + 2%)"), `<base href="/a/"><base xlink:href="">` + filler,
		filler + `<img @load="go" src="a.png"><noscript><img src="b"></noscript>`, strings.Repeat("<span>", 3000) + filler,
		filler + "e\u0301 \U0001FAE9 \U000113C5", link("https://straße.example/\U0001FAE9"), link("ẞ/ẞ"), link("http://א.example"),
		link("mailto:a@b"), link("app://host/a?q"), link("http://[::1]/"), link("file:///a/b"),
	},
}

func TestUnspecified(t *testing.T) {
	for want, pages := range unspecifiedPages {
		for _, page := range pages {
			// Some kinds come with an error.
			if result, _ := v1.Canonicalize([]byte(page), pageURL, v1.HTML); result.Unspecified != want {
				t.Errorf("%+.100q is unspecified by %q, want %q", strings.ReplaceAll(page, filler, "…"), result.Unspecified, want)
			}
		}
	}
}

func TestTheSpecListsEveryKind(t *testing.T) {
	source, err := os.ReadFile("internal/notice/notice.go")
	if err != nil {
		t.Fatal(err)
	}
	spec, err := os.ReadFile("../../docs/spec/v1/unspecified.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, match := range regexp.MustCompile(`Kind = "(.+)"`).FindAllStringSubmatch(string(source), -1) {
		if kind := match[1]; unspecifiedPages[kind] == nil || !strings.Contains(string(spec), "`"+kind+"`") {
			t.Errorf("%s needs a page in this test, and a row in unspecified.md", kind)
		}
	}
}

// No vector may pin these, since they depend on the runtime. The results are those of the pinned stack.
func TestRecentUnicode(t *testing.T) {
	for page, want := range map[string]string{
		link("https://xn--k09h.example"): "[x](https://xn--k09h.example/)",
		link("https://STRAẞE.example/"):  "[x](https://xn--strae-oqa.example/)",
		filler + "\U000113C2\U000113C2":  "\U000113C5",
	} {
		if result, err := v1.Canonicalize([]byte(page), pageURL, v1.HTML); err != nil || !strings.HasSuffix(result.Markdown, want+"\n") {
			t.Errorf("got %+q and %v, want it to end in %+q", result.Markdown, err, want)
		}
	}
}
