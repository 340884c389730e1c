package webpage

import (
	"github.com/canoncheck/canoncheck/internal/compare/docgen/dice"
)

// The small documents of package docgen borrow these parts of a page.

// Image returns an img, which may be lazy.
func Image(d dice.Dice) string {
	return part(d, func(w *writer) any { return w.either(w.image(), w.lazy()) })
}

// Media returns a figure, a lazy image, an image with a noscript after it, or a player.
func Media(d dice.Dice) string {
	return part(d, dice.Pick(d, []maker{(*writer).figure, (*writer).lazyImage, (*writer).lazyImage, (*writer).noscriptImage, (*writer).noscriptImage, (*writer).embed}))
}

// Player returns an iframe, an object or an embed.
func Player(d dice.Dice) string { return part(d, (*writer).player) }

// Meta returns a meta element that names an author, or that gives content as a title.
func Meta(d dice.Dice, content string) string {
	return part(d, func(w *writer) any { return w.either(w.metaNamed(titleNames, content), w.metaAuthor()) })
}

func part(d dice.Dice, markup maker) string {
	w := &writer{Dice: d}
	w.language = choose(w, languages)
	p := printer{format: format{minified: true, quote: `"`}}
	p.children(el("", markup(w)), 0)
	return string(p.out)
}
