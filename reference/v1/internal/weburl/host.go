package weburl

import (
	"encoding/binary"
	"fmt"
	"net/netip"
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
	if address, ok := strings.CutPrefix(host, "["); ok { // clause url.ipv6
		if address, ok = strings.CutSuffix(address, "]"); !ok {
			return ""
		}
		// Bun overlooks a last colon where another group could follow.
		if groups, ok := strings.CutSuffix(address, ":"); ok && p == bun && parseIPv6(address) == "" && parseIPv6(address+"0") != "" {
			address = groups
		}
		// Bun refuses an IPv4 ending after "::" and exactly four groups.
		if p == bun && strings.Contains(address, ".") && len(strings.FieldsFunc(address, func(r rune) bool { return r == ':' })) == 5 {
			return ""
		}
		return parseIPv6(address)
	}
	// A malformed escape gives "", rightly: no domain may keep a percent sign.
	domain, _ := neturl.PathUnescape(host)
	domain = p.toASCII(domain) // clause url.idna
	if strings.ContainsFunc(domain, func(r rune) bool { return url.ForbiddenDomainCodePoint.Test(uint(r)) }) {
		return ""
	}
	if !endsInNumber(domain) { // clause url.ipv4
		return domain
	}
	// The library would read a sign as part of a number (clause url.ipv4).
	if strings.ContainsAny(domain, "+-") {
		return ""
	}
	return parseIPv4(domain) // clause url.ipv4
}

// parseIPv6 serializes an address with its brackets, or returns "" (clause url.ipv6).
func parseIPv6(text string) string {
	address, _ := netip.ParseAddr(text)
	switch b := address.As16(); {
	case !address.Is6() || address.Zone() != "":
		return ""
	case address.Is4In6(): // Go would write its end with dots
		return fmt.Sprintf("[::ffff:%x:%x]", binary.BigEndian.Uint16(b[12:]), binary.BigEndian.Uint16(b[14:]))
	}
	return "[" + address.String() + "]"
}

// parseIPv4 serializes an address, or returns "" (clause url.ipv4).
func parseIPv4(address string) string {
	parsed, err := url.Parse("http://" + address)
	if err != nil {
		return ""
	}
	return parsed.Hostname()
}

// endsInNumber reports whether the last label of a lowercase domain makes it an IPv4 address (clause url.ipv4).
func endsInNumber(domain string) bool {
	domain = strings.TrimSuffix(domain, ".")
	label := domain[strings.LastIndexByte(domain, '.')+1:]
	if digits, isHex := strings.CutPrefix(label, "0x"); isHex {
		return strings.TrimLeft(digits, "0123456789abcdef") == ""
	}
	return label != "" && strings.TrimLeft(label, "0123456789") == ""
}
