package weburl

import (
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
	if err != nil {
		return ""
	}
	return ascii
}

func isASCII(s string) bool {
	return !strings.ContainsFunc(s, func(r rune) bool { return r >= utf8.RuneSelf })
}
