package webpage

import "strings"

// plot writes a page's body, so that the choice of its article is a close one.
type plot = maker

var (
	articlePlots = []share[plot]{
		{44, (*writer).withSiblings},
		{10, (*writer).withRival},
		{13, (*writer).inParts},
		{13, (*writer).underAncestor},
		{11, (*writer).brief},
		{6, (*writer).flat},
		{3, (*writer).veiled},
	}
	landingPlots = []share[plot]{
		{50, (*writer).brief},
		{30, (*writer).sparse},
		{10, (*writer).veiled},
		{10, (*writer).pictures},
	}
)

// frame returns an empty article, and the parent that will hold it among its siblings.
func (w *writer) frame() (parent, article *node) {
	outer, inner, _ := strings.Cut(w.One(w.layout.frames), " ")
	return el(outer), el(inner, w.perhaps(70, w.named(w.layout.classes)))
}

// placed puts a frame's parent in the page.
func (w *writer) placed(parent *node) any {
	if parent.tag == "tr" {
		return w.wrapped(1, within("table tbody", parent))
	}
	return w.wrapped(2, parent)
}

// withSiblings has two siblings that score just over and just under what joins them to the article.
func (w *writer) withSiblings() any {
	parent, article := w.frame()
	article.add(w.article(w.Between(40, 115)))
	shell := el(article.tag)
	free := !set("tr ol ul dl")[parent.tag]
	switch {
	case free && w.Chance(60):
		shell = el(w.One("div|div|section|article|blockquote|address|form|ul|ol|dl|header"), w.perhaps(25, w.named(neutralWords)))
	case w.Chance(30):
		// The same class earns a bonus.
		article.attrs = []attr{class(w.One(neutralWords))}
		shell.add(class(w.either(article.attrs[0].value, article.attrs[0].value, article.attrs[0].value+" ", capital(article.attrs[0].value)).(string)))
	case w.Chance(30):
		shell.add(w.named(negativeWords, "brand|column|content"))
	}
	siblings := append(w.twins(shell), article)
	if free {
		siblings = append(siblings, w.some(2, 5, w.siblingParagraph)...)
		siblings = append(siblings, w.perhaps(40, w.block()))
	}
	return w.site(w.placed(parent.add(w.shuffled(siblings))))
}

// siblingParagraph is on an edge of the rules for a paragraph beside the article.
func (w *writer) siblingParagraph() any {
	p := el(w.One("p|p|p|div"))
	switch {
	case w.Chance(25):
		length := 4 * w.Between(21, 30)
		return w.fill(p, p.add(w.linksOf(w.Near(length/4)), " "), length)
	case w.Chance(45):
		end := w.One("||.")
		return p.add(w.edge(), w.untidy(w.exact(w.Near(80)-len(end))), end, w.edge())
	}
	return p.add(w.exact(w.Between(4, 30)), w.One(".|.|. |.\n|.\u00a0|.  |。|!|"), w.either("", "", w.exact(6), w.exact(6), w.link(w.Maybe(70, w.word()))))
}

// withRival has text elsewhere on the page that scores almost the same as the article.
func (w *writer) withRival() any {
	parent, article := w.frame()
	parent.add(article.add(w.article(w.Between(20, 44))))
	rival := el(w.One("div|div|section|blockquote|article"), w.perhaps(50, w.named(positiveWords)), w.some(14, 24, w.block), w.scale(5))
	return w.site(w.shuffled(group{within("div div", w.placed(parent)), within("div div", rival)}))
}

// inParts splits the article, so that enough parts are close to the best for their ancestor to be taken.
func (w *writer) inParts() any {
	names, chain := w.perhaps(60, w.named(w.layout.classes)), w.One("div|div div|section div|div div div")
	part := func(content ...any) any { return within(chain, el("div", names, group(content))) }
	// Equal commas keep the parts' scores close, whatever their blocks add.
	even := func() any {
		return part(w.nextHeading(), w.some(8, 13, w.block), w.enumeration(15), w.enumeration(15))
	}
	parts := append(w.some(3, w.Between(3, 4), even), part(w.some(2, 5, w.block), w.scale(2)))
	return w.site(w.wrapped(2, el("div", w.perhaps(50, w.byline()), w.shuffled(parts), el("h4", w.label()))))
}

// underAncestor gives an ancestor of the article just enough text of its own to be taken in its place.
func (w *writer) underAncestor() any {
	inner := el("div", el("h4", w.label()), el("div", w.perhaps(50, w.named(w.layout.classes)), w.article(w.Between(28, 70))))
	middle := w.wrapped(2, inner)
	return w.site(w.wrapped(1, el(w.One("div|article|main"), el("h4", w.label()), middle, within(w.One("||div|section div"), w.scale(4)))))
}

// brief is an article of about the 500 units that spare it another attempt, with text that only later attempts keep.
func (w *writer) brief() any {
	parent, article := w.frame()
	later := w.some(1, 3, func() any {
		text := w.measured(w.Between(20, 160))
		return w.either(el("p", w.named(unlikelyWords), text), el("div", w.named("promo|widget|meta"), el("div", text)),
			el("div", el("div", w.link(text))), el("p", attr{"role", w.One(roles)}, text))
	})
	article.add(w.nextHeading(), w.perhaps(50, w.byline(), w.byline()), w.shuffled(append(append(later, w.some(1, 4, w.block)...), w.stretch())), w.nextHeading())
	return w.site(w.placed(parent.add(article)))
}

// sparse has too little text for any attempt, so the longest one is taken.
func (w *writer) sparse() any {
	small := func() any {
		return w.either(w.card(), w.unlikelyBlock(), w.weightedBlock(), w.shortBox(), w.roleBlock(), w.spacer(), w.figure(), w.links(2, 3))
	}
	return w.site(w.wrapped(2, el("div", w.nextHeading(), el("p", w.measured(w.Between(80, 120))), w.some(3, 8, small))))
}

// flat has its article straight in the body.
func (w *writer) flat() any {
	return group{w.perhaps(50, w.masthead()), w.article(w.Between(40, 100)), w.perhaps(50, w.footer())}
}

// veiled is hidden until a script shows it. It has no article, so its whole body is converted.
func (w *writer) veiled() any {
	return el("div", w.either(attr{"style", "display:none"}, attr{"style", "visibility: hidden"}, attr{"hidden", ""}),
		w.site(w.article(w.Between(30, 70)), w.codeBlock(), w.codeBlock()))
}

// pictures has images and no text.
func (w *writer) pictures() any {
	return el("div", w.some(4, 8, func() any { return within(w.One("p|figure|div"), w.either(w.image(), w.link(w.image()))) }))
}
