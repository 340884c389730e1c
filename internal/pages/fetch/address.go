package fetch

import (
	"net/netip"
	"slices"
	"strings"
)

// Rule says whether an address may be connected to.
type Rule func(netip.Addr) bool

var (
	// reserved holds the special-purpose and multicast ranges of IPv4, and those within globalIPv6.
	reserved = []netip.Prefix{
		netip.MustParsePrefix("0.0.0.0/8"),       // this network
		netip.MustParsePrefix("10.0.0.0/8"),      // private
		netip.MustParsePrefix("100.64.0.0/10"),   // carrier-grade NAT
		netip.MustParsePrefix("127.0.0.0/8"),     // loopback
		netip.MustParsePrefix("169.254.0.0/16"),  // link-local, where clouds serve credentials
		netip.MustParsePrefix("172.16.0.0/12"),   // private
		netip.MustParsePrefix("192.0.0.0/24"),    // protocol assignments
		netip.MustParsePrefix("192.0.2.0/24"),    // documentation
		netip.MustParsePrefix("192.88.99.0/24"),  // 6to4 relays
		netip.MustParsePrefix("192.168.0.0/16"),  // private
		netip.MustParsePrefix("198.18.0.0/15"),   // benchmarking
		netip.MustParsePrefix("198.51.100.0/24"), // documentation
		netip.MustParsePrefix("203.0.113.0/24"),  // documentation
		netip.MustParsePrefix("224.0.0.0/3"),     // multicast, reserved and broadcast
		netip.MustParsePrefix("2001::/23"),       // protocol assignments, Teredo among them
		netip.MustParsePrefix("2001:db8::/32"),   // documentation
		netip.MustParsePrefix("2002::/16"),       // 6to4, which can wrap a private address
		netip.MustParsePrefix("3fff::/20"),       // documentation
	}
	globalIPv6 = netip.MustParsePrefix("2000::/3")
	nat64      = netip.MustParsePrefix("64:ff9b::/96")
)

// Public is the Rule for a URL from a stranger. An IPv6 address that stands for
// an IPv4 address is judged as that one.
func Public(address netip.Addr) bool {
	address = address.Unmap()
	if nat64.Contains(address) {
		address = netip.AddrFrom4([4]byte(address.AsSlice()[12:]))
	}
	inRange := func(prefix netip.Prefix) bool { return prefix.Contains(address) }
	return (address.Is4() || inRange(globalIPv6)) && !slices.ContainsFunc(reserved, inRange)
}

// Any is the Rule that refuses nothing.
func Any(netip.Addr) bool { return true }

// PublicOrNamedIn is the Rule for a URL that the user typed. If its host is an
// address, or localhost, the user meant to go there. Where DNS and redirects lead
// is still a stranger's choice.
func PublicOrNamedIn(rawURL string) Rule {
	var named netip.Addr
	if url, err := parseURL(rawURL); err == nil {
		if url.Hostname() == "localhost" {
			named = netip.IPv6Loopback()
		} else {
			named, _ = netip.ParseAddr(strings.Trim(url.Hostname(), "[]")) // a name leaves it invalid
		}
	}
	return func(address netip.Addr) bool {
		return Public(address) || address.Unmap() == named.Unmap() || (named.IsLoopback() && address.IsLoopback())
	}
}
