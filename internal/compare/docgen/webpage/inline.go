package webpage

// Turndown escapes these only at the start of a text node. Some are near misses.
const (
	starts = "- |-|+ |+|= |== |# |## |###### |####### |#|> |>|~~~|~~|1. |12. |2019. |3.|4) |* |٣. |. |1.5 "
	marks  = "*|2*3*4|snake_case_name|_|[1]|[a][b]|`tick`|C:\\dir\\file|a - b|1 + 1|x = y|no. # 4|a > b|~~~|v 2. |<b>|!|&amp;"
)

// The first are phrasing content to Readability, and the last six are not.
const spanTags = "abbr|bdo|cite|data|dfn|kbd|label|mark|output|q|samp|small|span|span|sub|sup|time|var|del|ins|font|u|s|tt|bdi|big|strike"

var inlines = []share[maker]{
	{20, (*writer).anchor},
	{20, (*writer).emphasis},
	{8, (*writer).codeSpan},
	{14, func(w *writer) any { return el(w.One(spanTags), w.padded(w.words(1, 2))) }},
	{7, func(w *writer) any { return w.One(marks) }},
	{6, func(w *writer) any { return el(w.One("span|b|em"), w.One(starts)+w.word()) }},
	{4, func(w *writer) any { return group{el("br"), w.edge(), w.Maybe(40, w.One(starts))} }},
	{4, (*writer).image},
	{3, (*writer).icon},
	{5, (*writer).blankInline},
	{4, (*writer).control},
	{2, (*writer).footnote},
	{2, (*writer).notation},
	{4, (*writer).invisible},
	{2, func(w *writer) any { return w.language.quotes[0] + w.words(1, 3) + w.language.quotes[1] }},
	{4, func(w *writer) any { return group{w.emphasis(), w.edge(), w.either(w.emphasis(), w.anchor())} }},
}

// rich is running text with up to most inline elements.
func (w *writer) rich(most int) group {
	parts := group{w.edge(), w.Maybe(10, w.One(starts)), w.sentence()}
	for range w.Between(0, most) {
		parts = append(parts, w.gap(), choose(w, inlines)(w), w.afterInline(), w.words(1, 4), w.Maybe(25, w.comma()+w.word()))
	}
	return append(parts, w.Maybe(50, w.stop()), w.edge())
}

// gap is what stands between text and an inline element.
func (w *writer) gap() string {
	if w.Chance(70) {
		return w.language.space
	}
	return w.One("| | |\u00a0|\u00a0 | \u00a0|\n|  ")
}

func (w *writer) afterInline() string {
	if w.Chance(25) {
		return w.either(w.comma(), w.stop()+w.language.space, w.One(": |-|) | - ")).(string)
	}
	return w.gap()
}

func (w *writer) padded(content any) group { return group{w.edge(), content, w.edge()} }

func (w *writer) emphasis() any {
	content := w.either(w.words(1, 3), w.words(1, 3), w.words(1, 2), group{w.word(), el("br")},
		el(w.One("em|b|span|code"), w.padded(w.word())), w.link(w.padded(w.word())))
	return el(w.One("em|i|strong|b"), w.padded(content))
}

func (w *writer) tooltip() attr {
	return attr{"title", w.edge() + w.words(1, 2) + w.Maybe(50, w.One(` "a" "b"|`+"\n   "+`c|`+"\n\n d\ne|\n\u00a0f| [g]_*| (h)|  i"))}
}

func (w *writer) anchor() any {
	content := w.either(w.words(1, 3), w.words(1, 3), w.words(1, 3), w.One(starts)+w.word(), el(w.One("b|code|span"), w.word()),
		group{w.word(), " ", el("em", w.word())}, w.image(), "")
	if w.Chance(6) {
		return el("a", attr{"name", w.slug()}, content)
	}
	return el("a", w.href(), w.perhaps(22, w.tooltip()), w.perhaps(8, attr{"target", "_blank"}), w.padded(content))
}

func (w *writer) codeSpan() any {
	text := w.spell(w.One("@()|@_@|--@|*@|[^]|`@`|@`s|`@|@`|a `` b ` c|<@>|@\n@| @ | @ @ | |@\\n|"))
	return el("code", w.either(text, text, el("span", class(w.One("token comment|pre|hljs-meta")), text), group{text, el("br"), w.slug()}))
}

func (w *writer) blankInline() any {
	if w.Chance(15) {
		return el("a", w.href(), w.edge())
	}
	blank := w.either("", " ", "\u00a0", " \u00a0 ", el("br"), el("a", attr{"id", w.slug()}), el("wbr"))
	return el(w.One("span|i|b|em|strong|code"), w.perhaps(40, class("icon")), blank)
}

// invisible is markup that a reader never sees.
func (w *writer) invisible() any {
	return w.either(source("<!-- "+w.slug()+" -->"), source("<!---->"), w.script(), meta("itemprop", "position", "1"),
		el("link", attr{"itemprop", "url"}, attr{"href", w.path()}), el("img", attr{"alt", w.word()}),
		el("map", attr{"name", w.slug()}, el("area", attr{"href", w.path()})))
}

func (w *writer) footnote() any {
	return el("sup", el("a", attr{"href", w.spell("#note-^")}, w.spell(w.One("[^]|^|*"))))
}

func (w *writer) notation() any {
	return w.either(
		el("ruby", w.word(), el("rp", "("), el("rt", w.word()), el("rp", ")")),
		el("math", el("mi", "x"), el("mo", w.One("=|-|+|*")), el("mn", "2")),
		group{w.slug(), w.edge(), el("wbr"), w.edge(), w.slug()},
	)
}

func (w *writer) control() any {
	return choose(w, []share[any]{
		{4, el("button", w.label())},
		{3, el("input", attr{"type", w.One("checkbox|text|hidden")})},
		{2, el("select", el("option", w.label()))},
		{2, verbatim(el("textarea", w.label()))},
		{1, el(w.One("meter|progress"), attr{"value", "1"}, w.spell("^"))},
	})
}

func (w *writer) icon() any {
	shape := w.either(el("path", attr{"d", "M0 0h8v8z"}), el("use", attr{"xlink:href", "#i"}), el("text", w.word()),
		el("g", class(w.One("share|menu|author")), el("text", w.word())), el("a", attr{"href", w.path()}, el("text", w.word())))
	return verbatim(el("svg", attr{"viewBox", "0 0 8 8"}, w.perhaps(30, class(w.One("icon|icon-share|social-icon"))),
		w.perhaps(25, w.either(attr{"aria-hidden", "true"}, attr{"style", "display:none"})),
		w.perhaps(15, attr{"id", w.One("share|menu|logo")}), w.perhaps(40, el(w.One("title|desc"), w.label())), shape))
}
