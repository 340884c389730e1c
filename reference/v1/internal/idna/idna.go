// Package idna is ToASCII of UTS 46 with the URL standard's options, as ICU computes it for Bun (clause url.idna).
// Go's IDNA package follows the compiler's version of Unicode, and has other limits.
package idna

import (
	"strings"
	"unicode/utf8"

	"github.com/canoncheck/canoncheck/reference/v1/internal/ecma"
	"github.com/canoncheck/canoncheck/reference/v1/internal/nfc"
	"github.com/canoncheck/canoncheck/reference/v1/internal/unidata"
)

// Prefix starts a label that is written in Punycode.
const Prefix = "xn--"

// ICU's limits on a label, in UTF-16 units. They also bound Punycode's quadratic work.
const longestEncoded, longestDecoded = 1000, 2000

// ToASCII returns the ASCII form of a domain, or "" if it has none.
func ToASCII(domain string) string {
	labels := strings.Split(Map(domain), ".")
	hasRightToLeft, obeysBidi := false, true
	for i, label := range labels {
		decoded, ok := Decode(label)
		if !ok || !isValid(decoded) {
			return ""
		}
		hasRightToLeft = hasRightToLeft || flagsIn(decoded).Has(unidata.RightToLeft|unidata.ArabicNumber)
		obeysBidi = obeysBidi && obeysBidiRule(decoded)
		if !IsASCII(label) {
			if ecma.Length(label) > longestEncoded {
				return ""
			}
			labels[i] = Prefix + encode([]rune(label))
		}
	}
	if hasRightToLeft && !obeysBidi {
		return ""
	}
	return strings.Join(labels, ".")
}

// Map applies the mapping table and NFC. A character that is disallowed stays.
func Map(domain string) string {
	var mapped strings.Builder
	for _, r := range domain {
		if entry := unidata.Host(r); entry.Has(unidata.Mapped | unidata.Ignored) {
			mapped.WriteString(entry.Text)
		} else {
			mapped.WriteRune(r)
		}
	}
	return nfc.String(mapped.String())
}

// Decode returns the text for which a mapped label stands. Punycode must stand for text in NFC that is not ASCII.
func Decode(label string) (text string, ok bool) {
	encoded, isPunycode := strings.CutPrefix(label, Prefix)
	if !isPunycode {
		return label, true
	}
	if !IsASCII(encoded) || len(encoded) > longestDecoded {
		return "", false
	}
	text, ok = decode(encoded)
	return text, ok && !IsASCII(text) && nfc.String(text) == text
}

// IsASCII reports whether s has only ASCII.
func IsASCII(s string) bool {
	return !strings.ContainsFunc(s, func(r rune) bool { return r >= utf8.RuneSelf })
}
