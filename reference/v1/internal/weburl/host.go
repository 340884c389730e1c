package weburl

import (
	neturl "net/url"
	"strings"
	"unicode/utf8"

	"github.com/nlnwa/whatwg-url/url"
	"golang.org/x/net/idna"
)

// parseOpaqueHost serializes the host of a scheme that is not special, or returns "" (clause url.opaque-host).
func parseOpaqueHost(host string) string {
	if strings.ContainsFunc(host, func(r rune) bool { return url.ForbiddenHostCodePoint.Test(uint(r)) }) {
		return ""
	}
	return controlSet.encode(host)
}

// parseHost serializes a domain or an IP address, or returns "" (clause url.host).
func (p parser) parseHost(host string) string {
	if address, ok := strings.CutPrefix(host, "["); ok {
		// The library would let doubled brackets pass.
		if strings.TrimLeft(address, "0123456789abcdefABCDEF:.") != "]" {
			return ""
		}
		return parseAddress(host)
	}
	// A malformed escape gives "", rightly: no domain may keep a percent sign.
	domain, _ := neturl.PathUnescape(host)
	domain = p.toASCII(domain)
	if strings.ContainsFunc(domain, func(r rune) bool { return url.ForbiddenDomainCodePoint.Test(uint(r)) }) {
		return ""
	}
	if !endsInNumber(domain) {
		return domain
	}
	// The library would read a sign as part of a number.
	if strings.ContainsAny(domain, "+-") {
		return ""
	}
	return parseAddress(domain)
}

// parseAddress serializes an IPv4 or IPv6 address, or returns "" (clauses url.ipv4 and url.ipv6).
func parseAddress(address string) string {
	parsed, err := url.Parse("http://" + address)
	if err != nil {
		return ""
	}
	return parsed.Hostname()
}

// endsInNumber reports whether the last label of a lowercase domain makes it an IPv4 address.
func endsInNumber(domain string) bool {
	domain = strings.TrimSuffix(domain, ".")
	label := domain[strings.LastIndexByte(domain, '.')+1:]
	if digits, isHex := strings.CutPrefix(label, "0x"); isHex {
		return strings.TrimLeft(digits, "0123456789abcdef") == ""
	}
	return label != "" && strings.TrimLeft(label, "0123456789") == ""
}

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
