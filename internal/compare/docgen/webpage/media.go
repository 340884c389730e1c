package webpage

import "strings"

func (w *writer) alt() group {
	return w.perhaps(70, attr{"alt", w.either(w.label(), w.label()+w.stop(), "", w.One(starts)+w.word(), w.tooltip().value, w.slug()+".jpg").(string)})
}

func (w *writer) image() any {
	return el("img", attr{"src", w.Maybe(96, w.Maybe(4, " ")+w.imageURL())}, w.alt(), w.perhaps(15, w.tooltip()))
}

func (w *writer) srcset() string {
	return w.spell(w.One("/s/@.jpg 1x, /l/@.jpg 2x|@.webp 480w|@.png  2x|/s/@.jpeg 640w|/s/@.gif 2x|/s/@.jpg|@.png,@.png 1.5x"))
}

func (w *writer) figure() any {
	picture := el("picture", el("source", attr{"srcset", w.srcset()}), w.image())
	return el("figure", w.either(w.image(), w.link(w.image()), picture, el("div", w.image())), w.perhaps(70, el("figcaption", w.rich(1))))
}

// placeholder is the src of an image that a script will load.
func (w *writer) placeholder() group {
	data := w.One("data|data|data|DATA| data") + ":image/" + w.One("gif|gif|gif|png|svg+xml|SVG+xml") + w.One(";base64,|;base64,|;base64,|;base64,|; base64,|;BASE64,|,")
	return w.perhaps(70, attr{"src", w.either(data+"R0lGODlhAQABAAAAACw=", data+"R0lGODlhAQABAAAAACw=", data+strings.Repeat("A", w.Near(133, 132))+w.Maybe(15, w.One(" |é|#x")), "/blank.gif", "/blank.gif", "").(string)})
}

func (w *writer) lazySource() attr {
	if w.Chance(3) {
		return attr{"srcset", w.One("null|")}
	}
	if w.Chance(20) {
		return attr{w.One("data-srcset|srcset|data-sizes"), w.srcset()}
	}
	return attr{w.One("data-src|data-src|data-original|data-lazy-src"), w.Maybe(10, " ") + w.imageURL() + w.Maybe(10, " ")}
}

func (w *writer) lazyImage() any {
	if w.Chance(18) {
		return el("figure", w.lazySource(), w.perhaps(30, w.either(w.image(), el("picture"))), w.perhaps(60, el("figcaption", w.label())))
	}
	return within(w.One("p|p|div|figure|div div|p picture"), w.lazy())
}

func (w *writer) lazy() *node {
	return el("img", w.placeholder(), w.perhaps(45, class(w.One("lazy|lazyload|img LazyLoad|photo"))), w.lazySource(),
		w.perhaps(20, attr{w.One("data-large|data-old-src|title"), w.imageURL()}), w.alt())
}

func (w *writer) noscriptImage() any {
	before := w.either(el("img", w.placeholder(), w.perhaps(60, w.lazySource()), w.perhaps(30, class("lazy")), w.alt()), w.image())
	inner := el("img", w.perhaps(85, attr{"src", w.imageURL()}), w.perhaps(20, w.lazySource()), w.perhaps(30, class("lazy")), w.alt())
	return el(w.One("figure|p|div"),
		w.either(before, before, before, el("span", w.padded(before)), w.link(before, w.Maybe(40, w.word())), el("span", before, el("i")), w.label()),
		w.edge(), el("noscript", w.padded(w.either(inner, inner, inner, el("span", inner), group{inner, w.word()}, group{inner, w.image()}))))
}

// gallery has about twice as many images as paragraphs, or a list with about one image to an item.
func (w *writer) gallery() any {
	if w.Chance(45) {
		return within(w.Maybe(30, "div"), el("ul", w.some(2, 3, func() any {
			return el("li", w.either(w.image(), w.image(), w.image(), w.link(w.image()), group{w.image(), el("span", w.word())}, w.word()), w.Maybe(30, w.word()))
		})))
	}
	box := el("div", w.some(1, 4, func() any { return within(w.One("figure|figure|"), w.image()) }), w.some(0, 2, func() any { return el("p", w.label()) }))
	box.add(w.perhaps(40, w.clearfix()))
	return within(w.Maybe(35, w.One("figure|figure|figure section section section|figure section section section section")), box)
}

func (w *writer) player() any {
	url := w.embedURL()
	return choose(w, []share[any]{
		{6, verbatim(el("iframe", attr{"width", "560"}, attr{w.One("src|src|data-src"), url}, w.Maybe(40, w.slug())))},
		{2, el("object", w.perhaps(60, attr{"data", url}), el("param", attr{"name", "movie"}, attr{"value", url}), w.perhaps(40, el("embed", attr{"src", url})), w.Maybe(60, w.label()))},
		{1, el("embed", attr{"src", url})},
	})
}

// embed is mostly in a box that only a known video host can save.
func (w *writer) embed() any {
	box, track := el("div", within(w.Maybe(40, "p"), w.player()), el("p", w.link(w.label()))), attr{"src", w.spell("@.ogg")}
	return w.either(box, box, box, el("p", w.player()), el("p", w.word(), w.gap(), w.player(), w.gap(), w.word()),
		el("div", w.word(), w.gap(), el(w.One("video|audio"), w.either(track, el(w.One("source|track"), track)), w.Maybe(60, w.label())), w.gap(), w.word()))
}
