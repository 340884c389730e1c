// Package ascii finds how much of a text is so plain that the caller need not read it character by character.
// Each function may stop early: the caller's own loop then goes on.
package ascii

import "math/bits"

const (
	ones = 0x0101010101010101
	tops = ones * 0x80
)

// load returns the first eight bytes of s, the first in the lowest place.
func load(s string) uint64 {
	_ = s[7]
	return uint64(s[0]) | uint64(s[1])<<8 | uint64(s[2])<<16 | uint64(s[3])<<24 |
		uint64(s[4])<<32 | uint64(s[5])<<40 | uint64(s[6])<<48 | uint64(s[7])<<56
}

// below sets the top bit of the first byte of word that is less than b, and perhaps of later ones.
func below(word uint64, b byte) uint64 { return (word - ones*uint64(b)) &^ word & tops }

func equal(word uint64, b byte) uint64 { return below(word^ones*uint64(b), 1) }

// Words returns the length of a start of s that has only ASCII characters above the space
// and other than stop, each of which may follow one space.
func Words(s string, stop byte) int {
	const spaces = ones * ' '
	i := 0
	for ; i+8 < len(s); i += 8 {
		word := load(s[i:])
		twoSpaces := below((word^spaces)|(load(s[i+1:])^spaces), 1)
		if odd := word&tops | below(word, ' ') | equal(word, stop) | twoSpaces; odd != 0 {
			i += bits.TrailingZeros64(odd) / 8
			break
		}
	}
	isVisible := func(b byte) bool { return b-'!' <= 0x7F-'!' && b != stop }
	if i > 0 && s[i-1] == ' ' {
		i--
	}
	for i < len(s) && (isVisible(s[i]) || s[i] == ' ' && i+1 < len(s) && isVisible(s[i+1])) {
		i++
	}
	return i
}

// Indentation returns how many spaces, tabs and newlines s starts with.
func Indentation(s string) int {
	i := 0
	for i < len(s) && (s[i] == ' ' || s[i] == '\t' || s[i] == '\n') {
		i++
	}
	return i
}

// Prefix returns the length of a start of s that is all ASCII.
func Prefix(s string) int {
	i := 0
	for i+8 <= len(s) && load(s[i:])&tops == 0 {
		i += 8
	}
	return i
}

// Unmarked returns the length of a start of s that is all ASCII, and has none of & " < >.
func Unmarked(s string) int {
	if s == "" || s[0] >= 0x80 {
		return 0
	}
	return unmarked(s)
}

func unmarked(s string) int {
	i := 0
	for ; i+8 <= len(s); i += 8 {
		// The two angle brackets differ in one bit, and so do the other two.
		word := load(s[i:])
		if marks := word&tops | equal(word|ones*2, '>') | equal(word|ones*4, '&'); marks != 0 {
			return i + bits.TrailingZeros64(marks)/8
		}
	}
	return i
}
