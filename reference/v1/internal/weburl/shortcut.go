package weburl

import "strings"

// asBase makes u, which may be nil, ready for shortenedFor.
func (u *record) asBase() *record {
	if u != nil && len(u.segments) > 0 {
		u.laterSegments = strings.Join(u.segments[1:], "/")
	}
	return u
}

// shortenedFor returns a base that gives ref the same result as u. Each of the page's references
// would copy all the segments of a long path, so those that ref is too short to remove become one.
func (u *record) shortenedFor(ref string) *record {
	reach := len(ref) + 1
	if len(u.segments) <= reach+2 {
		return u
	}
	short, last := *u, u.segments[len(u.segments)-reach:]
	end := len(u.laterSegments)
	for _, segment := range last {
		end -= len("/") + len(segment)
	}
	short.segments = append([]string{u.segments[0], u.laterSegments[:end]}, last...)
	return &short
}
