package docgen

import (
	"strings"

	"github.com/canoncheck/canoncheck/internal/compare/docgen/dice"
	"github.com/canoncheck/canoncheck/internal/compare/docgen/webpage"
)

// probe is a block that sits on the edge of one rule of extraction, so that
// whether its text is in the Markdown shows how that rule went.
func (w *writer) probe() string {
	return w.weighted(
		option{8, w.labelled},
		option{3, w.styled},
		option{2, w.sheltered},
		option{2, w.byline},
		option{2, w.shareBox},
		option{10, w.cleaningCandidate},
		option{4, w.sizedTable},
		option{2, w.loneParagraph},
		option{2, w.phrasingRun},
		option{2, w.wrapper},
		option{1, w.interruptedParagraph},
	)
}

func (w *writer) labelled() string {
	name := w.One("p|p|div|div|div|section|h2|h3|a|span|form")
	return element(name, w.attributes(100), w.Maybe(50, w.word()+" ")+element("p", "", w.phrase(2, 3))+w.Maybe(60, "<p>"+w.word()+"</p>"))
}

func (w *writer) styled() string {
	return w.some(1, 3, func() string { return element(w.One("p|p|p|span|svg|math|x-tag"), w.style(), w.word()) })
}

// sheltered is an unlikely element at some distance below an ancestor that may protect it.
func (w *writer) sheltered() string {
	content := element(w.One("span|div|p"), w.classOrID(dice.Pick(w, unlikelyWords)), w.phrase(2, 3))
	content = within(content, strings.Fields(strings.Repeat("section ", w.Between(0, 4)))...)
	return within(w.word()+content, strings.Fields(w.One("table tr td|table tr th|table caption|code|code|pre"))...)
}

func (w *writer) byline() string {
	return w.some(1, 2, func() string {
		marker := w.One(` rel=author| rel="author me"| rel=Author| itemprop=author| itemprop="coauthors"| itemprop=Author`)
		if w.Chance(60) {
			marker = w.classOrID(w.affixed(dice.Pick(w, bylineWords)))
		}
		name := w.Maybe(30, element("span", w.One(" itemprop=name| itemprop=surname| itemprop=url"), w.One("| |Ann")))
		return element(w.One("p|div|span|a"), marker, w.edge()+w.prose(w.Near(0, 12, 12, 100, 100), 0)+name+w.edge())
	})
}

func (w *writer) shareBox() string {
	length := 20
	if w.Chance(30) {
		length = w.Near(500)
	}
	return element(w.One("p|section|span"), w.classOrID(w.affixed(w.One("share|sharedaddy"))), w.prose(length, 0)+w.Maybe(20, " "))
}

// linked is text of the given length, of which close to percent is in a link.
func (w *writer) linked(length, percent, commas int) string {
	inLink := length * percent / 100
	href := w.One(` href=/a| href=/a| href=/a| href="#"|| href="/a#b"| href=" #a"| href="#&#10;"`)
	// A link to a fragment counts three tenths.
	if w.Chance(30) && percent <= 30 {
		inLink, href = length*percent/30, ` href="#a"`
	}
	inLink = min(inLink+w.Between(-1, 1), length)
	return w.prose(length-inLink, commas) + element("a", href, w.prose(inLink, 0))
}

// cleaningCandidate is an element that conditional cleaning may or may not remove.
func (w *writer) cleaningCandidate() string {
	name := w.One("div|div|div|div|div|ul|form|fieldset|table|ol|section")
	content := w.cleaningContent()
	switch name {
	case "ul", "ol":
		content = within(content, "li")
	case "table":
		content = within(content, "tr", "td")
	}
	// Without a second block, a div turns into its paragraph before cleaning sees it.
	content += w.Maybe(80, w.One("<p></p>|<pre></pre>|<pre></pre>|<dl></dl>"))
	candidate := element(name, w.Maybe(30, w.classOrID(w.One("text|post|story|widget|text widget"))), content)
	return within(candidate, strings.Fields(w.Maybe(25, w.One("figure|figure section|figure section section section|figure nav nav nav nav|code|div")))...)
}

func (w *writer) cleaningContent() string {
	paragraphs := func(count int) string { return w.some(count, count, func() string { return within(w.word(), "p") }) }
	images := func(low, high int) string {
		return w.some(low, high, func() string { return "<img src=" + w.word() + ">" })
	}
	return w.weighted(
		option{5, func() string {
			return within(w.linked(dice.Pick(w, []int{60, 100}), dice.Pick(w, []int{20, 20, 25, 50}), 0), "p")
		}},
		option{3, func() string { return within(w.prose(100, w.Near(10))+"<input>", "p") }},
		option{3, func() string { return paragraphs(w.Between(0, 2)) + within(images(1, 5), w.One("dl|section|p")) }},
		option{2, func() string { return paragraphs(w.Near(3, 6)) + strings.Repeat("<input>", w.Between(1, 2)) }},
		option{3, func() string { return within(w.linked(w.Near(25), 10, 0)+images(0, 3), "p") }},
		option{3, func() string {
			return within(w.prose(w.Near(75, 74), 0), "p") + w.some(1, w.Between(1, 2), func() string { return webpage.Player(w.Dice) })
		}},
		option{2, func() string { return within(w.recased(w.noise()), w.One("p|p|span|li")) }},
		option{2, func() string { return w.shareOf(w.One("h2|h3|h6"), 20) }},
		option{2, func() string { return w.shareOf(w.One("ul|ol|dl"), 60) }},
		option{2, func() string { return within(w.phrase(2, 4), w.One("section|h3|address|span|blockquote|dl|pre|li")) }},
		option{3, func() string {
			item := func() string { return within(images(0, 1)+w.Maybe(70, images(1, 1))+w.Maybe(20, "<b>x</b>"), "li") }
			return within(w.some(1, 3, item)+w.Maybe(70, w.word()), "ul")
		}},
		option{1, func() string {
			return paragraphs(1) + within(strings.Repeat("<li>x", w.Near(101, 102)), w.One("menu|menu|ol"))
		}},
		option{1, w.sizedTable},
	)
}

// shareOf is linked text with close to nine tenths of its length in one element.
func (w *writer) shareOf(name string, length int) string {
	part := w.Near(length * 9 / 10)
	return within(w.linked(part, 30, 0), name) + within(w.prose(length-part, 0), "p")
}

func (w *writer) noise() string {
	return w.One("ad|ads|advertising|advertisement|pub|publicité|werb|werbung|广告|Реклама|реклама|Anuncio|anuncios|sponsored|"+
		"loading|loading|正在加载|Загрузка|chargement|cargando") + w.Maybe(30, w.One("…|...|..| ...|\n"))
}

// sizedTable is a table that cleaning removes unless it counts as a data table.
func (w *writer) sizedTable() string {
	size := dice.Pick(w, [][2]int{{1, 1}, {1, 5}, {10, 1}, {2, 2}, {2, 2}, {2, 2}, {2, 4}, {2, 5}, {3, 3}, {3, 4}, {5, 2}, {6, 2}, {9, 1}})
	span := func(name string) string {
		return w.Maybe(8, attribute(name, w.One("0|2|3|4|5|9|10|-1|-5| 3|+3|3x|x|2.9|1e1|0x5||99999999999999999999")))
	}
	cell := func() string { return "<td" + span("colspan") + span("rowspan") + ">" + w.word() }
	rows := w.some(size[0], size[0], func() string { return "<tr" + span("rowspan") + ">" + w.some(size[1], size[1], cell) })
	hint := w.Maybe(35, w.One("<caption>x</caption>|<caption></caption>|<caption> </caption>|<col>|<colgroup></colgroup>|"+
		"<thead></thead>|<tfoot></tfoot>|<tr><th>x|<tr><td><table><td>x</table>|<tr><td><table><th>x</table>"))
	attributes := w.Maybe(25, w.One(` role=presentation| role=Presentation| role=grid| datatable=0| datatable=1| datatable=00| summary=x| summary=""`))
	doomed := w.One("<input>|<input>|<div class=widget><p>x<p>y</div><input>|<embed><embed>")
	return element("table", attributes+w.Maybe(15, " class=widget"), hint+rows+doomed)
}

// loneParagraph is a div that may give way to its one paragraph, and lose its class with that.
func (w *writer) loneParagraph() string {
	content := w.linked(40, 25, 0)
	if w.Chance(60) {
		content = w.Maybe(20, w.One("x|x |\u00a0")) + element("p", w.attributes(15), content) + w.edge()
	}
	return element("div", w.Maybe(60, w.classOrID(dice.Pick(w, negativeWords))), content)
}

// wrapper may give way to its only child, and lose text that ends in whitespace.
func (w *writer) wrapper() string {
	stray := w.word() + w.One("| | |\u00a0|<!----> |<script></script>\n| <!---->")
	return element(w.One("section|section|div"), w.attributes(15), stray+within(w.word(), w.One("section|section|div|p"), "p"))
}

// interruptedParagraph is hidden as far as the tag that closes it, which for a table depends on the doctype.
func (w *writer) interruptedParagraph() string {
	name := "table"
	if w.Chance(60) {
		name = dice.Pick(w, containerTags)
	}
	return element("p", " hidden", within(w.word(), name)+w.word())
}

// phrasingRun shows whether an element is gathered into a paragraph with the text around it.
func (w *writer) phrasingRun() string {
	name := dice.Pick(w, dice.Pick(w, [][]string{phrasingTags, otherInlineTags}))
	inner := within(w.word(), strings.Fields(w.Maybe(25, w.One("u|b|div|p|section")))...)
	return element("div", "", w.word()+" "+element(name, "", inner)+" "+w.word()+w.edge()+w.Maybe(60, "<p>"+w.word()+"</p>"))
}
