// Package ecma holds the ECMAScript string semantics on which every stage
// relies. Its functions take valid UTF-8, which decoding guarantees.
package ecma

import (
	"strings"

	"github.com/canoncheck/canoncheck/reference/v1/internal/ascii"
)

// IsSpace reports whether r is whitespace to ECMAScript (clause terms.whitespace).
func IsSpace(r rune) bool {
	if r <= ' ' {
		return r == ' ' || '\t' <= r && r <= '\r'
	}
	switch r {
	case 0x00A0, 0x1680, 0x2028, 0x2029, 0x202F, 0x205F, 0x3000, 0xFEFF:
		return true
	}
	return 0x2000 <= r && r <= 0x200A
}

// Trim removes whitespace from both ends of s (clause terms.whitespace).
func Trim(s string) string { return TrimRight(TrimLeft(s)) }

// TrimLeft removes whitespace from the start of s (clause terms.whitespace).
func TrimLeft(s string) string { return strings.TrimLeftFunc(s[ascii.Indentation(s):], IsSpace) }

// TrimRight removes whitespace from the end of s (clause terms.whitespace).
func TrimRight(s string) string { return strings.TrimRightFunc(s, IsSpace) }

// IsBlank reports whether s is empty or all whitespace (clause terms.whitespace).
func IsBlank(s string) bool { return TrimLeft(s) == "" }

// Length counts UTF-16 code units, the unit of every length in the protocol (clause terms.length).
func Length(s string) int {
	units := 0
	for _, r := range s {
		units += Units(r)
	}
	return units
}

// Units is the number of UTF-16 code units that encode r (clause terms.length).
func Units(r rune) int {
	if r > 0xFFFF {
		return 2
	}
	return 1
}

// LowerASCII lowers A to Z and nothing else, which is all that a pattern with
// the i flag folds onto an ASCII keyword (clause terms.case).
func LowerASCII(s string) string {
	return strings.Map(func(r rune) rune {
		if 'A' <= r && r <= 'Z' {
			return r + ('a' - 'A')
		}
		return r
	}, s)
}
