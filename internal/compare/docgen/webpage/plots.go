package webpage

import "strings"

// plot writes a page's body, so that the choice of its article is a close one.
type plot = maker

var (
	articlePlots = []share[plot]{
		{42, (*writer).withSiblings},
		{13, (*writer).withRival},
		{14, (*writer).inParts},
		{11, (*writer).underAncestor},
		{11, (*writer).brief},
		{5, (*writer).flat},
		{3, (*writer).listed},
		{3, (*writer).veiled},
	}
	landingPlots = []share[plot]{
		{50, (*writer).brief},
		{30, (*writer).sparse},
		{10, (*writer).tied},
		{10, (*writer).veiled},
		{10, (*writer).pictures},
	}
)

// frame returns an empty article, and the parent that will hold it among its siblings.
func (w *writer) frame() (parent, article *node) {
	outer, inner, _ := strings.Cut(w.One(w.layout.frames), " ")
	return el(outer), el(inner, w.perhaps(70, w.named(w.layout.classes)))
}

// isFree reports whether a frame's parent may hold any block.
func isFree(parent *node) bool { return !set("tr ol ul dl")[parent.tag] }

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
	article.add(w.article(w.Between(40, 105)))
	shell, siblings := el(article.tag), group{article}
	free := isFree(parent)
	if free && w.Chance(60) {
		shell = el(w.One("div|div|section|section|article|blockquote|address|form|ul|ol|dl|header"))
	}
	switch {
	case w.Chance(16):
		// The same class earns a bonus.
		name := w.One(neutralWords)
		article.attrs = []attr{class(name)}
		shell.add(class(w.either(name, name, name, name, name+" ", capital(name)).(string)))
		if free {
			// These tags are not turned into divs, which would be cleaned away for their links.
			for _, tag := range []string{"section", "article", w.One("ol|ul|header")} {
				siblings = append(siblings, el(tag, class(name)).holding(el("p", w.exact(12), " ", w.link(w.exact(40))), w.enumeration(8)))
			}
		}
	case w.Chance(25):
		if free {
			shell.tag = w.One("article|article|ol") // a div would be cleaned away for its class
		}
		shell.add(w.named("media|meta|promo|widget|contact|tags"))
	case w.Chance(15):
		shell.add(w.named("promo|widget", positiveWords))
	}
	siblings = append(siblings, w.twins(shell, w.Between(2, 3))...)
	if free {
		siblings = append(siblings, w.some(3, 6, w.siblingParagraph)...)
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
	return p.add(w.exact(w.Between(4, 30)), w.One(".|.|. |.\n|.\u00a0|.  |。|!|"),
		w.either("", w.exact(6), group{" ", w.link(w.Maybe(80, w.word()))}))
}

// withRival has text elsewhere on the page that scores almost the same as the article.
func (w *writer) withRival() any {
	parent, article := w.frame()
	parent.add(article.add(w.article(w.Between(20, 44))))
	outer, tag, _ := strings.Cut(w.One("div div|div div|div section|div blockquote|tr td|tr td|tr th|ul li|dl dd|dl dt"), " ")
	rival := el(tag, w.perhaps(50, w.named(positiveWords)), w.some(14, 24, w.block), w.scale(5))
	return w.site(w.shuffled(group{within("div div", w.placed(parent)), within("div div", w.placed(el(outer, rival)))}))
}

// inParts splits the article. Whether an ancestor of the best part is taken depends on one more part being close to it.
func (w *writer) inParts() any {
	names, chain := w.perhaps(60, w.named(w.layout.classes)), w.One("div div|div div|div div div|article div")
	part := func(content ...any) any { return within(chain, el("div", names, group(content)), el("h5", w.word())) }
	// Equal commas keep the parts' scores close, whatever their blocks add.
	even := func() any { return part(w.nextHeading(), w.some(8, 13, w.block), w.enumeration(30), w.enumeration(30)) }
	if w.Chance(60) {
		last := part(w.some(1, 3, w.block), w.scale(4))
		parts := group{w.perhaps(50, w.byline()), w.shuffled(append(w.some(3, 3, even), last))}
		if w.Chance(20) {
			return parts // the body is never taken as their ancestor
		}
		return w.site(w.wrapped(2, el("div", parts)))
	}
	// Six parts compete for five places, and three runners-up must share an ancestor.
	last := w.twins(el("div", names), 5)
	column := func(parts ...any) any { return el("div", el("h4", w.word()), el("article", parts...)) }
	return w.site(el("div", column(w.some(4, 4, even)), column(within(chain, last[0]), within(chain, last[1]))))
}

// underAncestor gives an ancestor of the article just enough text of its own to be taken in its place.
func (w *writer) underAncestor() any {
	inner := el("div", el("h4", w.label()), el("div", w.perhaps(50, w.named(w.layout.classes)), w.article(w.Between(36, 90))))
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
	return w.site(w.placed(parent.add(article, when(isFree(parent), w.some(0, 3, w.modestSibling), w.some(0, 2, w.siblingParagraph)))))
}

// modestSibling scores about 10, the least that joins a sibling to an article.
func (w *writer) modestSibling() any {
	return el("div", el("p", w.exact(25)), el("p", w.exact(25), w.some(0, 2, func() any { return ", " + w.word() })))
}

// tied has two candidates with the same score.
func (w *writer) tied() any {
	length, names := w.Between(250, 300), w.perhaps(50, w.named(w.layout.classes))
	candidate := func() any {
		return within("div div", el("h3", w.word()), el("div", names, el("p", w.measured(length)), el("p", w.measured(length))))
	}
	return w.site(w.some(2, 4, candidate))
}

// sparse has too little text for any attempt, so the longest one is taken.
func (w *writer) sparse() any {
	small := func() any {
		return w.either(w.card(), w.unlikelyBlock(), w.weightedBlock(), w.shortBox(), w.roleBlock(), w.spacer(), w.figure(), w.links(2, 3))
	}
	return w.site(w.wrapped(2, el("div", w.nextHeading(), el("p", w.measured(w.Between(80, 120))), w.some(3, 8, small))))
}

// listed is an article that is one long list.
func (w *writer) listed() any {
	list := el(w.One("ol|ol|ul"), w.perhaps(50, w.named(w.layout.classes)), w.some(8, 14, func() any { return el("li", w.lead(), w.some(1, 3, w.block)) }))
	return w.site(w.wrapped(1, el("div", w.nextHeading(), list, w.siblingParagraph())))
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
