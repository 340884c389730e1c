package docgen

import "strings"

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
	name := w.one("p|p|div|div|div|section|h2|h3|a|span|form")
	return element(name, w.attributes(100), w.maybe(50, w.word()+" ")+element("p", "", w.phrase(2, 3))+w.maybe(60, "<p>"+w.word()+"</p>"))
}

func (w *writer) styled() string {
	return w.some(1, 3, func() string { return element(w.one("p|p|p|span|svg|math|x-tag"), w.style(), w.word()) })
}

// sheltered is an unlikely element at some distance below an ancestor that may protect it.
func (w *writer) sheltered() string {
	content := element(w.one("span|div|p"), w.classOrID(pick(w, unlikelyWords)), w.phrase(2, 3))
	content = within(content, strings.Fields(strings.Repeat("section ", w.between(0, 4)))...)
	return within(w.word()+content, strings.Fields(w.one("table tr td|table tr th|table caption|code|code|pre"))...)
}

func (w *writer) byline() string {
	return w.some(1, 2, func() string {
		marker := w.one(` rel=author| rel="author me"| rel=Author| itemprop=author| itemprop="coauthors"| itemprop=Author`)
		if w.chance(60) {
			marker = w.classOrID(w.affixed(pick(w, bylineWords)))
		}
		name := w.maybe(30, element("span", w.one(" itemprop=name| itemprop=surname| itemprop=url"), w.one("| |Ann")))
		return element(w.one("p|div|span|a"), marker, w.edge()+w.prose(w.near(0, 12, 12, 100, 100), 0)+name+w.edge())
	})
}

func (w *writer) shareBox() string {
	length := 20
	if w.chance(30) {
		length = w.near(500)
	}
	return element(w.one("p|section|span"), w.classOrID(w.affixed(w.one("share|sharedaddy"))), w.prose(length, 0)+w.maybe(20, " "))
}

// linked is text of the given length, of which close to percent is in a link.
func (w *writer) linked(length, percent, commas int) string {
	inLink := length * percent / 100
	href := w.one(` href=/a| href=/a| href=/a| href="#"|| href="/a#b"| href=" #a"| href="#&#10;"`)
	// A link to a fragment counts three tenths.
	if w.chance(30) && percent <= 30 {
		inLink, href = length*percent/30, ` href="#a"`
	}
	inLink = min(inLink+w.between(-1, 1), length)
	return w.prose(length-inLink, commas) + element("a", href, w.prose(inLink, 0))
}

// cleaningCandidate is an element that conditional cleaning may or may not remove.
func (w *writer) cleaningCandidate() string {
	name := w.one("div|div|div|div|div|ul|form|fieldset|table|ol|section")
	content := w.cleaningContent()
	switch name {
	case "ul", "ol":
		content = within(content, "li")
	case "table":
		content = within(content, "tr", "td")
	}
	// Without a second block, a div turns into its paragraph before cleaning sees it.
	content += w.maybe(80, w.one("<p></p>|<pre></pre>|<pre></pre>|<dl></dl>"))
	candidate := element(name, w.maybe(30, w.classOrID(w.one("text|post|story|widget|text widget"))), content)
	return within(candidate, strings.Fields(w.maybe(25, w.one("figure|figure section|figure section section section|figure nav nav nav nav|code|div")))...)
}

func (w *writer) cleaningContent() string {
	paragraphs := func(count int) string { return w.some(count, count, func() string { return within(w.word(), "p") }) }
	images := func(low, high int) string {
		return w.some(low, high, func() string { return "<img src=" + w.word() + ">" })
	}
	return w.weighted(
		option{5, func() string {
			return within(w.linked(pick(w, []int{60, 100}), pick(w, []int{20, 20, 25, 50}), 0), "p")
		}},
		option{3, func() string { return within(w.prose(100, w.near(10))+"<input>", "p") }},
		option{3, func() string { return paragraphs(w.between(0, 2)) + within(images(1, 5), w.one("dl|section|p")) }},
		option{2, func() string { return paragraphs(w.near(3, 6)) + strings.Repeat("<input>", w.between(1, 2)) }},
		option{3, func() string { return within(w.linked(w.near(25), 10, 0)+images(0, 3), "p") }},
		option{3, func() string { return within(w.prose(w.near(75, 74), 0), "p") + w.some(1, w.between(1, 2), w.embed) }},
		option{2, func() string { return within(w.recased(w.noise()), w.one("p|p|span|li")) }},
		option{2, func() string { return w.shareOf(w.one("h2|h3|h6"), 20) }},
		option{2, func() string { return w.shareOf(w.one("ul|ol|dl"), 60) }},
		option{2, func() string { return within(w.phrase(2, 4), w.one("section|h3|address|span|blockquote|dl|pre|li")) }},
		option{3, func() string {
			item := func() string { return within(images(0, 1)+w.maybe(70, images(1, 1))+w.maybe(20, "<b>x</b>"), "li") }
			return within(w.some(1, 3, item)+w.maybe(70, w.word()), "ul")
		}},
		option{1, func() string {
			return paragraphs(1) + within(strings.Repeat("<li>x", w.near(101, 102)), w.one("menu|menu|ol"))
		}},
		option{1, w.sizedTable},
	)
}

// shareOf is linked text with close to nine tenths of its length in one element.
func (w *writer) shareOf(name string, length int) string {
	part := w.near(length * 9 / 10)
	return within(w.linked(part, 30, 0), name) + within(w.prose(length-part, 0), "p")
}

func (w *writer) noise() string {
	return w.one("ad|ads|advertising|advertisement|pub|publicité|werb|werbung|广告|Реклама|реклама|Anuncio|anuncios|sponsored|"+
		"loading|loading|正在加载|Загрузка|chargement|cargando") + w.maybe(30, w.one("…|...|..| ...|\n"))
}

// sizedTable is a table that cleaning removes unless it counts as a data table.
func (w *writer) sizedTable() string {
	size := pick(w, [][2]int{{1, 1}, {1, 5}, {10, 1}, {2, 2}, {2, 2}, {2, 2}, {2, 4}, {2, 5}, {3, 3}, {3, 4}, {5, 2}, {6, 2}, {9, 1}})
	span := func(name string) string {
		return w.maybe(8, attribute(name, w.one("0|2|3|4|5|9|10|-1|-5| 3|+3|3x|x|2.9|1e1|0x5||99999999999999999999")))
	}
	cell := func() string { return "<td" + span("colspan") + span("rowspan") + ">" + w.word() }
	rows := w.some(size[0], size[0], func() string { return "<tr" + span("rowspan") + ">" + w.some(size[1], size[1], cell) })
	hint := w.maybe(35, w.one("<caption>x</caption>|<caption></caption>|<caption> </caption>|<col>|<colgroup></colgroup>|"+
		"<thead></thead>|<tfoot></tfoot>|<tr><th>x|<tr><td><table><td>x</table>|<tr><td><table><th>x</table>"))
	attributes := w.maybe(25, w.one(` role=presentation| role=Presentation| role=grid| datatable=0| datatable=1| datatable=00| summary=x| summary=""`))
	doomed := w.one("<input>|<input>|<div class=widget><p>x<p>y</div><input>|<embed><embed>")
	return element("table", attributes+w.maybe(15, " class=widget"), hint+rows+doomed)
}

// loneParagraph is a div that may give way to its one paragraph, and lose its class with that.
func (w *writer) loneParagraph() string {
	content := w.linked(40, 25, 0)
	if w.chance(60) {
		content = w.maybe(20, w.one("x|x |\u00a0")) + element("p", w.attributes(15), content) + w.edge()
	}
	return element("div", w.maybe(60, w.classOrID(pick(w, negativeWords))), content)
}

// wrapper may give way to its only child, and lose text that ends in whitespace.
func (w *writer) wrapper() string {
	stray := w.word() + w.one("| | |\u00a0|<!----> |<script></script>\n| <!---->")
	return element(w.one("section|section|div"), w.attributes(15), stray+within(w.word(), w.one("section|section|div|p"), "p"))
}

// interruptedParagraph is hidden as far as the tag that closes it, which for a table depends on the doctype.
func (w *writer) interruptedParagraph() string {
	name := "table"
	if w.chance(60) {
		name = pick(w, containerTags)
	}
	return element("p", " hidden", within(w.word(), name)+w.word())
}

// phrasingRun shows whether an element is gathered into a paragraph with the text around it.
func (w *writer) phrasingRun() string {
	name := pick(w, pick(w, [][]string{phrasingTags, otherInlineTags}))
	inner := within(w.word(), strings.Fields(w.maybe(25, w.one("u|b|div|p|section")))...)
	return element("div", "", w.word()+" "+element(name, "", inner)+" "+w.word()+w.edge()+w.maybe(60, "<p>"+w.word()+"</p>"))
}
