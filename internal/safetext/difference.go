package safetext

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// The characters of context that an excerpt keeps around a difference.
const (
	contextBefore = 30
	contextAfter  = 40
)

// Difference is the place where two texts first part. Its strings are safe to print.
type Difference struct {
	Line, Column      int    // from 1; the column counts code points
	Want, Got         string // excerpts of that line, or around it if it is empty, ending in <LF>, <END> or an ellipsis
	WantChar, GotChar string // the characters there, by code point, since two may look alike
}

// FirstDifference finds where got first departs from want. It reports false if they are equal.
func FirstDifference(want, got string) (Difference, bool) {
	if want == got {
		return Difference{}, false
	}
	at := 0
	for {
		_, wantSize := utf8.DecodeRuneInString(want[at:])
		_, gotSize := utf8.DecodeRuneInString(got[at:])
		if want[at:at+wantSize] != got[at:at+gotSize] {
			break
		}
		at += wantSize
	}
	shared := want[strings.LastIndexByte(want[:at], '\n')+1 : at]
	d := Difference{
		Line:     strings.Count(want[:at], "\n") + 1,
		Column:   utf8.RuneCountInString(shared) + 1,
		Want:     excerpt(shared, want[at:]),
		Got:      excerpt(shared, got[at:]),
		WantChar: describeFirst(want[at:]),
		GotChar:  describeFirst(got[at:]),
	}
	if d.Want+d.Got == "<END><LF>" || d.Want+d.Got == "<LF><END>" { // the line shows nothing, so look past its ends
		oneLine := strings.NewReplacer("\n", "<LF>").Replace
		before := oneLine(want[:at])
		d.Want, d.Got = excerpt(before, oneLine(want[at:])), excerpt(before, oneLine(got[at:]))
	}
	return d, true
}

// String gives the difference on three lines.
func (d Difference) String() string {
	return fmt.Sprintf("line %d, column %d: want %s, got %s\nwant: %s\n got: %s",
		d.Line, d.Column, d.WantChar, d.GotChar, d.Want, d.Got)
}

func excerpt(before, after string) string {
	start := len(before)
	for range contextBefore {
		_, size := utf8.DecodeLastRuneInString(before[:start])
		start -= size
	}
	if start > 0 {
		before = "…" + before[start:]
	}
	rest, _, more := strings.Cut(after, "\n")
	clipped := Clip(rest, contextAfter)
	text := Visible(before + clipped)
	switch {
	case clipped != rest:
		return text
	case more:
		return text + "<LF>"
	}
	return text + "<END>"
}

func describeFirst(s string) string {
	r, size := utf8.DecodeRuneInString(s)
	switch {
	case size == 0:
		return "the end"
	case r == utf8.RuneError && size == 1:
		return fmt.Sprintf("the byte 0x%02X", s[0])
	case easyToMiss(r):
		return fmt.Sprintf("%U", r)
	}
	return fmt.Sprintf("%#U", r)
}
