package webpage

import "strings"

// The blocks of this file sit on the edges of conditional cleaning.

// linksOf returns links whose text counts as length units towards a link density.
func (w *writer) linksOf(length int) any {
	switch {
	case w.Chance(20):
		return el("a", attr{"href", w.One("#top|#a|#notes")}, w.measured(length*10/3))
	case length > 8 && w.Chance(30):
		return group{w.link(w.measured(4)), " ", w.link(w.measured(length - 4))}
	}
	return el("a", w.either(attr{"href", w.path()}, attr{"href", w.path()}, attr{"href", w.One("#|/#top|")}, group{}), w.measured(length))
}

// linkBox has a link density at the limit for its shape and class.
func (w *writer) linkBox() any {
	length, text := 20*w.Between(2, 6), el("p")
	links := func(percent int) group { return group{w.linksOf(w.Near(length * percent / 100)), " "} }
	var box *node
	switch {
	case w.Chance(20):
		box = el("div", w.perhaps(30, w.named(negativeWords)), text.add(links(25)))
	case w.Chance(25):
		box = el("div", w.named(positiveWords), el("p", links(50)), text)
	case w.Chance(30):
		box = el("div", w.named(positiveWords), el("p", links(30)), text)
	default:
		box = el(w.One("div|div|div|div|form|fieldset"), el(w.One("p|p|h4|div"), links(20)), text)
	}
	return w.fill(box, text, length)
}

// commaBox has too many links, and about the ten commas that excuse them.
func (w *writer) commaBox() any {
	var text strings.Builder
	for range w.Near(10, 9) {
		text.WriteString(w.exact(w.Between(2, 4)) + ", ")
	}
	return el("div", el("p", text.String(), w.word(), w.Maybe(60, w.comma()+w.word())), el("p", w.link(w.exact(24))))
}

// shortBox has a short link, and about 25 units of text.
func (w *writer) shortBox() any {
	text := el(w.One("p|p|div|h3"))
	box := el("div", w.perhaps(25, w.named(positiveWords)), el("p", w.either(w.link(w.exact(2)), w.link(w.exact(3)), w.link(w.exact(4)), w.exact(2))), text)
	if w.Chance(20) {
		text = el("li")
		box = el("ul", el("li", w.link(w.exact(3))), text)
	}
	if w.Chance(35) {
		text.add(w.some(1, 3, w.image))
	}
	return within(w.Maybe(12, "figure"), w.fill(box, text, w.Near(25, 25, 24, 14)))
}

// listBox is links in a list, which is about nine tenths of its text.
func (w *writer) listBox() any {
	list := el(w.One("ul|ul|ol"), w.some(2, 3, func() any { return el("li", w.link(w.measured(w.Between(10, 24)))) }))
	if w.Chance(20) {
		return list
	}
	title := el(w.One("h4|p"))
	return w.fill(el("div", w.perhaps(20, w.named(positiveWords)), title, list), title, w.Near(w.length(list)*10/9))
}

// headingBox is mostly a heading, which counts as text only if it holds a span.
func (w *writer) headingBox() any {
	text := w.measured(w.Between(8, 20))
	heading := el(w.One("h1|h2|h3|h4|h5|h6"), w.either(text, el("span", text)), w.perhaps(50, el("a", attr{"href", "#" + w.slug()}, "#")))
	return el("div", heading, el(w.One("div|p|p|pre|blockquote|dl|ol|ul|table")).holding(w.One("||1|12|123")))
}

func (w *writer) fillerBox() any {
	word := w.padded(w.One(w.language.fillers))
	return el("div", w.either(el("div", word), el("div", el("span", word)), group{el("p", word), el("div")}, group{el("p", word), w.image()}))
}

// form has about a third as many inputs as paragraphs, or an embed and about 75 units of text.
func (w *writer) form() any {
	box := el(w.One("form|form|fieldset"))
	if w.Chance(35) {
		text := el("p")
		return w.fill(box.add(within(w.Maybe(50, "p"), w.some(1, 2, w.player)), text), text, w.Near(75, 74))
	}
	inputs := w.Between(0, 2)
	box.add(w.some(max(1, 3*inputs-1), 3*inputs+1, func() any { return el("p", el("label", w.word())) }))
	return box.add(w.perhaps(30, w.clearfix()), w.some(inputs, inputs, func() any { return el("input", attr{"name", w.slug()}) }), w.perhaps(50, w.control()))
}

// clearfix is empty, and would count as a paragraph or a child if it stayed.
func (w *writer) clearfix() any { return el("div", class("clear"), w.either("", w.edge(), el("br"))) }

// longIndex has about the hundred list items that are too many outside a list.
func (w *writer) longIndex() any {
	count := w.Near(101)
	return verbatim(el("div", el("p", w.exact(60)), el("ol", w.some(count, count, func() any { return el("li", w.exact(2)) }))))
}
