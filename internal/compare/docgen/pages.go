package docgen

import (
	"strings"

	"github.com/canoncheck/canoncheck/internal/compare/docgen/dice"
)

// enoughText is the length of text that ends extraction's attempts.
const enoughText = 500

// staysHidden opens a hidden element that a stray end tag cannot close. A word
// that got out of it would be the whole article, and the page would be thin.
const staysHidden = "<div hidden><marquee>"

func (w *writer) page() string {
	w.title = w.newTitle()
	if w.Chance(1) {
		return w.doctype() + w.some(0, 2, w.prologueToken) + w.frameset()
	}
	body := w.weighted(
		option{40, w.article},
		option{22, w.contest},
		option{10, w.shortArticle},
		option{12, w.fallback},
		option{12, w.soupPage},
		option{4, w.nearlyThin},
	)
	if !w.hidden && w.Chance(15) {
		body = w.damaged(body)
	}
	if !w.hidden && w.Chance(15) {
		return w.doctype() + w.some(0, 8, w.prologueToken) + body
	}
	return w.doctype() + "<html" + w.attributes(3) + ">" + element("head", "", w.head()) + "<body" + w.attributes(4) + ">" + body +
		w.One("</body></html>|</body></html>\n|</body>\n</html>\n\n|") + w.Maybe(4, w.One("|<p>")+w.prose(90, 0))
}

func (w *writer) paragraph(length, commas int) string { return within(w.prose(length, commas), "p") }

func (w *writer) titleHeading() string { return element(w.One("h1|h1|h2"), "", w.likeTitle()) }

// article has enough prose to win at the first attempt, so that what is tested
// is the cleaning and conversion of the blocks around it.
func (w *writer) article() string {
	part := func() string { return w.weighted(option{1, w.block}, option{1, w.probe}) }
	content := w.Maybe(50, w.titleHeading()) + w.some(1, 3, part) + w.paragraph(enoughText, 12) + w.some(2, 5, part) + w.Maybe(4, w.base())
	names := w.One("article|article|article|main|div|div div|section||table tr td|blockquote|ul li|form|font")
	return w.Maybe(20, w.labelled()) + within(content, strings.Fields(names)...) + w.Maybe(30, w.sibling())
}

// shortArticle is near the length that ends the attempts. Each later attempt
// would keep something more, so the Markdown shows which one was taken.
func (w *writer) shortArticle() string {
	lengths := []int{w.Between(90, 300), w.Between(5, 60), w.Between(5, 60), w.Between(5, 60)}
	if w.Chance(70) {
		reaching := w.Between(1, len(lengths))
		lengths[0] = w.Near(enoughText)
		for _, length := range lengths[1:reaching] {
			lengths[0] -= length
		}
	}
	content := w.paragraph(lengths[0], 6) +
		element("p", w.One(" class=extra| role=menu| id=pager"), w.prose(lengths[1], 0)) +
		element("h2", " class=widget", w.prose(lengths[2], 0)) +
		element("form", "", w.prose(lengths[3], 0)+"<input>")
	extra := func() string {
		return w.weighted(option{2, w.preformatted}, option{2, w.byline}, option{2, w.titleHeading}, option{2, w.block}, option{1, w.soup})
	}
	return within(w.Maybe(25, extra())+content+w.Maybe(25, extra()), strings.Fields(w.One("article|article|div|"))...)
}

// fallback has no visible text, so that its body is converted untouched by extraction.
func (w *writer) fallback() string {
	w.hidden = true
	content := w.some(1, 4, w.block) + w.paragraph(90, 0) + w.some(1, 4, w.block)
	if w.Chance(25) {
		content = element(w.One("section|aside"), " hidden", w.inlines()+w.paragraph(90, 0)+w.inlines())
		return w.Maybe(30, " ") + content + w.One("<noscript>x</noscript>|<frameset>|<br>|\u00a0|<img src=a>|")
	}
	return w.Maybe(15, w.image()) + staysHidden + content
}

func (w *writer) soupPage() string {
	w.hidden = true
	return w.One(staysHidden+"|"+staysHidden+"|<body hidden>|<article>|") + w.paragraph(dice.Pick(w, []int{90, 90, enoughText}), 3) + w.some(1, 3, w.soup)
}

// nearlyThin starts with characters whose bytes, code points and UTF-16 units differ in number.
func (w *writer) nearlyThin() string {
	wide := strings.Repeat(w.One("ab|é|水車|😀"), w.Between(1, 12))
	return within(wide+w.prose(w.Near(79, 80)-units(wide), 0), w.One("p|p|div|h3"))
}
