package webpage

import "strings"

// These repeat the spec on purpose. Each list ends in a few near misses.
const (
	unlikelyWords = "top-ad-slot|ai2html|banner|breadcrumbs|combx|comment|community|cover-wrap|disqus|extra|footer|gdpr|header|legends|" +
		"menu|related|remark|replies|rss|shoutbox|sidebar|skyscraper|social|sponsor|supplemental|ad-break|agegate|pagination|pager|" +
		"popup|yom-remote|header|footer|comment|breadcrumb|legend|ad"
	rescuingWords = "brand|article|body|column|content|main|shadow"
	positiveWords = "article|body|content|entry|hentry|h-entry|main|page|pagination|post|text|blog|story"
	negativeWords = "top-ad-slot|hidden|hid|hide hid|is hid|is hid now|hid now|banner|combx|comment|com-box|contact|footer|gdpr|masthead|media|meta|" +
		"outbrain|promo|related|scroll|sharebar|shoutbox|sidebar|skyscraper|sponsor|shopping|tags|widget|hide|orchid|tag"
	bylineWords  = "byline|author|author|dateline|writtenby|p-author|written-by"
	shareWords   = "share|share|sharedaddy|sd_share_box|share_bar|btn_share|shares|sharebar|reshare"
	neutralWords = "box|row|wrap|inner|col|grid|block|note|card|clearfix"
	roles        = "menu|menubar|complementary|navigation|alert|alertdialog|dialog|note|region|Navigation|menu item| dialog"
)

// styled spells a keyword as a site's class names do.
func (w *writer) styled(word string) string {
	switch {
	case strings.Contains(word, "hid") && w.Chance(80), w.Chance(35):
		return word
	case w.Chance(22):
		return w.One("site|my|") + capital(word)
	case w.Chance(8):
		return strings.ToUpper(word)
	case w.Chance(50):
		return w.One(neutralWords) + w.One("-|_| ") + word
	}
	return word + w.One("-|__| ") + w.One(neutralWords)
}

// named gives a class or an id, or both, with one keyword from each list.
func (w *writer) named(lists ...string) group {
	var classes, ids []string
	for _, list := range lists {
		if name := w.styled(w.One(list)); w.Chance(70) || strings.Contains(name, " ") {
			classes = append(classes, name)
		} else {
			ids = append(ids, name)
		}
	}
	return group{when(classes != nil, class(strings.Join(classes, " "))), when(ids != nil, attr{"id", strings.Join(ids, "-")})}
}

// unlikelyBlock is of a kind that no later rule would remove.
func (w *writer) unlikelyBlock() any {
	names := w.named(unlikelyWords)
	if w.Chance(35) {
		names = w.named(unlikelyWords, rescuingWords)
	}
	if w.Chance(15) {
		return el("p", w.label(), " ", el(w.One("span|a"), names, w.word()))
	}
	return el(w.One("p|p|section|h3|blockquote"), names, w.label())
}

// weightedBlock is kept or removed by the weight of its class.
func (w *writer) weightedBlock() any {
	names := w.either(w.named(negativeWords), w.named(negativeWords, "brand|column|shadow"),
		w.named(negativeWords, "brand|column|shadow"), w.named(negativeWords, positiveWords), w.named(negativeWords, positiveWords))
	return w.either(
		el("div", names, el("p", w.label()), el("p", w.label())),
		el("div", names, el("div", w.label())),
		el(w.One("ul|ul|ul|ol"), names, el("li", w.label())),
		el(w.One("h2|h2|h2|h1|h3"), names, w.label()),
		el("div", names, w.label()),
	)
}

func (w *writer) roleBlock() any {
	if w.Chance(25) {
		return el("section", attr{"role", w.One("dialog|dialog|note")}, attr{"aria-modal", w.One("true|true|false")}, w.label())
	}
	return el(w.One("p|nav|section|div"), attr{"role", w.One(roles)}, w.label())
}

func (w *writer) hiddenBlock() any {
	style := attr{"style", w.One("display:none|display: none;|DISPLAY: NONE|color:red; display:none|display:none !important|display:block|" +
		"display:none;display:block|visibility:hidden|visibility: hidden;|visibility:visible|opacity:0|text-align: center;|overflow:hidden")}
	ariaHidden := attr{"aria-hidden", w.One("true|true|true|false|True|")}
	return el(w.One("p|div|span"), w.either(style, style, style, attr{"hidden", w.One("|hidden")}, ariaHidden,
		group{ariaHidden, class(w.One("math-fallback-image-inline|Fallback-Image|icon"))}), w.label())
}

// ofRawLength is text whose length before collapsing is given, with a line break and indentation in it.
func (w *writer) ofRawLength(length int) string {
	gap := w.Maybe(60, "\n"+strings.Repeat(" ", w.Between(2, 16)))
	return w.exact(12) + gap + w.exact(length-12-len(gap))
}

// byline is removed if it is the page's first, unless it is too long or a meta tag names the author.
func (w *writer) byline() any {
	mark := w.either(w.named(bylineWords), w.named(bylineWords), w.named(bylineWords),
		attr{"rel", w.One("author|author|author external|Author")}, attr{"itemprop", w.One("author|author creator|coauthor|Author")})
	tag := w.One("p|div|span|address")
	switch {
	case w.Chance(35):
		return verbatim(el(tag, mark, w.padded(w.ofRawLength(w.Near(99, 100)))))
	case w.Chance(15):
		return el(tag, mark, w.edge(), w.image())
	case w.Chance(30):
		return el(tag, mark, w.word(), " ", el("span", attr{"itemprop", "name"}, w.Maybe(70, w.label())))
	}
	return el(tag, mark, w.link(w.label()), " ", el("time", w.spell("^")))
}

func (w *writer) shareBar() any {
	// A positive word makes up for the weight of "share", which leaves the rule for share bars to decide.
	names := w.either(w.named(shareWords), w.named(shareWords, positiveWords))
	if w.Chance(22) {
		left, right := w.edge(), w.edge()
		return verbatim(el("section", names, left, w.ofRawLength(w.Near(499, 500)-units(left+right)), right))
	}
	return el(w.One("p|section|ol"), names).holding(w.label(), " ", w.link(w.either(w.word(), w.icon())))
}
