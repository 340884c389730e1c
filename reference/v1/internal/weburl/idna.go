package weburl

import (
	"strings"

	"github.com/canoncheck/canoncheck/reference/v1/internal/ecma"
	"github.com/canoncheck/canoncheck/reference/v1/internal/idna"
)

// longestConverted is the size of the buffer into which Bun converts a domain that is not ASCII.
const longestConverted = 2048

// toASCII maps a domain to lowercase ASCII, or returns "" (clause url.idna).
func (p parser) toASCII(domain string) string {
	if idna.IsASCII(domain) {
		domain = ecma.LowerASCII(domain) // clause url.host
		if p == jsdom || !strings.Contains("."+domain, "."+idna.Prefix) {
			return domain
		}
		return idna.ToASCII(domain)
	}
	if ascii := idna.ToASCII(domain); p == jsdom || len(ascii) <= longestConverted {
		return ascii
	}
	return ""
}
