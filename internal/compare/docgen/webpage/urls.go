package webpage

import (
	"fmt"
	"strings"
)

// spell fills the gaps of a pattern: @ with an ASCII word, $ with a word of the language, and ^ with a number.
func (w *writer) spell(pattern string) string {
	return strings.NewReplacer("@", w.slug(), "$", w.language.words[len(w.language.words)-w.Between(1, 20)], "^", fmt.Sprint(w.Between(1, 400))).Replace(pattern)
}

func (w *writer) path() string {
	return w.spell(w.One("/@|/@/|@.html|../@|/^/@|./@|?p=^|https://example.com/@"))
}

const (
	unusualLinks = "#@|#@|#|#fn^|#$|/#@|@.html#@|//cdn.example.net/@|https://example.com|http://example.net:80/@|https://example.com:443/|" +
		"https://example.net:8443/@|HTTPS://WWW.Example.COM/@|/wiki/@_(@)|/wiki/$|/search?q=$&page=^|/search?q=@ @|/files/@ ^.pdf|/a%20b/%c3%a9|" +
		"../../../@|/@/../@/./|.|..|/@?|/@#| /@ |\n/@| #@|https://bücher.example/@|tel:+1 555 01^|ftp://example.org/@|/@?a[]=^&b='@'|" +
		"/{@}|/~@/|/@\\@|http://|https://example.com @/|www.example.com/@|data:text/plain,<@>|http://[@]/|/100%|/@#a b|whatsapp://send?text=@ @"
	scriptLinks = "javascript:void(0)|javascript:void(0);|javascript:;|javascript:show('@')|JavaScript:print()| javascript:back()"
)

func (w *writer) href() attr {
	return attr{"href", choose(w, []share[string]{
		{46, w.path()}, {40, w.spell(w.One(unusualLinks))}, {9, w.spell(w.One(scriptLinks))},
		{3, "mailto:" + w.slug() + "@example.org" + w.Maybe(40, "?subject="+w.words(2, 2))}, {2, ""},
	})}
}

func (w *writer) link(content ...any) *node { return el("a", attr{"href", w.path()}, group(content)) }

func (w *writer) imageURL() string {
	return w.spell(w.One("/img/@|/img/@|@|../i/^|//cdn.example.net/@|https://example.com/@-^|/img/$|/img/@ (^)") +
		w.One(".jpg|.jpg|.jpeg|.png|.png|.webp|.gif|.avif|.svg|.JPG|-jpg|") + w.Maybe(15, "?w=^"))
}

// embedURL names a video host that the protocol knows, or one that is nearly so.
func (w *writer) embedURL() string {
	host := w.One("www.youtube.com|youtube.com|www.youtube-nocookie.com|player.vimeo.com|www.dailymotion.com|v.qq.com|archive.org|" +
		"upload.wikimedia.org|player.twitch.tv|www.YouTube.com|video.example.com|maps.example.net|example.com/youtube.com|youtube-com.example|vimeo.com|youtu.be|m.youtube.com|bilibili.com")
	return w.One("https://|https://|//") + host + w.spell("/embed/^")
}
