package convert

import (
	"strings"

	"github.com/canoncheck/canoncheck/reference/v1/internal/ecma"
)

var destinationEscapes = strings.NewReplacer(`<`, `\<`, `>`, `\>`, `(`, `\(`, `)`, `\)`) // clause convert.destination

// link implements clause convert.link.
func (p *pass) link(e *element) fragment {
	href := e.Attr("href")
	if href == "" {
		return e.content
	}
	return p.around("[", e.content, "]("+destination(href)+title(e)+")")
}

// image implements clause convert.image.
func (p *pass) image(e *element) fragment {
	src := e.Attr("src")
	if src == "" {
		return fragment{}
	}
	alt := escape(squeezeNewlines(e.Attr("alt")))
	return p.text("![" + alt + "](" + destination(src) + title(e) + ")")
}

// destination implements clause convert.destination.
func destination(url string) string {
	escaped := destinationEscapes.Replace(url)
	if strings.Contains(url, " ") {
		return "<" + escaped + ">"
	}
	return escaped
}

// title is what follows the destination (clause convert.link-title).
func title(e *element) string {
	text := e.Attr("title")
	if text == "" {
		return ""
	}
	return ` "` + strings.ReplaceAll(squeezeNewlines(text), `"`, `\"`) + `"`
}

// squeezeNewlines removes the whitespace after each newline (clause convert.attribute-newlines).
func squeezeNewlines(value string) string {
	var out strings.Builder
	for {
		line, rest, found := strings.Cut(value, "\n")
		if !found {
			return out.String() + value
		}
		out.WriteString(line + "\n")
		value = ecma.TrimLeft(rest)
	}
}
