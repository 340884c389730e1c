package weburl

import (
	"strings"

	"github.com/canoncheck/canoncheck/reference/v1/internal/ecma"
)

// parse resolves ref against base, which may be nil (clause url.resolve). It returns nil on failure.
func (p parser) parse(ref string, base *record) *record {
	rest, fragment := cutBefore(clean(ref), "#") // clause url.whitespace
	rest, query := cutBefore(rest, "?")          // clause url.whitespace
	scheme, rest := cutScheme(rest)
	u := &record{scheme: scheme, fragment: fragmentSet.encode(fragment)}
	switch {
	case scheme != "": // clause url.schemes
		// A special scheme may repeat the base's and leave the reference relative.
		if base == nil || scheme != base.scheme || !u.isSpecial() {
			base = nil
		}
	case base == nil, base.isOpaque() && (rest != "" || query != "" || fragment == ""):
		return nil
	default: // clause url.schemes
		u.scheme = base.scheme
	}
	if u.isSpecial() { // clause url.schemes
		rest = strings.ReplaceAll(rest, `\`, "/")
		u.query = specialQuerySet.encode(query) // clause url.encode
	} else { // clause url.encode
		u.query = querySet.encode(query)
	}

	switch {
	case base != nil && rest == "": // clause url.path
		u.authority, u.segments, u.opaque = base.authority, base.segments, base.opaque
		if query == "" {
			u.query = base.query
		}
	case u.scheme == fileScheme: // clause url.file
		return p.parseFile(u, rest, base)
	case strings.HasPrefix(rest, "//"), base == nil && u.isSpecial(): // clause url.schemes
		return p.parseAuthority(u, rest)
	case base != nil: // clause url.path
		u.authority = base.authority
		p.mergePath(u, base.segments, rest)
	case strings.HasPrefix(rest, "/"): // clause url.path
		p.mergePath(u, nil, rest)
	default: // clause url.opaque-path
		// A space that ends an opaque path is encoded, to survive the loss of what follows it.
		if trimmed, ok := strings.CutSuffix(rest, " "); ok {
			rest = trimmed + "%20"
		}
		u.opaque = controlSet.encode(rest)
	}
	return u
}

// clean trims controls and spaces, and drops tabs and newlines (clause url.whitespace).
func clean(ref string) string {
	ref = strings.TrimFunc(ref, func(r rune) bool { return r <= ' ' })
	for _, dropped := range []string{"\t", "\n", "\r"} {
		ref = strings.ReplaceAll(ref, dropped, "")
	}
	return ref
}

// cutBefore splits s at the first delimiter, which stays with the second part.
func cutBefore(s, delimiter string) (before, from string) {
	before, _, _ = strings.Cut(s, delimiter)
	return before, s[len(before):]
}

// cutScheme splits off the scheme, if s has one, in lowercase and with its colon (clause url.schemes).
func cutScheme(s string) (scheme, rest string) {
	for i := range len(s) {
		c := s[i]
		if i > 0 && c == ':' {
			return ecma.LowerASCII(s[:i+1]), s[i+1:]
		}
		if !isLetter(c) && (i == 0 || strings.IndexByte("0123456789+-.", c) < 0) {
			break
		}
	}
	return "", s
}

func isLetter(c byte) bool { return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' } // clause url.schemes
