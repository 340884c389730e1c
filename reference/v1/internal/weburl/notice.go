package weburl

import (
	"cmp"
	neturl "net/url"
	"strings"

	"github.com/canoncheck/canoncheck/reference/v1/internal/ecma"
	"github.com/canoncheck/canoncheck/reference/v1/internal/idna"
	"github.com/canoncheck/canoncheck/reference/v1/internal/notice"
)

// Notice notes if what Resolve makes of ref depends on the runtime.
func (b Base) Notice(log *notice.Log, ref string) {
	host := b.NoticeHost(log, ref)
	own, rest := cutScheme(clean(ref))
	u := record{scheme: cmp.Or(own, b.current.scheme)}
	isWeb := u.isSpecial() && u.scheme != fileScheme && !strings.HasPrefix(host, "[")
	isOpaque := own != "" && !u.isSpecial() && !strings.HasPrefix(rest, "/")
	if isWeb || isOpaque || b.links == nil || strings.HasPrefix(ref, "#") {
		return
	}
	if bun.resolve(ref, b.links) != jsdom.resolve(ref, b.links) ||
		own == "" && b.links.isOpaque() && strings.Index(rest, "#") > 0 ||
		own == "" && !u.isSpecial() && strings.HasPrefix(rest, "//") && strings.ContainsAny(ref, "\t\n\r") {
		log.Add(notice.URLParser)
	}
}

// NoticeHost is Notice for the host alone, which it returns. That is all that can go wrong
// with a base: jsdom parses it, on any runtime, before the runtime reads its host again.
func (b Base) NoticeHost(log *notice.Log, ref string) (host string) {
	own, rest := cutScheme(clean(ref))
	u := record{scheme: cmp.Or(own, b.current.scheme)}
	hasSlashes := len(rest) > 1 && isSlash(rune(rest[0])) && isSlash(rune(rest[1]))
	if u.isSpecial() && (hasSlashes || u.scheme != b.current.scheme) {
		host = hostIn(rest)
		noticeDomain(log, host)
	}
	return host
}

func isSlash(r rune) bool { return r == '/' || r == '\\' }

// hostIn returns the decoded host, with any port, from what follows a special scheme.
func hostIn(rest string) string {
	authority := strings.TrimLeftFunc(rest, isSlash)
	if end := strings.IndexAny(authority, `/\?#`); end >= 0 {
		authority = authority[:end]
	}
	host, _ := neturl.PathUnescape(authority[strings.LastIndexByte(authority, '@')+1:])
	return host
}

func noticeDomain(log *notice.Log, host string) {
	const digitsOfLargestAddress = 10
	domain, _, _ := strings.Cut(ecma.LowerASCII(host), ":")
	if rest := strings.TrimLeft(domain, "0123456789"); len(domain)-len(rest) >= digitsOfLargestAddress && rest != "" && rest[0] != '.' {
		log.Add(notice.URLParser)
	}
	if !idna.IsASCII(domain) || strings.Contains(domain, idna.Prefix) {
		idna.Notice(log, domain)
	}
}
