package weburl

import (
	"slices"
	"strings"
)

// mergePath sets the path. A relative one replaces the last of the base's
// segments, and one with a leading slash replaces them all (clause url.path).
func (p parser) mergePath(u *record, base []string, path string) {
	path, isAbsolute := strings.CutPrefix(path, "/")
	if !isAbsolute {
		u.segments = base
		u.shortenPath()
	}
	// Clipping forces a copy, so that the base stays as it is.
	u.segments = slices.Grow(slices.Clip(u.segments), strings.Count(path, "/")+1)
	for more := true; more; {
		var segment string
		segment, path, more = strings.Cut(path, "/")
		dots := countDots(segment)
		if dots == 2 {
			u.shortenPath()
		}
		switch {
		case u.scheme == fileScheme && len(u.segments) == 0 && isDrive(segment):
			u.segments = append(u.segments, segment[:1]+":")
		case dots != 1 && dots != 2:
			u.segments = append(u.segments, pathSet.encode(segment))
		case !more:
			u.segments = append(u.segments, "")
		}
	}
}

// shortenPath drops the last segment, unless that is the drive of a file URL.
func (u *record) shortenPath() {
	if len(u.segments) > 1 || len(u.segments) == 1 && !u.hasDrive() {
		u.segments = u.segments[:len(u.segments)-1]
	}
}

// countDots returns the number of dots in a segment that has nothing else, and
// otherwise 0 (clause url.dot-segments).
func countDots(segment string) int {
	for dots := 0; ; dots++ {
		switch {
		case segment == "":
			return dots
		case segment[0] == '.':
			segment = segment[1:]
		case strings.HasPrefix(segment, "%2e"), strings.HasPrefix(segment, "%2E"):
			segment = segment[len("%2e"):]
		default:
			return 0
		}
	}
}

// parseFile completes a file URL from the text after its scheme (clause url.file).
func (p parser) parseFile(u *record, rest string, base *record) *record {
	u.authority = "//"
	var segments []string
	if after, ok := strings.CutPrefix(rest, "//"); ok {
		host, path := cutBefore(after, "/")
		if host == "" || isDrive(host) {
			path = after
		} else if host = p.parseHost(host); host == "" {
			return nil
		} else if host != "localhost" {
			u.authority += host
		}
		rest = path
	} else if base != nil {
		u.authority = base.authority
		path, isAbsolute := strings.CutPrefix(rest, "/")
		if first, _ := cutBefore(path, "/"); !isDrive(first) {
			segments = base.segments
			if isAbsolute && base.hasDrive() {
				rest = "/" + segments[0] + rest
			}
		}
	}
	p.mergePath(u, segments, rest)
	return u
}

func (u *record) hasDrive() bool { return u.scheme == fileScheme && isDrive(u.segments[0]) }

func isDrive(segment string) bool {
	return len(segment) == 2 && isLetter(segment[0]) && (segment[1] == ':' || segment[1] == '|')
}
