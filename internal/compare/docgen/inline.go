package docgen

import (
	"strings"

	"github.com/canoncheck/canoncheck/internal/compare/docgen/dice"
	"github.com/canoncheck/canoncheck/internal/compare/docgen/webpage"
)

var (
	phrasingTags = strings.Fields(`abbr audio b bdo button cite code data datalist dfn em i kbd label mark meter noscript
		object output progress q ruby samp small span strong sub sup time var a del ins`)
	// Inline in a browser, but not phrasing content to extraction.
	otherInlineTags = strings.Fields(`u s strike tt big nobr font font bdi acronym video canvas picture map slot rt x-tag`)
	voidTags        = strings.Fields(`br br wbr input embed area source track param keygen link meta command hr img basefont`)
)

func (w *writer) inlines() string { return w.edge() + w.nested(1, 3, w.inline) + w.edge() }

func (w *writer) inline() string {
	wrap := func(names []string) func() string {
		return func() string { return element(dice.Pick(w, names), w.attributes(12), w.shortInlines()) }
	}
	return w.weighted(
		option{40, w.text},
		option{10, wrap(list("em|i|strong|b"))},
		option{6, wrap(phrasingTags)},
		option{4, wrap(otherInlineTags)},
		option{10, w.anchor},
		option{6, w.code},
		option{5, w.image},
		option{5, w.breaks},
		option{3, func() string { return "<" + dice.Pick(w, voidTags) + w.One(">|>|/>") }},
		option{3, w.stripped},
		option{2, w.foreign},
		option{1, w.control},
	) + w.Maybe(40, " ")
}

// shortInlines is the content of an inline element, which is often blank.
func (w *writer) shortInlines() string {
	if w.Chance(12) {
		return w.edge()
	}
	return w.edge() + w.nested(1, w.Between(1, 2), w.inline) + w.edge()
}

func (w *writer) anchor() string {
	return element("a", w.Maybe(92, attribute("href", w.link()))+w.label("title", 20)+w.attributes(8), w.shortInlines())
}

func (w *writer) image() string {
	if w.Chance(50) {
		return webpage.Image(w.Dice)
	}
	return "<img" + attribute("src", w.link()) + w.label("alt", 50) + w.label("title", 15) + w.attributes(5) + ">"
}

// label is a title or alt attribute.
func (w *writer) label(name string, percent int) string {
	part := func() string {
		return strings.ReplaceAll(w.text(), `"`, "&quot;") + w.Maybe(25, w.One("\n|\n\n |\n\u00a0| \n|&quot;"))
	}
	return w.Maybe(percent, " "+name+`="`+w.some(0, 3, part)+`"`)
}

func (w *writer) code() string {
	if w.Chance(30) {
		return element("code", "", w.shortInlines())
	}
	return element("code", "", w.some(0, 4, func() string { return w.One("x|f(a_b)|*|`|`|``|```| | |\n|\u00a0|\u2028|&#13;|<br>|<b>y</b>") }))
}

func (w *writer) breaks() string {
	return w.some(1, 3, func() string { return "<br>" + w.edge() })
}

// stripped is what the strip removes. It splits the text around it in two.
func (w *writer) stripped() string {
	return w.One(`<!-- a, b -->|<!---->|<script>var a, b = "<p>"</script>|<style>p { color: red }</style>|` +
		`<template><p>unseen</p></template>|<script><!--<script></script>--></script>|<?php x ?>|<![CDATA[x]]>`)
}

func (w *writer) control() string {
	return w.One(`<input value=x>|<input type=hidden>|<button>Go</button>|<textarea>` + "\n" + `a <b></textarea>|` +
		`<select><option>one<option selected>two</select>|<select><optgroup label=x><option><b>one</b></option><hr></select>|` +
		`<select><button>x</button><div>y</div></select>|<label>Name <input></label>`)
}

// foreign is SVG or MathML, with elements that bear the names of HTML ones.
func (w *writer) foreign() string {
	child := func() string {
		name := w.One("text|g|a|a|title|desc|foreignObject|style|script|section|td|tr|font|object|iframe|form|aside|link|figure|" +
			"image|noscript|base|video|button|template|clipPath|mi|mtext|mglyph|annotation-xml|annotation-xml|textarea|html")
		reference := w.One("href|href|xlink:href|src")
		if name == "base" {
			reference = "href" // jsdom throws on a base with xlink:href
		}
		attributes := w.attributes(30) + w.Maybe(30, attribute(reference, w.link())) +
			w.Maybe(10, w.One(" encoding=text/html| viewbox=0| color=red| data-v=//youtube.com"))
		if w.Chance(12) {
			return "<" + name + attributes + w.One("/>| />| d=1 d=2/>") + w.word()
		}
		return element(name, attributes, w.weighted(
			option{5, w.shortInlines},
			option{1, func() string { return "<![CDATA[a &amp; <b>]]>" }},
			option{2, func() string { return element(w.One("p|div|li"), "", w.prose(30, 1)) }},
			option{1, func() string { return element(w.One("a|tr|mi|svg"), attribute("href", w.link()), w.word()) }},
		))
	}
	return element(w.One("svg|svg|math"), w.attributes(25), w.nested(1, 3, child))
}
