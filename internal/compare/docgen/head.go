package docgen

import (
	"strings"

	"github.com/canoncheck/canoncheck/internal/compare/docgen/dice"
	"github.com/canoncheck/canoncheck/internal/compare/docgen/webpage"
)

// newTitle is a title in one of the shapes that decide which part of it counts.
func (w *writer) newTitle() string {
	return w.weighted(
		option{3, func() string { return w.phrase(3, 7) }},
		option{4, func() string {
			separator := func() string {
				return dice.Pick(w, []string{" | ", " | ", " - ", " - ", " / ", ` \ `, " > ", " » ", " – ", " — ", "-", "\u00a0| "})
			}
			return w.phrase(1, 6) + w.some(1, 2, func() string { return separator() + w.phrase(1, 5) })
		}},
		option{3, func() string {
			return w.phrase(1, 7) + w.some(1, 2, func() string { return w.One(": |: |: |:| : ") + w.phrase(1, 6) })
		}},
		option{2, func() string { return w.prose(w.Near(15, 15, 150), 0) }},
		option{1, func() string {
			return w.some(0, 4, func() string { return w.One("水車|река|\u212aelp|\u0130s|a_b|it's|&amp;|OAK") + w.space() })
		}},
	)
}

// likeTitle is the title, a part of it, or text close to three quarters like it.
func (w *writer) likeTitle() string {
	parts := strings.Split(w.title, " ")
	return w.weighted(
		option{3, func() string { return w.edge() + w.recased(w.title) }},
		option{2, func() string { return strings.Join(parts[:w.Between(1, len(parts))], " ") }},
		option{2, func() string { return strings.Join(parts[w.Between(0, len(parts)-1):], " ") }},
		option{3, func() string { return w.title + " " + strings.Repeat("z", max(1, w.Near((len(w.title)+1)/3))) }},
		option{1, func() string { return w.phrase(4, 6) }},
	)
}

func (w *writer) meta() string {
	content := w.weighted(option{5, w.likeTitle}, option{3, func() string { return w.phrase(2, 5) }}, option{1, w.edge})
	// Metadata is unescaped a second time.
	if w.Chance(15) {
		content = strings.ReplaceAll(content, "a", w.One("&#97;|&#x61;|&#X61;|&#97|&amp;#97;")) + w.One("|&amp;|&lt;&gt;|&quot;&apos;|&nbsp;|&#0;|&#xd800;|&#1114112;")
	}
	return webpage.Meta(w.Dice, content)
}

func (w *writer) head() string {
	extra := func() string {
		return w.weighted(
			option{12, w.meta},
			option{4, w.base},
			option{1, w.stripped},
			option{1, func() string {
				return `<script type="application/ld+json">{"@context":"https://schema.org","@type":"Article","author":{"name":"Ann"},` +
					`"headline":"` + w.phrase(3, 4) + `"}</script>`
			}},
			option{2, func() string {
				return w.One(`<meta charset=utf-8>|<meta charset=windows-1252>|<meta charset=shift_jis>|<link rel=canonical href=/c>|` +
					`<title>second</title>|<noscript><link href=a></noscript>|<noscript><img src=a.png></noscript>|<noscript>&nbsp;</noscript>`)
			}},
		)
	}
	return w.some(0, 1, extra) + w.Maybe(85, element("title", "", w.edge()+w.title)) + w.some(0, w.Between(0, 3), extra)
}

// doctype decides quirks mode, in which a table does not close a paragraph.
func (w *writer) doctype() string {
	if w.Chance(75) {
		return w.One("<!doctype html>|<!DOCTYPE html>\n|")
	}
	const transitional = `<!DOCTYPE html PUBLIC "-//W3C//DTD HTML 4.01 Transitional//EN"`
	return w.One(transitional + `>|` + transitional + ` "loose.dtd">|<!DOCTYPE HTML PUBLIC '-//W3C//DTD HTML 3.2 Final//EN'>|` +
		`<!DOCTYPE html PUBLIC "-//W3C//DTD XHTML 1.0 Transitional//EN" "t.dtd">|<!doctype html SYSTEM "about:legacy-compat">|` +
		`<!doctype html public "html">|<!doctype html x>|<!doctype html PUBLIC>|<!doctype html SYSTEM "a" b>|<!doctype html PUBLIC "a>|` +
		`<!doctypehtml>|<!doctype svg>|<?xml version="1.0"?><!doctype html>|<!-- x --> <!doctype html>`)
}
