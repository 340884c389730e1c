package docgen

import (
	"strings"

	"github.com/canoncheck/canoncheck/internal/compare/docgen/dice"
)

var videoHosts = list("dailymotion.com|youtube.com|youtube-nocookie.com|player.vimeo.com|v.qq.com|archive.org|upload.wikimedia.org|" +
	"player.twitch.tv|vimeo.com|youtu.be|m.youtube.com|twitch.tv|bilibili.com|live.bilibili.com|example.com")

func (w *writer) imageFile() string {
	return w.One("||/img/|../") + w.word() + w.One(".jpg|.jpg|.jpeg|.png|.png|.webp|.gif|.avif|.svg|.JPG|.png?w=2|")
}

func (w *writer) srcset() string {
	return w.imageFile() + w.One(" 1x| 480w| 1.5x||  2x| x") + w.Maybe(50, w.One(", |,| , ")+w.imageFile()+w.One(" 2x| 960w|"))
}

// placeholder is a data URL near the size at which a lazy image loses it.
func (w *writer) placeholder() string {
	return w.One("data:image/gif;base64,|data:image/gif;base64,|data:image/png; base64 ,|DATA:image/png;BASE64,|"+
		"data:image/svg+xml;base64,|data:image/SVG+xml;base64,|data:image/gif,| data:image/gif;base64,") +
		strings.Repeat("A", w.Near(8, 132, 133)) + w.Maybe(15, w.One(" |é|\n|#x"))
}

// lazyAttributes are the places where scripts keep an image's real source.
func (w *writer) lazyAttributes() string {
	return w.some(1, 2, func() string {
		value := w.weighted(option{5, w.imageFile}, option{2, w.srcset}, option{1, func() string { return w.space() + w.imageFile() + w.edge() }})
		return attribute(w.One("data-src|data-src|data-srcset|data-original|data-old-src|srcset|title|alt|poster|background"), value)
	}) + w.Maybe(30, attribute("class", w.affixed("lazy")))
}

func (w *writer) image() string {
	source := w.weighted(
		option{4, func() string { return attribute("src", w.link()) }},
		option{3, func() string { return attribute("src", w.imageFile()) + w.Maybe(40, w.lazyAttributes()) }},
		option{2, func() string { return attribute("src", w.placeholder()) + w.Maybe(85, w.lazyAttributes()) }},
		option{3, func() string { return w.One(`||| src=""| src=" "| srcset=null| srcset=""`) + w.lazyAttributes() }},
	)
	return "<img" + source + w.label("alt", 50) + w.label("title", 15) + w.attributes(5) + ">"
}

func (w *writer) media() string {
	return w.weighted(
		option{3, w.noscriptImage},
		option{2, func() string {
			content := w.Maybe(50, w.image()) + w.Maybe(15, "<picture></picture>") + w.Maybe(60, element("figcaption", "", w.inlines()))
			return element("figure", w.Maybe(60, w.lazyAttributes())+w.Maybe(10, attribute("src", w.placeholder())), content)
		}},
		option{1, func() string {
			return element("picture", w.Maybe(40, w.lazyAttributes()), "<source"+attribute("srcset", w.srcset())+">"+w.image())
		}},
		option{1, func() string {
			return element(w.One("video|audio"), attribute(w.One("src|poster"), w.link()), w.Maybe(50, w.inlines()))
		}},
		option{2, w.embed},
	)
}

// noscriptImage is a placeholder with the real image in a noscript after it.
func (w *writer) noscriptImage() string {
	single := func() string {
		image := w.image() + w.Maybe(12, w.One(" |x|\u00a0|<br>|<img src=b.png>"))
		return within(image, strings.Fields(w.One("||||span|a|div span|picture|p"))...)
	}
	before := w.weighted(option{8, single}, option{1, func() string { return w.One("<img>|<img alt=x>|<img src=a.png><img>|") }})
	return element(w.One("p|div|figure"), "", w.word()+before+w.Maybe(20, w.text())+element("noscript", "", single()))
}

func (w *writer) embed() string {
	address := w.One("https://|//|https://www.|https://www.|") + w.recased(dice.Pick(w, videoHosts)) + "/v"
	name := w.One("iframe|iframe|object|object|embed")
	if name == "embed" {
		return "<embed" + attribute("src", address) + ">"
	}
	if w.Chance(20) {
		return element(name, "", "<param"+attribute("value", address)+">"+w.word())
	}
	return element(name, attribute(w.One("src|data|title"), address), w.Maybe(70, w.word()+w.Maybe(30, "<b>&amp;</b>")))
}
