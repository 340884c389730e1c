package fetch

import (
	"net/netip"
	"strings"
	"testing"
)

// The tests in this file only judge addresses. They connect to none.

func TestPublic(t *testing.T) {
	for want, addresses := range map[bool]string{
		true: `1.0.0.0 9.255.255.255 11.0.0.0 100.63.255.255 100.128.0.0 126.255.255.255 128.0.0.0
			169.253.255.255 169.255.0.0 172.15.255.255 172.32.0.0 192.0.1.0 192.167.255.255 192.169.0.0
			198.17.255.255 198.20.0.0 223.255.255.255 2001:200:: 2600::1 ::ffff:11.0.0.0 64:ff9b::11.0.0.0`,
		false: `0.0.0.0 0.255.255.255 10.0.0.0 10.255.255.255 100.64.0.0 100.127.255.255 127.0.0.1 127.255.255.255
			169.254.0.0 169.254.255.255 172.16.0.0 172.31.255.255 192.0.0.255 192.0.2.1 192.88.99.1 192.168.255.255
			198.18.0.0 198.19.255.255 198.51.100.1 203.0.113.1 224.0.0.1 240.0.0.1 255.255.255.255
			:: ::1 ::10.0.0.1 ::ffff:127.0.0.1 ::ffff:0:10.0.0.1 64:ff9b::10.0.0.1 64:ff9b:1::1 100::1 2001::1 2001:1ff::1
			2001:db8::1 2002:a00:1:: 3fff::1 fc00::1 fd00::1 fe80::1 fe80::1%eth0 2001:db8::1%eth0 fec0::1 ff02::1`,
	} {
		for address := range strings.FieldsSeq(addresses) {
			if got := Public(netip.MustParseAddr(address)); got != want {
				t.Errorf("Public(%s) = %v", address, got)
			}
		}
	}
	if Public(netip.Addr{}) {
		t.Error("the zero address is public")
	}
}

func TestPublicOrNamedIn(t *testing.T) {
	for _, c := range []struct {
		url, address string
		want         bool
	}{
		{"https://example.org/", "11.0.0.0", true},
		{"https://example.org/", "127.0.0.1", false},
		{"https://localhost.example.org/", "127.0.0.1", false},
		{"http://LOCALHOST:8080/", "127.0.0.1", true},
		{"http://127.0.0.1/", "::1", true},
		{"http://127.0.0.1/", "10.0.0.1", false},
		{"http://10.0.0.1/", "10.0.0.1", true},
		{"http://10.0.0.1/", "10.0.0.2", false},
		{"http://10.0.0.1/", "127.0.0.1", false},
		{"http://[fd00::1]/", "fd00::1", true},
		{"not a URL", "127.0.0.1", false},
	} {
		if got := PublicOrNamedIn(c.url)(netip.MustParseAddr(c.address)); got != c.want {
			t.Errorf("%s, connecting to %s: got %v", c.url, c.address, got)
		}
	}
}
