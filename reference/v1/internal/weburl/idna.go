package weburl

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/idna"
)

// idnaProfile has the URL standard's options. The library's own profile is
// stricter, and refuses an underscore beside a non-ASCII label.
var idnaProfile = idna.New(idna.MapForLookup(), idna.BidiRule(), idna.StrictDomainName(false), idna.CheckHyphens(false))

const punycodePrefix = "xn--"

// toASCII maps a domain to lowercase ASCII, or returns "" (clause url.idna).
func (p parser) toASCII(domain string) string {
	if isASCII(domain) {
		domain = strings.ToLower(domain)
		if p == jsdom || !strings.Contains(domain, punycodePrefix) {
			return domain
		}
	}
	// Characters are mapped beforehand, because the idna package judges the
	// direction of unmapped text, and decodes Punycode that is not ASCII.
	var mapped strings.Builder
	for _, r := range domain {
		replacement, _ := idnaProfile.ToUnicode(string(r))
		mapped.WriteString(replacement)
	}
	for label := range strings.SplitSeq(mapped.String(), ".") {
		if strings.HasPrefix(label, punycodePrefix) && !isASCII(label) {
			return ""
		}
	}
	ascii, err := idnaProfile.ToASCII(mapped.String())
	if err != nil || hasIdleNonJoiner(ascii) {
		return ""
	}
	return ascii
}

var (
	joinerProfile = idna.New(idna.ValidateLabels(true), idna.CheckHyphens(false))
	// nonJoiner is U+200C and the character that it keeps from joining.
	nonJoiner = regexp.MustCompile(`\x{200C}[\p{Mn}\p{Me}]*.`)
)

// hasIdleNonJoiner reports whether U+200C stands before a character that would not join anyway.
// The idna package accepts any joining letter later in the label, so it is shown the label up to that character.
func hasIdleNonJoiner(ascii string) bool {
	for label := range strings.SplitSeq(ascii, ".") {
		label, _ = idna.Punycode.ToUnicode(label)
		for _, match := range nonJoiner.FindAllStringIndex(label, -1) {
			if _, err := joinerProfile.ToUnicode(label[:match[1]]); err != nil {
				return true
			}
		}
	}
	return false
}

func isASCII(s string) bool {
	return !strings.ContainsFunc(s, func(r rune) bool { return r >= utf8.RuneSelf })
}
