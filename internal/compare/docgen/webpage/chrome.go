package webpage

// The parts around an article. They are short, since few of their bytes decide anything.

func (w *writer) links(low, high int) *node {
	return el("ul", w.some(low, high, func() any { return el("li", w.link(w.label())) }))
}

func (w *writer) masthead() any {
	return el(w.One("header|div"), w.perhaps(70, w.named("header|masthead|top|banner")), w.perhaps(40, w.link(w.either(w.icon(), w.image()))),
		w.perhaps(25, w.nextHeading()), el("nav", w.perhaps(40, attr{"role", "navigation"}), w.links(2, 4)))
}

func (w *writer) breadcrumbs() any {
	return el("p", w.named("breadcrumbs|path"), w.link(w.label()), w.One(" » | / | > "), w.label())
}

func (w *writer) sidebar() any {
	return el(w.One("aside|div"), w.named("sidebar|widget|rail|related"), el("h3", w.label()), w.either(w.links(2, 3), w.lead(), w.form()))
}

func (w *writer) comments() any {
	return el(w.One("section|div"), w.named("comments|replies|disqus|responses|comment-content"), w.some(1, 2, func() any {
		return el("div", el("b", w.perhaps(50, class("author")), w.label()), el("p", w.sentence()))
	}))
}

func (w *writer) relatedLinks() any {
	return el("div", w.named("related|outbrain|more|pager"), el("h4", w.label()), w.links(2, 3))
}

func (w *writer) cookieBanner() any {
	return el("div", w.either(w.named("gdpr|popup|cookie"), group{attr{"role", "dialog"}, attr{"aria-modal", "true"}}), el("p", w.sentence()), el("button", w.word()))
}

func (w *writer) footer() any {
	return el(w.One("footer|div"), w.perhaps(70, w.named("footer|contact|legal")), el("p", "© ", w.words(2, 5), " ", w.link(w.label())))
}

func (w *writer) tracker() any {
	return w.either(w.script(), el("noscript", el("img", attr{"src", w.spell("/hit?id=^")})), el("noscript", el("p", w.sentence())), source("<!-- end -->"))
}
