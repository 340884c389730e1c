package weburl

import (
	"slices"
	"strings"
)

// mergePath sets the path. A relative one replaces the last of the base's
// segments, and one with a leading slash replaces them all (clause url.path).
func (p parser) mergePath(u *record, base []string, path string) {
	path, isAbsolute := strings.CutPrefix(path, "/")
	// Bun replaces the only segment of a base even if that is a drive.
	if !isAbsolute && (p == jsdom || len(base) > 1) {
		u.segments = base
		u.shortenPath()
	}
	// Clipping forces a copy, so that the base stays as it is.
	u.segments = slices.Grow(slices.Clip(u.segments), strings.Count(path, "/")+1)
	for more := true; more; {
		var segment string
		segment, path, more = p.cutSegment(path)
		if segment == ".." { // clause url.dot-segments
			u.shortenPath()
		}
		switch {
		case p == jsdom && u.scheme == fileScheme && len(u.segments) == 0 && isDrive(segment): // clause url.file
			u.segments = append(u.segments, segment[:1]+":")
		case segment != "." && segment != "..": // clause url.dot-segments
			u.segments = append(u.segments, pathSet.encode(segment)) // clause url.encode
		}
	}
}

// cutSegment splits off the first segment of a path. It returns a dot segment
// as "." or "..", however that was spelled (clause url.dot-segments).
func (p parser) cutSegment(path string) (segment, rest string, more bool) {
	rest = path
	for _, dots := range []string{".", ".."} {
		switch {
		case strings.HasPrefix(rest, "."):
			rest = rest[1:]
		case strings.HasPrefix(rest, "%2e"), strings.HasPrefix(rest, "%2E"):
			rest = rest[len("%2e"):]
		default:
			return strings.Cut(path, "/")
		}
		if rest == "" {
			return dots, "", true // a final dot segment leaves a trailing slash
		}
		if rest[0] == '/' || p == bun && rest[0] == '\\' {
			return dots, rest[1:], true
		}
	}
	return strings.Cut(path, "/")
}

// shortenPath drops the last segment, unless that is the drive of a file URL (clause url.dot-segments).
func (u *record) shortenPath() {
	if len(u.segments) > 1 || len(u.segments) == 1 && !u.hasDrive() {
		u.segments = u.segments[:len(u.segments)-1]
	}
}

// parseFile completes a file URL from the text after its scheme (clause url.file).
func (p parser) parseFile(u *record, rest string, base *record) *record {
	u.authority = "//"
	if after, ok := strings.CutPrefix(rest, "//"); ok {
		host, path := cutBefore(after, "/")
		if host != "" && !isDrive(host) {
			return p.parseFileHost(u, host, path)
		}
		if p == bun && path == "" && u.query+u.fragment != "" {
			after += "/"
		}
		rest, base = after, nil
	}
	var segments []string
	if base != nil {
		u.authority, segments = base.authority, base.segments
	}
	path, isAbsolute := strings.CutPrefix(rest, "/")
	if first, tail := cutBefore(path, "/"); isDrive(first) {
		rest = "/" + first[:1] + ":" + tail
	} else if isAbsolute && base != nil && base.hasDrive() {
		rest = "/" + segments[0] + rest
	}
	p.mergePath(u, segments, rest)
	return u
}

func (p parser) parseFileHost(u *record, host, path string) *record { // clause url.file
	if host = p.parseHost(host); host == "" {
		return nil
	}
	if host != "localhost" {
		u.authority += host
	}
	p.mergePath(u, nil, path)
	return u
}

func (u *record) hasDrive() bool { return u.scheme == fileScheme && isDrive(u.segments[0]) } // clause url.file

func isDrive(segment string) bool { // clause url.file
	return len(segment) == 2 && isLetter(segment[0]) && (segment[1] == ':' || segment[1] == '|')
}
