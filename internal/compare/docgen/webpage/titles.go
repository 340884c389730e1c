package webpage

import (
	"slices"
	"strings"
)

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

var titles = []share[func(*writer) string]{
	{46, (*writer).titleWithSite},
	{26, (*writer).titleWithColon},
	{28, (*writer).plainTitle},
}

func (w *writer) title() any { return w.perhaps(97, w.padded(w.untidy(choose(w, titles)(w)))) }

func (w *writer) titleWithSite() string {
	parts := []string{w.titleWords(2, 7), w.titleWords(1, w.Between(1, 3))}
	switch {
	case w.Chance(25):
		parts = []string{w.titleWords(1, 3), w.titleWords(3, 6)}
	case w.Chance(35):
		// A short part stands only if one word went, after a separator of levels.
		parts = []string{w.titleWords(3, 4), w.One("Documentation|Knowledgebase|Encyclopaedia")}
	}
	separator := choose(w, []share[string]{{22, " | "}, {22, " - "}, {42, w.One(` / | \ | > | » `)}, {14, w.One(" – | — | · |:|-|｜| :: ")}})
	if w.Chance(20) {
		parts = append(parts, w.titleWords(1, 4))
	}
	return w.joinTitle(separator, parts)
}

func (w *writer) titleWithColon() string {
	parts := []string{w.titleWords(1, 7), w.titleWords(4, 6)}
	if w.Chance(40) {
		parts = append(parts, w.titleWords(1, 2))
	}
	return w.joinTitle(": ", parts)
}

// plainTitle gives way to a sole h1 of five words, if it is very short or very long.
func (w *writer) plainTitle() string {
	title := w.either(w.titleWords(1, 2), w.titleWords(3, 6), w.exact(w.Near(15, 14)), w.exact(w.Near(15, 14)), w.exact(w.Near(150, 151))).(string)
	w.headings = append(w.headings, w.titleWords(4, 7), title)
	w.oneH1 = w.Chance(85)
	return title
}

func (w *writer) joinTitle(separator string, parts []string) string {
	title := strings.Join(parts, separator)
	// The whole comes first, since only the whole title resembles it. The likeliest part comes last.
	if w.Chance(75) {
		w.headings = append(w.headings, w.either(title, strings.Join(parts, " "), strings.Join(parts, " ")).(string))
	}
	slices.Reverse(parts)
	w.headings = append(w.headings, parts...)
	return title
}

// nextHeading is a heading that resembles a title, some with about as many other words as may be.
func (w *writer) nextHeading() any {
	if len(w.headings) == 0 {
		return group{}
	}
	i := 0
	if w.Chance(20) {
		i = w.IntN(len(w.headings))
	}
	text := w.headings[i]
	w.headings = slices.Delete(w.headings, i, i+1)
	switch {
	case w.Chance(25):
		text += " " + strings.Repeat("z", max(1, w.Near(len(text)/3)))
	case w.Chance(15):
		text = strings.ToUpper(text)
	}
	heading := el(w.One("h1|h1|h1|h2|h2|h2|h2|h3"), w.padded(w.untidy(text)))
	if w.firstHeading == nil {
		w.firstHeading = heading
	}
	return heading
}

// keepOneH1 leaves the first heading as the only h1 under n, as on most sites.
func (w *writer) keepOneH1(n *node) {
	if n == w.firstHeading {
		n.tag = "h1"
	} else if n.tag == "h1" {
		n.tag = "h2"
	}
	for _, child := range n.children {
		w.keepOneH1(child)
	}
}
