package ecma

import (
	"math"
	"math/big"
	"regexp"
	"strconv"
	"strings"
)

var ( // clause convert.list-start
	decimalLiteral = regexp.MustCompile(`^[+-]?(Infinity|(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?)$`)
	radixLiteral   = regexp.MustCompile(`^0([xX][0-9a-fA-F]+|[oO][0-7]+|[bB][01]+)$`)
)

// overflowingDigits significant digits are too many for a float64 in any radix.
const overflowingDigits = 1025

// Number reads s as Number(s) does (clause convert.list-start).
func Number(s string) float64 {
	s = Trim(s)
	switch {
	case s == "":
		return 0
	case decimalLiteral.MatchString(s):
		n, _ := strconv.ParseFloat(s, 64) // out of range gives the infinity that is wanted
		return n
	case radixLiteral.MatchString(s):
		prefix, digits := s[:2], strings.TrimLeft(s[2:], "0")
		exact, _ := new(big.Int).SetString(prefix+"0"+digits[:min(len(digits), overflowingDigits)], 0)
		n, _ := exact.Float64()
		return n
	}
	return math.NaN()
}

// FormatNumber writes n as String(n) does (clause convert.number-format).
// It does not take a negative zero.
func FormatNumber(n float64) string {
	switch size := math.Abs(n); {
	case math.IsInf(n, 1):
		return "Infinity"
	case math.IsInf(n, -1):
		return "-Infinity"
	case size >= 1e21 || size < 1e-6 && size != 0:
		return strings.ReplaceAll(strconv.FormatFloat(n, 'e', -1, 64), "e-0", "e-")
	}
	return strconv.FormatFloat(n, 'f', -1, 64)
}
