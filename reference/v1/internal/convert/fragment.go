package convert

import (
	"strings"

	"github.com/canoncheck/canoncheck/reference/v1/internal/ecma"
)

// A fragment is Markdown under construction, held as a linked list of pieces of text.
//
// Turndown uses strings: each element copies the Markdown of its children in
// order to trim it, wrap it or indent its lines. Text at depth d is then copied
// d times, and one page with thousands of unclosed tags costs gigabytes of copying.
// With a list, to wrap is to link a piece at each end, to trim is to shorten the
// pieces at the ends, and to indent is to note a margin on each piece as it is made.
// writer.flatten then writes the text once.
//
// Fragments share their pieces, so one that was passed to concat must not be used again.
type fragment struct{ first, last *piece }

// A piece is one string of a fragment. It is never empty.
type piece struct {
	prev, next *piece
	text       string
	margin     *margin // of the quotes and items around it, which flatten writes after each line end
	allSpace   bool    // known to be whitespace, so that trimming need not read it
}

func concat(parts ...fragment) fragment {
	var whole fragment
	for _, part := range parts {
		switch {
		case whole.first == nil:
			whole = part
		case part.first != nil:
			whole.last.next, part.first.prev = part.first, whole.last
			whole.last = part.last
		}
	}
	return whole
}

func (f *fragment) remove(p *piece) {
	if p.prev == nil {
		f.first = p.next
	} else {
		p.prev.next = p.next
	}
	if p.next == nil {
		f.last = p.prev
	} else {
		p.next.prev = p.prev
	}
}

// shorten sets the text of p, removing p if none is left, and reports whether any is.
func (f *fragment) shorten(p *piece, text string) bool {
	if p.text = text; text == "" {
		f.remove(p)
	}
	return text != ""
}

// cutLeadingNewlines removes the newlines at the start of f, and counts them.
func (f *fragment) cutLeadingNewlines() (count int) {
	for p := f.first; p != nil; p = f.first {
		rest := strings.TrimLeft(p.text, "\n")
		count += len(p.text) - len(rest)
		if f.shorten(p, rest) {
			break
		}
	}
	return count
}

// cutTrailingNewlines removes the newlines at the end of f, and counts them. No
// margin is due after these: quotes and items never end in a newline of their content.
func (f *fragment) cutTrailingNewlines() (count int) {
	for p := f.last; p != nil; p = f.last {
		rest := strings.TrimRight(p.text, "\n")
		count += len(p.text) - len(rest)
		if f.shorten(p, rest) {
			break
		}
	}
	return count
}

func (f *fragment) isBlank() bool { // clause convert.emphasis
	for p := f.first; p != nil; p = p.next {
		if !ecma.IsBlank(p.text) {
			return false
		}
	}
	return true
}
