package docgen

import "strings"

// enoughText is the length of text that ends extraction's attempts.
const enoughText = 500

// staysHidden opens a hidden element that a stray end tag cannot close. A word
// that got out of it would be the whole article, and the page would be thin.
const staysHidden = "<div hidden><marquee>"

func (w *writer) page() string {
	w.title = w.newTitle()
	if w.chance(1) {
		return w.doctype() + w.some(0, 2, w.prologueToken) + w.frameset()
	}
	body := w.weighted(
		option{43, w.article},
		option{22, w.contest},
		option{10, w.shortArticle},
		option{12, w.fallback},
		option{12, w.soupPage},
		option{1, w.barelyThick},
	)
	if !w.hidden && w.chance(15) {
		body = w.damaged(body)
	}
	if !w.hidden && w.chance(15) {
		return w.doctype() + w.some(0, 8, w.prologueToken) + body
	}
	return w.doctype() + "<html" + w.attributes(3) + ">" + element("head", "", w.head()) + "<body" + w.attributes(4) + ">" + body +
		w.one("</body></html>|</body></html>\n|</body>\n</html>\n\n|") + w.maybe(4, w.one("|<p>")+w.prose(90, 0))
}

func (w *writer) paragraph(length, commas int) string { return within(w.prose(length, commas), "p") }

func (w *writer) titleHeading() string { return element(w.one("h1|h1|h2"), "", w.likeTitle()) }

// article has enough prose to win at the first attempt, so that what is tested
// is the cleaning and conversion of the blocks around it.
func (w *writer) article() string {
	part := func() string { return w.weighted(option{1, w.block}, option{1, w.probe}) }
	content := w.maybe(50, w.titleHeading()) + w.some(1, 3, part) + w.paragraph(enoughText, 12) + w.some(2, 5, part) + w.maybe(4, w.base())
	names := w.one("article|article|article|main|div|div div|section||table tr td|blockquote|ul li|form|font")
	return w.maybe(20, w.labelled()) + within(content, strings.Fields(names)...) + w.maybe(30, w.sibling())
}

// shortArticle is near the length that ends the attempts. Each later attempt
// would keep something more, so the Markdown shows which one was taken.
func (w *writer) shortArticle() string {
	lengths := []int{w.between(90, 300), w.between(5, 60), w.between(5, 60), w.between(5, 60)}
	if w.chance(70) {
		reaching := w.between(1, len(lengths))
		lengths[0] = w.near(enoughText)
		for _, length := range lengths[1:reaching] {
			lengths[0] -= length
		}
	}
	content := w.paragraph(lengths[0], 6) +
		element("p", w.one(" class=extra| role=menu| id=pager"), w.prose(lengths[1], 0)) +
		element("h2", " class=widget", w.prose(lengths[2], 0)) +
		element("form", "", w.prose(lengths[3], 0)+"<input>")
	extra := func() string {
		return w.weighted(option{2, w.preformatted}, option{2, w.byline}, option{2, w.titleHeading}, option{2, w.block}, option{1, w.soup})
	}
	return within(w.maybe(25, extra())+content+w.maybe(25, extra()), strings.Fields(w.one("article|article|div|"))...)
}

// fallback has no visible text, so that its body is converted untouched by extraction.
func (w *writer) fallback() string {
	w.hidden = true
	content := w.some(1, 4, w.block) + w.paragraph(90, 0) + w.some(1, 4, w.block)
	if w.chance(25) {
		content = element(w.one("section|aside"), " hidden", w.inlines()+w.paragraph(90, 0)+w.inlines())
		return w.maybe(30, " ") + content + w.one("<noscript>x</noscript>|<frameset>|<br>|\u00a0|<img src=a>|")
	}
	return w.maybe(15, w.image()) + staysHidden + content
}

func (w *writer) soupPage() string {
	w.hidden = true
	return w.one(staysHidden+"|"+staysHidden+"|<body hidden>|<article>|") + w.paragraph(pick(w, []int{90, 90, enoughText}), 3) + w.some(1, 3, w.soup)
}

func (w *writer) barelyThick() string {
	return within(w.one("ab|水車|😀")+w.prose(w.near(80)-2, 0), w.one("p|p|div|h3"))
}
