package docgen

import (
	"slices"
	"strings"

	"github.com/canoncheck/canoncheck/internal/compare/docgen/dice"
	"github.com/canoncheck/canoncheck/internal/compare/markup"
	v1 "github.com/canoncheck/canoncheck/reference/v1"
	"github.com/canoncheck/canoncheck/vectors"
)

// largestVector keeps the few vectors about size from slowing a run down.
const largestVector = 8 << 10

// soupThemes are tags that the tree builder's rules make act on one another.
var soupThemes = [][]string{
	strings.Fields(`a a b b i em strong code nobr font u p p div blockquote li h2 button object marquee applet`),
	strings.Fields(`table table tr td td th tbody thead tfoot caption colgroup col b a p form input select template`),
	strings.Fields(`ul ol li li dl dd dt p div address h1 h2 h3 pre listing menu search menuitem dialog details main hr br`),
	strings.Fields(`svg svg math foreignObject desc title mi mtext annotation-xml mglyph p br b font a table td li em`),
	strings.Fields(`select select option optgroup hr input keygen button table td b p ruby rb rt rp rtc template`),
	strings.Fields(`a b i em strong u s code small big tt font p div li td table`),
	strings.Fields(`html body head frameset frame form form noscript image isindex meta base link x-turndown x-y p em br`),
}

var (
	rawTextTags = strings.Fields(`textarea title xmp iframe noembed noframes script style`)
	oddMarkup   = list(`</>|</ x>|< p>|<3|<|<!>|<!-->|<!--->|<!--x--!>|<!--<!-->|<?x>|<![CDATA[a&amp;<b>]]>|<!doctype html>|</br>|</p>|` +
		`<em/>|<EM>|</em x=">">|<a href=a/>|<a href='a'title=b>|<a href=a&copy=1&amp=2&lt;>|<a href = a href=b>|<a/href=a>|` +
		"<img src=a alt='\r\n\x00'>|<e\x00m>|<é>|<aÉ>|\x00|<pre>\n|<pre>&#10;|<b><b><b><b>|<input type=hidden>")
)

// soup is tags in no sensible order.
func (w *writer) soup() string {
	theme, other := dice.Pick(w, soupThemes), dice.Pick(w, soupThemes)
	name := func() string {
		if w.Chance(15) {
			return dice.Pick(w, other)
		}
		return dice.Pick(w, theme)
	}
	return w.some(5, 35, func() string {
		return w.weighted(
			option{45, func() string { return w.startTag(name()) }},
			option{22, func() string { return "</" + name() + ">" }},
			option{25, w.word},
			option{8, w.text},
			option{4, func() string { return dice.Pick(w, oddMarkup) }},
			option{1, func() string {
				return element(dice.Pick(w, rawTextTags), "", w.edge()+dice.Pick(w, oddMarkup)+w.text())
			}},
		)
	}) + w.Maybe(6, w.One("<plaintext>a<b>|<a href='x|<!-- x|<textarea>x|</|<em|&am|<svg><![CDATA[x|<script><!--<script>"))
}

// prologueToken is something that may come before the body, in or out of its place.
func (w *writer) prologueToken() string {
	return w.weighted(
		option{6, func() string {
			return w.One("<html>|<head>|</head>|</head>|</html>|</body>|</p>|</br>|<noscript>|</noscript>|</noscript>|<link>|<bgsound>|" +
				"<noframes>x</noframes>|<template><tr><td></template>|<template><col>x</template>|</template>|<!doctype html>|\n|&#13;|\x00")
		}},
		option{1, func() string { return within(w.title, "title") }},
		option{1, func() string { return w.startTag(w.One("html|body")) }},
		option{1, w.meta},
		option{1, w.base},
	)
}

// frameset may take the place of the body, depending on what comes before it.
func (w *writer) frameset() string {
	token := func() string {
		return w.One("<frame>|</frameset>|</frameset>|</html>|<html hidden>|<p>| x |\n")
	}
	return w.Maybe(50, w.One("<p>|<div> |<br>|<input type=hidden>|<input>|<svg></svg>|<img>|\x00|<b>")) +
		"<frameset>" + w.Maybe(50, "<frame> x ") + within(w.prose(90, 1), "noframes") + w.some(0, 4, token)
}

func (w *writer) startTag(name string) string {
	switch name {
	case "a":
		return "<a href=" + w.word() + ">"
	case "html", "body":
		return "<" + name + w.attributes(60) + ">"
	case "title", "template":
		return "<" + name + ">" + w.word() + w.Maybe(85, "</"+name+">")
	}
	return "<" + name + w.attributes(5) + w.Maybe(4, w.One("/| color=red| encoding=text/html")) + ">"
}

func tokens(body string) []string {
	var texts []string
	for _, token := range markup.Tokens([]byte(body)) {
		texts = append(texts, body[token.Start:token.End])
	}
	return texts
}

// damaged drops, repeats, moves or adds a few whole tokens. It cuts inside none,
// which could make a host, a style or a character that is unspecified.
func (w *writer) damaged(body string) string {
	parts := tokens(body)
	for range min(w.Between(1, 4), len(parts)) {
		at, other := w.IntN(len(parts)), w.IntN(len(parts))
		// Long text stays, or the page would often end up thin.
		switch edit := w.IntN(5); {
		case edit == 0 && len(parts[at]) < 40:
			parts[at] = ""
		case edit == 1:
			parts[at], parts[other] = parts[other], parts[at]
		case edit == 2:
			parts[at] += parts[other]
		case edit == 3:
			parts[at] += w.startTag(dice.Pick(w, dice.Pick(w, soupThemes)))
		default:
			parts[at] += w.text()
		}
	}
	return strings.Join(parts, "")
}

// mutatedVector is a vector that is damaged, or has a part of another vector or
// a generated block spliced into it.
func (w *writer) mutatedVector(corpus []vectors.Vector) Document {
	vector := dice.Pick(w, corpus)
	format := v1.Format(vector.Format)
	start, rest := "", string(vector.Input)
	if before, after, hidden := strings.Cut(rest, "<div hidden>"); hidden {
		start, rest = before+staysHidden, after
	}
	parts, donor := tokens(rest), tokens(string(dice.Pick(w, corpus).Input))
	from := w.IntN(len(donor))
	graft := w.weighted(
		option{3, func() string { return strings.Join(donor[from:w.Between(from, len(donor))], "") }},
		option{1, w.block},
		option{1, w.probe},
		option{1, w.text},
	)
	body := strings.Join(slices.Insert(parts, w.Between(len(parts)/3, len(parts)), graft), "")
	if w.Chance(50) {
		body = w.damaged(body)
	}
	return Document{[]byte(start + body), vector.URL, format}
}
