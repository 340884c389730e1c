package weburl

import (
	neturl "net/url"
	"strings"

	"github.com/nlnwa/whatwg-url/url"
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
		// Bun overlooks a last colon where another group could follow.
		if groups, ok := strings.CutSuffix(host, ":]"); ok && p == bun && parseAddress(host) == "" && parseAddress(groups+":0]") != "" {
			host = groups + "]"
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
