package webpage

import "strings"

// blocks are what every article is made of. A layout adds its own favourites.
var blocks = []share[maker]{
	// Text and its conversion.
	{16, (*writer).paragraph},
	{5, (*writer).scoredLine},
	{4, (*writer).heading},
	{5, (*writer).list},
	{2, (*writer).quotation},
	{3, (*writer).codeBlock},
	{4, (*writer).brokenText},
	{5, (*writer).looseText},
	{4, (*writer).rareBlock},
	{4, (*writer).spacer},
	{2, (*writer).card},
	// Keywords.
	{10, (*writer).unlikelyBlock},
	{10, (*writer).weightedBlock},
	{2, (*writer).roleBlock},
	{3, (*writer).hiddenBlock},
	{1, (*writer).byline},
	{2, (*writer).shareBar},
	// Conditional cleaning.
	{9, (*writer).linkBox},
	{2, (*writer).commaBox},
	{3, (*writer).shortBox},
	{2, (*writer).listBox},
	{2, (*writer).headingBox},
	{2, (*writer).fillerBox},
	{2, (*writer).form},
	{4, (*writer).table},
	{1, (*writer).layoutTable},
	// Media.
	{3, (*writer).figure},
	{4, (*writer).lazyImage},
	{3, (*writer).noscriptImage},
	{3, (*writer).gallery},
	{3, (*writer).embed},
}

// block is any block, now and then in the wrappers that a publishing system adds.
func (w *writer) block() any {
	table := blocks
	if w.Chance(15) {
		table = w.layout.favourites
	}
	return within(w.Maybe(14, w.One("div|div|div|section|div div|section div|div section")), choose(w, table)(w))
}

// article is a run of about count blocks, with the headings that resemble the title among them.
func (w *writer) article(count int) group {
	parts := group{w.nextHeading(), w.perhaps(60, w.byline(), w.perhaps(40, w.byline())), w.lead()}
	for i := range count {
		parts = append(parts, w.block())
		if i%4 == 0 {
			parts = append(parts, w.nextHeading())
		}
		if i%12 == 0 {
			parts = append(parts, w.lead())
		}
	}
	return parts
}

// lead is plain prose, which earns the article its score.
func (w *writer) lead() any {
	return el("p", w.sentence(), w.some(1, 3, func() any { return w.language.space + w.sentence() }))
}

func (w *writer) paragraph() any { return el("p", w.rich(5)) }

// scoredLine has a length at which its score changes.
func (w *writer) scoredLine() any {
	return el(w.One("p|p|p|p|div|section|h2|h3|h4|h5|h6|pre"), w.measured(w.Near(25, 25, 25, 24, 100, 100, 200, 300)))
}

func (w *writer) heading() any {
	content := w.either(w.label(), w.One(starts)+w.label(), w.emphasis(), group{w.label(), el("br"), w.word()})
	return el(w.One("h1|h2|h2|h3|h3|h4|h5|h6"), w.padded(content), w.perhaps(25, el("a", attr{"href", "#" + w.slug()}, w.One("¶|#|"))))
}

func (w *writer) list() any { return w.nestedList(2) }

func (w *writer) nestedList(depth int) *node {
	list := el(w.One("ul|ol"))
	if list.tag == "ol" && w.Chance(50) {
		list.add(attr{"start", w.One("0|2|8|9|99|-1|| 3|03")})
	}
	return list.add(w.some(1, 2+depth/2, func() any {
		item := el("li", choose(w, []share[any]{
			{8, w.padded(w.label())}, {4, w.rich(1)}, {3, el("p", w.label())}, {1, group{el("p", w.label()), el("p", w.label())}},
			{1, w.edge()}, {1, group{w.label(), el("br"), w.Maybe(50, w.word())}}, {1, w.codeBlock()},
		}))
		if depth > 0 && w.Chance(22) {
			item.add(w.nestedList(depth-1), w.perhaps(35, w.either(w.word(), el("em", w.word()))))
		}
		return item
	}))
}

func (w *writer) quotation() any {
	return el("blockquote", w.either(w.rich(1), w.paragraph(), group{el("p", w.sentence()), el("blockquote", w.label())},
		group{w.label(), el("br"), w.edge(), el("p", w.label())}, w.nestedList(0), w.codeBlock()),
		w.perhaps(40, el(w.One("cite|footer|p"), "— ", w.label())))
}

func (w *writer) codeBlock() any {
	var lines []string
	for range w.Between(1, 4) {
		lines = append(lines, w.spell(w.One("@ = [^, ^]|  @_@(*p)|\tif a < ^ && b|# $|- @  |||```|````@|  ```|``|~~~|> @\\|    return ^;")))
	}
	text := w.Maybe(20, "\n") + strings.Join(lines, "\n") + w.One("|\n|\n|\n\n")
	code := el("code", w.perhaps(50, class(w.One("language-go|hljs language-c++ wide|lang-js"))), text,
		w.perhaps(30, el(w.One("span|span|b"), class(w.One("comment|token keyword|hljs-meta")), w.spell(" // @ "))))
	if w.Chance(12) {
		// Some highlighters put each line in a div, which code protects from cleaning.
		code.add(el("div", class(w.One("line|line meta")), el("div", w.link(w.slug()))))
	}
	return verbatim(el("pre", w.either(code, code, code, text, group{" ", code}, group{code, "\n"}, group{el("span"), code},
		group{text, el("b", w.padded(w.word())), el("br"), text})))
}

// brokenText is text that line breaks divide, as older sites write it.
func (w *writer) brokenText() any {
	box := el(w.One("div|div|p|section|blockquote"), w.perhaps(15, el("br")), w.sentence())
	for range w.Between(1, 3) {
		box.add(w.some(1, 3, func() any { return group{el("br"), w.edge()} }), w.either(w.rich(1), w.label(), "",
			el("font", attr{"size", "2"}, w.label(), w.perhaps(30, el("br"), el("br"), w.word())), el(w.One(spanTags), w.label())))
	}
	return box.add(when(box.tag != "p" && w.Chance(40), w.perhaps(60, el("br")), w.edge(), el(w.One("p|p|h3"), w.label())))
}

// looseText is text straight in a div, which becomes paragraphs at each element that is not phrasing.
func (w *writer) looseText() any {
	inline := func() any {
		span := el(w.One(spanTags), w.word())
		return group{w.gap(), w.either(span, span, span, span, w.control(), w.player(), el("audio", w.word())), w.gap(), w.word()}
	}
	return el("div", w.rich(2), w.some(1, 3, inline),
		w.perhaps(20, el("br")), w.perhaps(50, el(w.One("p|h4|ul|dl|pre|blockquote|ol|table")).holding(w.label()), w.Maybe(50, w.label())))
}

func (w *writer) rareBlock() any {
	pair := func(outer, first, second string) any { return el(outer, el(first, w.label()), el(second, w.label())) }
	return w.either(
		pair("dl", "dt", "dd"), pair("details", "summary", "p"), pair("hgroup", "h3", "p"), pair("fieldset", "legend", "p"),
		el("dl", el("dt", w.word()), el("dt", w.word()), el("dd", w.rich(1)), el("dd", w.word())),
		w.amidText(), w.amidText(), w.amidText(), w.amidText(), w.amidText(),
		el(w.One("section|blockquote|div"), w.label(), w.gap(), el("hr"), w.gap(), w.word()),
		el("div", attr{w.One("@click|:class|x-on:load|data-v-1a2b"), "open"}, w.label()),
	)
}

// amidText shows whether an element makes a block of its own.
func (w *writer) amidText() any {
	tag := w.One("address|article|aside|audio|canvas|center|figure|footer|header|main|menu|nav|section|video|div|site-note|h3|ul|dl")
	return el(w.One("section|blockquote|article"), w.label(), w.gap(), el(tag).holding(w.padded(w.Maybe(85, w.word()))), w.gap(), w.word())
}

// spacer holds no text.
func (w *writer) spacer() any {
	blank := w.either("", " ", "\u00a0", el("br"), group{el("br"), el("br")}, el("span", w.edge()), el("a", attr{"id", w.slug()}), w.link())
	return w.either(el("hr"), el("br"), el(w.One("p|p|div|section|header|h1|h2|h3|h4|h5|h6|blockquote"), blank),
		el(w.One("p|div|h2|h3"), blank), el(w.One("div|section|header"), el("hr"), w.edge(), w.perhaps(40, blank)),
		el("section", w.word(), el(w.One("div|section|header|p|h2|h3|h4"), blank), w.word()))
}

// card is a link around blocks.
func (w *writer) card() any {
	return el(w.One("section|article|div"), el("a", w.href(), w.perhaps(50, w.image()), el(w.One("h3|div|p"), w.label()), w.perhaps(50, el("p", w.label()))),
		w.Maybe(50, w.sentence()))
}
