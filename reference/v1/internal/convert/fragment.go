package convert

import (
	"strings"

	"github.com/canoncheck/canoncheck/reference/v1/internal/ecma"
)

// A fragment is Markdown as a chain of pieces. Rules wrap, join and trim content
// at every level of nesting, and a chain lets them do so without copying it.
// Passing a fragment to concat uses it up.
type fragment struct{ first, last *piece }

// A piece is never empty.
type piece struct {
	prev, next *piece
	text       string
	margin     *margin // still to be put after each line end of text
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

func (f *fragment) isBlank() bool {
	for p := f.first; p != nil; p = p.next {
		if !ecma.IsBlank(p.text) {
			return false
		}
	}
	return true
}
