package nfc

import (
	"unicode/utf8"

	"github.com/canoncheck/canoncheck/reference/v1/internal/ascii"
)

// indexUnstable is strings.IndexFunc(text, isUnstable), and passes over ASCII in strides.
func indexUnstable(text string) int {
	for i := 0; i < len(text); {
		if text[i] < utf8.RuneSelf {
			i += max(1, ascii.Prefix(text[i:]))
			continue
		}
		r, size := utf8.DecodeRuneInString(text[i:])
		if isUnstable(r) {
			return i
		}
		i += size
	}
	return -1
}
