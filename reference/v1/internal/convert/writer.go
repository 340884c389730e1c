package convert

import (
	"context"
	"strings"
	"unicode/utf8"

	"github.com/canoncheck/canoncheck/reference/v1/internal/ecma"
	"github.com/canoncheck/canoncheck/reference/v1/internal/limit"
	"github.com/canoncheck/canoncheck/reference/v1/internal/pool"
)

// A writer makes fragments, within the quotes and list items that are open.
type writer struct {
	ctx    context.Context
	margin *margin
	spent  int
	err    error
	bin    pool.Bin
	pieces pool.Pool[piece]
}

// A margin is what one quote or item puts at the start of its later lines.
// Margins are written only by flatten, so deep nesting costs no more than its output.
type margin struct {
	outer          *margin
	afterNewline   string
	afterOtherEnds string // after CR, U+2028 and U+2029
}

func (w *writer) indent(afterNewline, afterOtherEnds string) {
	w.margin = &margin{w.margin, afterNewline, afterOtherEnds}
}

// spend counts bytes against the limit on output. Bytes that each level of
// nesting has to go over again, as in code within code, count each time.
func (w *writer) spend(bytes int) {
	if w.spent += bytes; w.spent > limit.Output {
		w.err = limit.ErrOutput
	}
}

// checkContext ends the conversion once its context is done.
func (w *writer) checkContext() {
	if w.err == nil {
		w.err = w.ctx.Err()
	}
}

func (w *writer) text(text string) fragment {
	w.spend(len(text))
	return w.fragmentOf(text, false)
}

func (w *writer) space(whitespace string) fragment { return w.fragmentOf(whitespace, true) }

func (w *writer) fragmentOf(text string, allSpace bool) fragment {
	if text == "" {
		return fragment{}
	}
	p := w.newPiece()
	p.text, p.margin, p.allSpace = text, w.margin, allSpace
	return fragment{p, p}
}

func (w *writer) around(before string, content fragment, after string) fragment {
	return concat(w.text(before), content, w.text(after))
}

// join implements clause convert.join.
func (w *writer) join(left, right fragment) fragment {
	const most = "\n\n"
	newlines := max(left.cutTrailingNewlines(), right.cutLeadingNewlines())
	w.spend(newlines)
	return concat(left, w.space(most[:min(newlines, len(most))]), right)
}

// trim removes whitespace from both ends of f (clause convert.flanks).
func (w *writer) trim(f *fragment) {
	for p := f.first; p != nil; p = f.first {
		if p.allSpace {
			f.remove(p)
		} else if f.shorten(p, ecma.TrimLeft(p.text)) {
			break
		}
	}
	for p := f.last; p != nil; p = f.last {
		if p.margin != w.margin {
			// The margin of an inner quote is not whitespace, and stops the trim.
			p.text, p.margin, p.allSpace = w.flatten(fragment{p, p}), w.margin, false
			w.spend(len(p.text))
		}
		if p.allSpace {
			f.remove(p)
		} else if f.shorten(p, ecma.TrimRight(p.text)) {
			break
		}
	}
}

// flatten is the text of f, with the margins of the quotes and items inside it.
func (w *writer) flatten(f fragment) string {
	var out strings.Builder
	out.Grow(f.roughLength())
	for p := f.first; p != nil && w.err == nil; p = p.next {
		written := 0
		if p.margin != w.margin {
			for i, r := range p.text {
				if isLineEnd(r) && w.err == nil {
					w.checkContext()
					out.WriteString(p.text[written : i+utf8.RuneLen(r)])
					w.writeMargin(&out, p.margin, r)
					written = i + utf8.RuneLen(r)
				}
			}
		}
		out.WriteString(p.text[written:])
	}
	return out.String()
}

func (w *writer) writeMargin(out *strings.Builder, m *margin, lineEnd rune) { // clauses convert.quote, convert.item-indent
	if m == w.margin {
		return
	}
	w.writeMargin(out, m.outer, lineEnd)
	w.spend(len(m.afterNewline))
	if lineEnd == '\n' {
		out.WriteString(m.afterNewline)
	} else {
		out.WriteString(m.afterOtherEnds)
	}
}

func isLineEnd(r rune) bool { // clauses convert.quote, convert.fence-length
	return r == '\n' || r == '\r' || r == '\u2028' || r == '\u2029'
}
