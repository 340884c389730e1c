package convert

import (
	"strings"

	"github.com/canoncheck/canoncheck/reference/v1/internal/ascii"
)

// roughLength is the length of f, with some room for margins.
func (f fragment) roughLength() (length int) {
	for p := f.first; p != nil; p = p.next {
		length += len(p.text)
	}
	return length + length/16
}

// isSingleSpaced reports whether the only asciiSpace in text is single spaces.
func isSingleSpaced(text string) bool {
	for {
		text = strings.TrimPrefix(text[ascii.Words(text, 0):], " ")
		if text == "" || text[0] <= ' ' {
			return text == ""
		}
		for text != "" && text[0] > ' ' {
			text = text[1:]
		}
	}
}

// newPiece uses no blocks on a huge page: joining drops most pieces, and the rest would keep them alive.
func (w *writer) newPiece() *piece {
	if w.bin.IsSmall() {
		return w.pieces.One(&w.bin)
	}
	return new(piece)
}
