package idna

import (
	"math"
	"slices"
	"strings"
	"unicode/utf8"
)

// Punycode, with the parameters of RFC 3492.
const (
	digits                    = "abcdefghijklmnopqrstuvwxyz0123456789"
	base                      = len(digits)
	leastThreshold, threshold = 1, 26
	skew, damp, firstBias     = 38, 700, 72
)

// A coder reads or writes a sequence of numbers, each in a way that suits the size of the last.
type coder struct {
	bias    int
	started bool
}

// thresholdAt returns the least digit after which a number goes on, for the digit at a place from 1.
func (c *coder) thresholdAt(place int) int {
	return min(max(place*base-c.bias, leastThreshold), threshold)
}

func (c *coder) adapt(delta, length int) {
	if c.started {
		delta /= 2
	} else {
		delta /= damp
	}
	delta += delta / length
	c.bias, c.started = 0, true
	for ; delta > (base-leastThreshold)*threshold/2; c.bias += base {
		delta /= base - leastThreshold
	}
	c.bias += (base - leastThreshold + 1) * delta / (delta + skew)
}

func (c *coder) write(out []byte, n int) []byte {
	for place := 1; ; place++ {
		t := c.thresholdAt(place)
		if n < t {
			return append(out, digits[n])
		}
		out, n = append(out, digits[t+(n-t)%(base-t)]), (n-t)/(base-t)
	}
}

// read takes a number off text, and fails if that is malformed or above most.
func (c *coder) read(text string, most int) (n int, rest string, ok bool) {
	var sum, weight int64 = 0, 1
	for i := range len(text) {
		digit, t := strings.IndexByte(digits, text[i]), c.thresholdAt(i+1)
		if sum += int64(digit) * weight; digit < 0 || sum > int64(most) {
			break
		}
		if digit < t {
			return int(sum), text[i+1:], true
		}
		weight *= int64(base - t)
	}
	return 0, "", false
}

// encode takes a label so short that no number overflows.
func encode(label []rune) string {
	var out []byte
	var later []int // the places of the other characters, in the order in which a decoder inserts them
	for i, r := range label {
		if r < utf8.RuneSelf {
			out = append(out, byte(r))
		} else {
			later = append(later, i)
		}
	}
	slices.SortStableFunc(later, func(a, b int) int { return int(label[a] - label[b]) })
	length := len(out)
	if length > 0 {
		out = append(out, '-')
	}
	c, last, next := coder{bias: firstBias}, rune(utf8.RuneSelf), 0
	for _, i := range later {
		place := 0
		for _, earlier := range label[:i] {
			if earlier <= label[i] {
				place++
			}
		}
		length++
		delta := int(label[i]-last)*length + place - next
		out = c.write(out, delta)
		c.adapt(delta, length)
		last, next = label[i], place+1
	}
	return string(out)
}

func decode(encoded string) (string, bool) {
	var label []rune
	if end := strings.LastIndexByte(encoded, '-'); end > 0 {
		label, encoded = []rune(encoded[:end]), encoded[end+1:]
	}
	c, code, place := coder{bias: firstBias}, int64(utf8.RuneSelf), 0
	for ; encoded != ""; place++ {
		delta, rest, ok := c.read(encoded, math.MaxInt32-place)
		length := len(label) + 1
		code, place, encoded = code+int64((place+delta)/length), (place+delta)%length, rest
		if !ok || code > utf8.MaxRune || !utf8.ValidRune(rune(code)) {
			return "", false
		}
		c.adapt(delta, length)
		label = slices.Insert(label, place, rune(code))
	}
	return string(label), true
}
