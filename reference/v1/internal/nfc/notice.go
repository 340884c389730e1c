package nfc

import (
	"strings"
	"unicode/utf8"

	"github.com/canoncheck/canoncheck/reference/v1/internal/notice"
	"github.com/canoncheck/canoncheck/reference/v1/internal/unidata"
)

// Notice notes if normalized, which is text in NFC, would differ under Unicode 15.0.
// That version leaves a character that it lacks as it is, and moves nothing past it.
func Notice(log *notice.Log, text, normalized string) {
	if text == normalized {
		return
	}
	var older strings.Builder
	done := 0
	for i, r := range text {
		if r >= utf8.RuneSelf && unidata.IsRecent(r) {
			older.WriteString(String(text[done:i]))
			older.WriteRune(r)
			done = i + utf8.RuneLen(r)
		}
	}
	if done > 0 && older.String()+String(text[done:]) != normalized {
		log.Add(notice.RecentNFC)
	}
}
