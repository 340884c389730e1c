package docgen

import (
	"strings"

	"github.com/canoncheck/canoncheck/internal/compare/docgen/dice"
)

var (
	hosts = list("example.org|example.org|www.example.com|EXAMPLE.Org|example.org.|a_b.example|bücher.example|BÜCHER.example|" +
		"faß.example|例え.example|xn--bcher-kva.example|ｅｘａｍｐｌｅ。org|ex%61mple.org|a\u00adb.example|-a-.example|a..example|" +
		"192.0.2.1|0xc0.0.2.1|0300.0.513|3221225985|192.0.2.1.|192.0.2.256|example.1|[2001:db8:0:0:0:0:0:1]|[2001:DB8::192.0.2.1]|" +
		"[2001:db8|[1:0:0:2:0:0:0:3]|[::1%25x]|0x|09.1|1.2.3.4.5|ΣΑς.example|a\u200db.example|xn--a.example|%ff.example|a b.example|a%b.example|xn--.example|")
	segments = list("a|b|docs|index.html|x.png|.|..|..|%2e|%2E%2e|...||a b|a%20b|%|%zz|%7e|%2F|é|e\u0301|水|😀|(1)|a)|<b>|[c]|{d}|" +
		"a^b|a`b|a'b|a\"b|a;b=c|a:b|@|~|*|_x_|a+b|a,b|a&b|a\\b|\u00a0|\u007f")
	schemes = list("https://|https://|http://|http://|//|//|HTTPS://|ftp://|ws://|wss://|https:|http:|https:/|http:/|" +
		"https:///|\\\\|/\\|https:\\\\")
	wholeLinks = append(list("#|#top|#a b|#é|#(x)|?|?q|.|..|/|//| | #top|mailto:a@example.org|mailto:a b@example.org?subject=c d|"+
		"tel:+1 555|urn:a:b|about:blank|data:text/plain,a b|data:,a ?b|blob:https://example.org/1|file:///a/../b|"+
		"file://localhost/a|file://HOST/a|file:///C:/a/../..|file://C:/a|file:a|file://u@host/|app://Host:0080/a/../^|app://é/|app://a b/|app://|app://u@/|x:/a/../b|"+
		"x:a #b|x:/.//a|:a|1a:b|http://|https:|javascript:void(0)|javascript:|javascript:a b|JavaScript:x()| javascript:x()"), "", "a|b")
)

// documentURL is always valid.
func (w *writer) documentURL() string {
	if w.Chance(60) {
		return "https://example.org/docs/page.html"
	}
	return w.One("https://example.org|http://example.org|https://EXAMPLE.org:443|http://example.org:8080|"+
		"https://user:pw@example.org|https://bücher.example|https://[2001:db8::1]") +
		w.One("|/|/a|/a/|/a/b/c.html|/a//b|/a/../b/|/a b/é|/a%2Fb/(c)|/A/Caf%C3%A9%20b/|/a/index.html|/a;b/c") + w.Maybe(30, w.One("?|?q=1|?a=/b c|?z=1&utm_source=a")) + w.Maybe(25, w.One("#|#top"))
}

// link is a URL as a page might give it, valid or not.
func (w *writer) link() string {
	if w.Chance(25) {
		return dice.Pick(w, wholeLinks)
	}
	segment := func() string { return dice.Pick(w, segments) }
	start := w.One("||/|/|./|../|../../../")
	if w.Chance(40) {
		start = dice.Pick(w, schemes) + w.Maybe(10, w.One("u@|u:p@|:@|u:@|a@b@|é:^ @")) + dice.Pick(w, hosts) +
			w.Maybe(20, w.One(":80|:443|:21|:|:0080|:8080|:65536|:x")) + w.One("/|/|/|/|\\|?|#")
	}
	link := start + w.some(0, 2, func() string { return segment() + "/" }) + segment() +
		w.Maybe(25, "?"+w.some(0, 2, segment)) + w.Maybe(20, "#"+w.some(0, 2, segment))
	if w.Chance(8) && !strings.Contains(link, "[") {
		link = strings.Replace(link, "/", w.One("\n/|/\t|\r/"), 1)
	}
	return w.Maybe(6, w.One(" |\n|\u0001|\u00a0")) + link + w.Maybe(6, w.One(" |\n|\u001f|\u3000"))
}

// base is never opaque, as "mailto:a" is: runtimes disagree on what resolves against that.
func (w *writer) base() string {
	href := w.One("https://cdn.example.com/x/y|/|/x/|x/|../|//example.com|?q|#top||http://[|app://host/x/y|" + w.url)
	return "<base" + w.Maybe(90, attribute("href", href)) + w.Maybe(15, " target=_top") + ">"
}
