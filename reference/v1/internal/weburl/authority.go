package weburl

import (
	"strconv"
	"strings"
)

// parseAuthority completes u from text that has the authority, after any slashes, and then the path.
func (p parser) parseAuthority(u *record, rest string) *record {
	special := u.isSpecial()
	if special { // clause url.schemes
		rest = strings.TrimLeft(rest, "/")
	} else { // clause url.opaque-host
		rest = rest[len("//"):]
	}
	authority, path := cutBefore(rest, "/")
	at := strings.LastIndexByte(authority, '@') + 1                              // clause url.credentials
	if special || path != "" || p == bun && at > 0 && u.query+u.fragment != "" { // clause url.path
		p.mergePath(u, nil, path)
	}
	if !special && authority == "" { // clause url.opaque-host
		u.authority = "//"
		return u
	}

	host, port := authority[at:], ""                                                         // clause url.port
	if colon := strings.LastIndexByte(host, ':'); colon > strings.LastIndexByte(host, ']') { // clause url.port
		host, port = host[:colon], host[colon+1:]
	}
	if special || strings.HasPrefix(host, "[") { // clause url.host
		host = p.parseHost(host)
	} else { // clause url.opaque-host
		host = parseOpaqueHost(host)
	}
	port, ok := parsePort(port, u.scheme)
	if host == "" || !ok { // clause url.host
		return nil
	}
	u.authority = "//" + encodeCredentials(authority[:at]) + host + port
	return u
}

// encodeCredentials serializes the text up to and with the last at sign (clause url.credentials).
func encodeCredentials(text string) string {
	name, password, _ := strings.Cut(strings.TrimSuffix(text, "@"), ":")
	switch {
	case password != "":
		return userinfoSet.encode(name) + ":" + userinfoSet.encode(password) + "@"
	case name != "":
		return userinfoSet.encode(name) + "@"
	}
	return ""
}

// parsePort serializes a port with its colon, unless it is absent or the default (clause url.port).
func parsePort(digits, scheme string) (port string, ok bool) {
	if digits == "" {
		return "", true
	}
	number, err := strconv.ParseUint(digits, 10, 16)
	if digits = strconv.FormatUint(number, 10); digits != defaultPorts[scheme] {
		port = ":" + digits
	}
	return port, err == nil
}
