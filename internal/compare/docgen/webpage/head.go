package webpage

import "strings"

// A title shows in the Markdown only by removing the first heading that resembles it.
// So each part of the title, and each rival title, gets a heading of its own.

// titleWords are mostly ASCII, since only ASCII words count towards resemblance.
func (w *writer) titleWords(low, high int) string {
	words := make([]string, w.Between(low, high))
	for i := range words {
		words[i] = w.slug()
		switch {
		case w.Chance(10):
			words[i] = w.spell(w.One("^|@-@|@’s|@_^"))
		case w.language.code != "en" && w.Chance(35):
			words[i] = w.spell("$")
		}
	}
	return capital(strings.Join(words, " "))
}

func (w *writer) title() string {
	parts := []string{w.titleWords(2, 7), w.titleWords(1, 3)}
	if w.Chance(30) {
		parts[0], parts[1] = parts[1], parts[0]
	}
	if w.Chance(25) {
		parts = append(parts, w.titleWords(1, 5))
	}
	separator := choose(w, []share[string]{{20, " | "}, {20, " - "}, {22, ": "}, {18, w.One(` / | \ | > | » `)}, {10, w.One(" – | — | · |:|-|｜| :: ")}, {10, ""}})
	if separator == "" {
		w.headings = append(w.headings, w.titleWords(4, 6), parts[0])
		return w.either(parts[0], w.exact(w.Near(15, 14)), w.exact(w.Near(150, 151))).(string)
	}
	title := strings.Join(parts, separator)
	w.headings = append(w.headings, parts...)
	if w.Chance(35) {
		w.headings = append(w.headings, title)
	}
	return title
}

// nextHeading is a heading that resembles a title, some with about as many other words as may be.
func (w *writer) nextHeading() any {
	if len(w.headings) == 0 {
		return group{}
	}
	i := w.IntN(len(w.headings))
	text := w.headings[i]
	w.headings = append(w.headings[:i], w.headings[i+1:]...)
	switch {
	case w.Chance(25):
		text += " " + strings.Repeat("z", max(1, w.Near(len(text)/3)))
	case w.Chance(15):
		text = strings.ToUpper(text)
	}
	return el(w.One("h1|h1|h1|h2|h2|h2|h2|h3"), w.padded(text))
}

func meta(kind, name, content string) *node {
	return el("meta", attr{kind, name}, attr{"content", content})
}

// metaNamed takes a choice such as "property=og:title".
func (w *writer) metaNamed(choices, content string) *node {
	kind, name, _ := strings.Cut(w.One(choices), "=")
	return meta(kind, name, w.Maybe(94, content))
}

func (w *writer) metaTitle() any {
	title := w.titleWords(2, 5)
	w.headings = append(w.headings, title)
	if w.Chance(25) {
		// Escaped twice, as templates do. Read wrongly, a heading's word is missing or an entity's name is a word.
		entity := w.One("amp|quot|lt|gt|apos")
		title = strings.Replace(title, "e", w.One("&#101;|&#x65;"), 2) + " &" + entity + ";"
		w.headings = append(w.headings, entity)
	}
	return w.metaNamed("property=og:title|property=og:title|property=og:title|name=twitter:title|name=twitter:title|property=twitter:title|name=title|name=og:title|"+
		"name=DC.title|name=dc:title|property=dc:title|name=dcterm.title|name=dcterms.title|name=parsely-title|name=weibo:article:title|"+
		"name=weibo:webpage:title|property=OG:Title|property=twitter:title og:title|property=og : title|name= title |itemprop=title|name=subtitle|name=title-id", w.edge()+title)
}

func (w *writer) metaAuthor() any {
	if w.Chance(25) {
		return meta("property", "article:author", w.either(w.label(), "https://example.com/"+w.slug()).(string))
	}
	return w.metaNamed("name=author|name=author|name=author|name=Author|name=DC.creator|property=dc:creator|name=dcterm:creator|name=parsely-author|"+
		"name=twitter:creator|name=creator|property=author|name=citation_author|name=author-id", w.either(w.label(), w.label(), w.label(), w.label(), " ").(string))
}

func (w *writer) head() *node {
	tags := group{
		w.perhaps(96, el("title", w.padded(w.untidy(w.title())))),
		w.perhaps(40, meta("name", "viewport", "width=device-width")),
		w.perhaps(30, w.metaNamed("name=description|property=og:description|property=og:site_name", w.label())),
		w.perhaps(35, w.metaAuthor()),
		w.perhaps(40, el("link", attr{"rel", "stylesheet"}, attr{"href", "/site.css"})),
		w.perhaps(30, el("style", source("p>a{color:#036}"))),
		w.perhaps(35, w.script()),
		w.perhaps(15, source(`<!--[if lt IE 9]><script src="/old.js"></script><![endif]-->`)),
		w.perhaps(10, el("base", w.either(attr{"href", w.One("/|/en/|../|sub/|https://example.net/a/b.html|//example.com/x/")}, attr{"href", "https://example.com/"}, attr{"target", "_top"}))),
	}
	if w.Chance(45) {
		tags = append(tags, w.some(1, 3, w.metaTitle)...)
	}
	if w.Chance(15) {
		// The procedure strips scripts first, so this title and author must have no effect.
		title := w.titleWords(3, 4)
		w.headings = append(w.headings, title)
		tags = append(tags, el("script", attr{"type", "application/ld+json"},
			source(`{"@context":"https://schema.org","@type":"NewsArticle","headline":"`+title+`","author":{"name":"`+w.slug()+`"}}`)))
	}
	return el("head", el("meta", attr{"charset", "utf-8"}), w.shuffled(tags))
}

func (w *writer) script() any {
	return el("script", source(w.spell(w.One(`window.@=[^,^];|if(a<^&&b)show("<p>@</p>");|/* @, @, @ */`))))
}
