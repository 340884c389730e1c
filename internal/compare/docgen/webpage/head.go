package webpage

import "strings"

const titleNames = "property=og:title|property=og:title|property=og:title|name=twitter:title|name=twitter:title|property=twitter:title|name=title|name=og:title|" +
	"name=DC.title|name=dc:title|property=dc:title|name=dcterm.title|name=dcterms.title|name=parsely-title|name=weibo:article:title|" +
	"name=weibo:webpage:title|property=OG:Title|property=twitter:title og:title|property=og : title|name= title |itemprop=title|name=subtitle|name=title-id|" +
	"name=dc-title|property=parsely:title|property=article:title|property=x:og:title:y|property=og:site_name og:title"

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
	return w.metaNamed(titleNames, w.edge()+title)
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
		w.perhaps(97, el("title", w.title())),
		w.perhaps(40, meta("name", "viewport", "width=device-width")),
		w.perhaps(30, w.metaNamed("name=description|property=og:description|property=og:site_name", w.label())),
		w.perhaps(35, w.metaAuthor()),
		w.perhaps(40, el("link", attr{"rel", "stylesheet"}, attr{"href", "/site.css"})),
		w.perhaps(30, el("style", source("p>a{color:#036}"))),
		w.perhaps(35, w.script()),
		w.perhaps(15, source(`<!--[if lt IE 9]><script src="/old.js"></script><![endif]-->`)),
		w.perhaps(10, el("base", w.either(attr{"href", w.One("/|/en/|../|sub/|https://example.net/a/b.html|//example.com/x/")}, attr{"href", "https://example.com/"}, attr{"target", "_top"}))),
	}
	if w.Chance(33) {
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
