package weburl

import (
	"strings"

	"github.com/nlnwa/whatwg-url/url"
)

// A record is a parsed URL. Each part is held as it is serialized, with its
// delimiter, so that an absent part differs from an empty one.
type record struct {
	scheme    string   // "https:"
	authority string   // "//user@host:8080"
	segments  []string // the path, without its slashes
	opaque    string   // the path of a URL such as mailto:, which has no segments and no authority
	query     string   // "?q"
	fragment  string   // "#f"

	laterSegments string // in a base, all but the first, joined
}

const fileScheme = "file:"

// defaultPorts has an entry for each special scheme (clause url.schemes).
var defaultPorts = map[string]string{
	"http:": "80", "https:": "443", "ws:": "80", "wss:": "443", "ftp:": "21", fileScheme: "", // clause url.port
}

func (u *record) isSpecial() bool { // clause url.schemes
	_, special := defaultPorts[u.scheme]
	return special
}

func (u *record) isOpaque() bool { return u.authority == "" && len(u.segments) == 0 } // clause url.opaque-path

func (u *record) String() string {
	const typicalLength = 128
	var b strings.Builder
	b.Grow(typicalLength)
	b.WriteString(u.scheme)
	b.WriteString(u.authority)
	if u.authority == "" && len(u.segments) > 1 && u.segments[0] == "" { // clause url.path
		b.WriteString("/.") // or the path would read as an authority
	}
	for _, segment := range u.segments {
		b.WriteByte('/')
		b.WriteString(segment)
	}
	b.WriteString(u.opaque) // clause url.opaque-path
	b.WriteString(u.query)
	b.WriteString(u.fragment)
	return b.String()
}

// An escapeSet tells which bytes of a part are percent-encoded (clause url.encode).
type escapeSet [256]bool

var ( // clause url.encode
	controlSet      = newEscapeSet(url.C0PercentEncodeSet)
	fragmentSet     = newEscapeSet(url.FragmentPercentEncodeSet)
	querySet        = newEscapeSet(url.QueryPercentEncodeSet)
	specialQuerySet = newEscapeSet(url.SpecialQueryPercentEncodeSet)
	pathSet         = newEscapeSet(url.PathPercentEncodeSet.Set('^')) // the library predates this addition
	userinfoSet     = newEscapeSet(url.UserInfoPercentEncodeSet)
)

func newEscapeSet(standard *url.PercentEncodeSet) *escapeSet { // clause url.encode
	var set escapeSet
	for c := range set {
		set[c] = standard.ByteShouldBeEncoded(byte(c))
	}
	return &set
}

func (set *escapeSet) encode(s string) string { // clause url.encode
	const hex = "0123456789ABCDEF"
	var encoded []byte
	done := 0
	for i := range len(s) {
		if c := s[i]; set[c] {
			encoded = append(append(encoded, s[done:i]...), '%', hex[c>>4], hex[c&0xF])
			done = i + 1
		}
	}
	return string(encoded) + s[done:]
}
