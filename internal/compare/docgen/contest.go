package docgen

import (
	"strings"

	"github.com/canoncheck/canoncheck/internal/compare/docgen/dice"
)

var candidateTags = strings.Fields(`div div div div div div section section article main blockquote pre address
	ol ul dl dd dt li form h3 span td th`)

// contest is a page of candidates with small scores, so that ties and exact
// ratios are common, and the Markdown shows which of them were chosen.
func (w *writer) contest() string {
	field := w.weighted(
		option{4, func() string { return w.some(2, 3, w.branch) }},
		option{3, w.rivals},
		option{3, w.family},
	)
	return within(field, strings.Fields(w.One("|div|main|main|div div|section div"))...) + w.Maybe(60, within(w.phrase(2, 3), "nav"))
}

// scored is a paragraph on the edge of a step in its score.
func (w *writer) scored() string {
	length, commas := w.Near(25, 90, 90, 100, 100, 200, 300, 400), w.Between(0, 4)
	name := w.One("p|p|p|p|p|p|p|p|pre|section|h2|h4|h6|h1|div|li|blockquote")
	if w.Chance(15) {
		return within(w.linked(length, dice.Pick(w, []int{10, 25, 50}), commas), name)
	}
	return within(w.edge()+w.prose(length, commas), name)
}

func (w *writer) candidate(attributes, content string) string {
	name := dice.Pick(w, candidateTags)
	if name == "td" || name == "th" {
		return within(element(name, attributes, content)+w.Maybe(50, "<td>"+w.word()), "table", "tr")
	}
	return element(name, attributes, content)
}

// apart puts content some levels down, with text beside it that shows how far up the choice went.
func (w *writer) apart(levels int, content string) string {
	for range levels {
		content = element(w.One("div|div|section|article"), "", content+w.Maybe(65, within(w.word(), "nav")))
	}
	return content
}

func (w *writer) branch() string {
	part := func() string { return w.weighted(option{6, w.scored}, option{3, w.branch}, option{1, w.sibling}) }
	return w.apart(dice.Pick(w, []int{0, 0, 0, 1, 2, 4}), w.candidate(w.attributes(20), w.nested(1, 3, part)))
}

// rivals are candidates that score close to three quarters of the best or more.
// Enough of them make their common ancestor the article.
func (w *writer) rivals() string {
	// A div with these commas in one short paragraph scores 16, and 12 with four fewer.
	const commas = 9
	rival := func(commas int) string {
		return w.apart(w.Between(1, 3), within(w.paragraph(90, commas)+"<hr>", "div"))
	}
	other := func() string { return rival(commas - dice.Pick(w, []int{0, 1, 3, 4, 4, 5})) }
	return w.some(0, 1, other) + w.apart(w.Between(0, 1), rival(commas)+w.some(2, 4, other)) + w.some(0, 1, other)
}

// family is a clear winner among siblings that may join it.
func (w *writer) family() string {
	class := w.Maybe(50, w.One(" class=x| class=x| class=X| class=post"))
	winner := w.candidate(class, w.paragraph(dice.Pick(w, []int{350, enoughText}), dice.Pick(w, []int{15, 20, 40, 45, 50}))+w.scored())
	return w.some(0, 2, w.sibling) + w.apart(dice.Pick(w, []int{0, 0, 0, 1}), winner) + w.some(1, 3, w.sibling)
}

func (w *writer) sibling() string {
	return w.weighted(
		option{2, func() string { return w.paragraph(w.Near(80), 0) }},
		option{2, func() string { return within(w.linked(w.Near(81, 100), dice.Pick(w, []int{0, 25, 25}), 0), "p") }},
		option{2, func() string {
			return within(w.word()+w.One(".|. x|.x|!|。|.\nx|.\n\nx|.\u00a0x|. |")+w.Maybe(20, w.One("<a>x</a>|<a></a>|<a href=#a>.</a>")), w.One("p|p|p|div|h3"))
		}},
		option{4, func() string { return w.candidate(w.Maybe(40, " class=x"), w.paragraph(90, w.Between(0, 9))+"<hr>") }},
	)
}
