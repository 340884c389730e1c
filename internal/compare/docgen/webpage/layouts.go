package webpage

// layout is a kind of site.
type layout struct {
	name       string
	frames     string // choices of a parent's tag and its children's, of which the article is one
	classes    string // choices for the article
	favourites []share[maker]
	before     []maker // each of these is on about half the pages
	after      []maker
	plots      []share[plot]
}

const plainFrames = "div div|div div|main article|main div|article div|article section|div section|section div"

var layouts = []share[layout]{
	{24, layout{
		"news", plainFrames, "article-body|story|text|copy|Article__Content",
		[]share[maker]{{3, (*writer).figure}, {3, (*writer).lazyImage}, {3, (*writer).noscriptImage}, {2, (*writer).fillerBox}, {2, (*writer).embed}, {1, (*writer).shareBar}},
		[]maker{(*writer).cookieBanner, (*writer).masthead}, []maker{(*writer).relatedLinks, (*writer).sidebar, (*writer).footer, (*writer).tracker}, articlePlots,
	}},
	{22, layout{
		"blog", plainFrames, "entry-content|post|hentry|blog|prose",
		[]share[maker]{{4, (*writer).paragraph}, {2, (*writer).quotation}, {2, (*writer).gallery}, {2, (*writer).spacer}, {1, (*writer).shareBar}},
		[]maker{(*writer).masthead}, []maker{(*writer).comments, (*writer).sidebar, (*writer).footer, (*writer).tracker}, articlePlots,
	}},
	{13, layout{
		"docs", plainFrames, "content|main|body|document|section",
		[]share[maker]{{4, (*writer).codeBlock}, {3, (*writer).list}, {2, (*writer).heading}, {1, (*writer).headingBox}},
		[]maker{(*writer).masthead, (*writer).sidebar, (*writer).breadcrumbs}, []maker{(*writer).footer}, articlePlots,
	}},
	{10, layout{
		"reference", plainFrames + "|dl dd|dl dd", "page|content|definition|entry",
		[]share[maker]{{10, (*writer).table}, {8, (*writer).rareBlock}, {6, (*writer).listBox}, {6, (*writer).paragraph}, {1, (*writer).longIndex}},
		[]maker{(*writer).masthead, (*writer).breadcrumbs}, []maker{(*writer).relatedLinks, (*writer).footer}, articlePlots,
	}},
	{7, layout{
		"forum", "ol li|ul li|div div|div blockquote|tr td", "post|message|topic",
		[]share[maker]{{3, (*writer).quotation}, {3, (*writer).brokenText}, {2, (*writer).looseText}, {1, (*writer).byline}},
		[]maker{(*writer).masthead, (*writer).breadcrumbs}, []maker{(*writer).form, (*writer).footer}, articlePlots,
	}},
	{6, layout{
		"shop", plainFrames, "product|description|main",
		[]share[maker]{{3, (*writer).gallery}, {2, (*writer).table}, {2, (*writer).form}, {2, (*writer).shortBox}},
		[]maker{(*writer).cookieBanner, (*writer).masthead}, []maker{(*writer).comments, (*writer).relatedLinks, (*writer).footer}, articlePlots,
	}},
	{9, layout{
		"legacy", "tr td|tr td|center div|div blockquote", "main|text|cell",
		[]share[maker]{{4, (*writer).brokenText}, {2, (*writer).layoutTable}, {2, (*writer).looseText}},
		[]maker{(*writer).breadcrumbs}, []maker{(*writer).footer}, articlePlots,
	}},
	{9, layout{
		"landing", plainFrames, "hero|intro|page",
		[]share[maker]{{3, (*writer).card}, {2, (*writer).linkBox}, {1, (*writer).listBox}},
		[]maker{(*writer).cookieBanner, (*writer).masthead}, []maker{(*writer).sidebar, (*writer).footer, (*writer).tracker}, landingPlots,
	}},
}

func (w *writer) body() *node {
	body := el("body", w.perhaps(40, class(w.One("home|page|single has-sidebar|with-header|no-js"))))
	return body.add(choose(w, w.layout.plots)(w))
}

// site puts the layout's other parts around its main content.
func (w *writer) site(content ...any) any {
	around := func(makers []maker) group {
		var parts group
		for _, part := range makers {
			if w.Chance(55) {
				parts = append(parts, part(w))
			}
		}
		return parts
	}
	parts := group{around(w.layout.before), group(content), around(w.layout.after)}
	if w.Chance(6) {
		// The first attempt loses the whole page, and the next reads it from its serialization.
		return el("div", class(w.One("with-sidebar|menu-closed|fixed-header")), parts)
	}
	return within(w.Maybe(40, "div"), parts)
}

// wrapped puts content in up to most plain elements.
func (w *writer) wrapped(most int, content any) any {
	for range w.Between(0, most) {
		content = el(w.One("div|div|div|section"), w.perhaps(50, w.named(w.either(neutralWords, neutralWords, positiveWords).(string))), content, w.perhaps(20, w.clearfix()))
	}
	return content
}
