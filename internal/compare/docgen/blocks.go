package docgen

import (
	"strings"

	"github.com/canoncheck/canoncheck/internal/compare/docgen/dice"
	"github.com/canoncheck/canoncheck/internal/compare/docgen/webpage"
)

var (
	containerTags = strings.Fields(`div div div div div section section article main header footer aside nav address center
		fieldset form figure hgroup menu dir details summary dialog search legend dl dd dt li output noscript noframes span`)
	listStarts = list("0|1|2|8|9|98|99|-1|-2|007|+3| 4 |1.5|.5|1e2|1e21|1e-7|0x10|0b11|0o7|-0x1|3rd|1_0|1,0|Infinity|-Infinity|inf|" +
		"-0|9007199254740992|0.1|\u00a05|٣| |")
)

func (w *writer) blocks() string { return w.edge() + w.nested(1, 2, w.block) }

// flow is the content of an element that takes both text and blocks.
func (w *writer) flow() string {
	return w.weighted(
		option{5, w.inlines},
		option{3, w.blocks},
		option{2, func() string { return w.inlines() + w.blocks() + w.Maybe(50, w.inlines()) }},
		option{1, w.edge},
	)
}

func (w *writer) block() string {
	return w.weighted(
		option{20, func() string { return element("p", w.attributes(15), w.inlines()+w.inlines()) }},
		option{9, func() string { return element(dice.Pick(w, containerTags), w.attributes(30), w.flow()) }},
		option{6, func() string { return element("blockquote", "", w.flow()) }},
		option{8, w.itemList},
		option{7, w.preformatted},
		option{6, w.heading},
		option{3, w.contentTable},
		option{8, func() string { return webpage.Media(w.Dice) }},
		option{2, func() string {
			return w.One("<hr>|<br>|<p></p>|<p> </p>|<div><br><hr></div>|<h2>\u00a0</h2>|<section><br></section>")
		}},
		option{4, w.brokenLines},
		option{3, w.inlines},
	) + w.Maybe(40, "\n")
}

func (w *writer) heading() string {
	name := w.One("h1|h1|h2|h2|h2|h3|h4|h5|h6")
	if w.Chance(30) {
		return element(name, w.attributes(10), w.likeTitle())
	}
	return element(name, w.attributes(30), w.inlines())
}

func (w *writer) itemList() string {
	item := func() string {
		switch {
		case w.Chance(8):
			return w.weighted(option{1, w.text}, option{1, w.blocks}, option{1, w.stripped})
		case w.Chance(20):
			return element("li", "", w.word()+w.nested(1, 1, w.itemList)+w.Maybe(30, w.inline()))
		}
		return "<li" + w.Maybe(5, " value=5") + ">" + w.flow() + w.One("</li>|</li>|</li>\n|")
	}
	start := w.Maybe(50, attribute("start", dice.Pick(w, listStarts))) + w.Maybe(8, w.One(" reversed| type=a"))
	lead := w.Maybe(6, strings.Repeat("<li>x", w.Near(9)))
	return element(w.One("ul|ul|ol|ol|ol|menu"), start, lead+w.nested(1, 3, item))
}

func (w *writer) preformatted() string {
	lines := w.some(0, 5, func() string {
		return w.One("x = a_b * 2|  indented|\tgo()|```|````| ```|~~~|`|# c|- d|&lt;e&gt;|<b>f</b>|<br>|<span> </span>|") +
			w.One("\n|\n|\n|  \n|\n\n\n|\u2028|&#13;|")
	})
	if w.Chance(65) {
		language := attribute("class", w.One("language-go|x language-c++ y|language-|language- language-sh|lang-js|xlanguage-a\u00a0b|Language-Go|page"))
		lines = w.Maybe(15, w.One(" | \n|<span></span>|<!---->")) + element("code", w.Maybe(50, language), lines) + w.Maybe(20, w.One("\n|x|<code>y</code>"))
	}
	return element(w.One("pre|pre|pre|pre|pre|pre|pre|listing|xmp"), w.Maybe(10, " class=language-sh"), w.Maybe(35, w.One("\n|\n\n|\n\n\n|\n\n\n\n\n"))+lines)
}

// brokenLines is text that uses br where it means paragraphs.
func (w *writer) brokenLines() string {
	part := func() string { return w.weighted(option{4, w.inline}, option{4, w.breaks}, option{1, w.blocks}) }
	return element(w.One("div|div|p|p|span|font|blockquote"), "", w.nested(3, 6, part))
}

func (w *writer) contentTable() string {
	cell := func() string { return element(w.One("td|td|td|th"), "", w.flow()) }
	row := func() string { return w.Maybe(10, w.inline()) + element("tr", "", w.nested(1, 2, cell)) }
	if w.Chance(35) {
		return within(w.Maybe(15, w.text())+element("td", w.attributes(20), w.flow()), "table", "tr")
	}
	return element("table", "", w.Maybe(20, element("caption", "", w.inlines()))+w.One("||<thead>|<tfoot>")+w.some(1, 2, row))
}
