package probe

import "math"

// A site is a place where a size can be bounded. It has one mutant for each bound,
// numbered from the site's own number. A value touches the bounds that it exceeds.
var (
	// Caps are the bounds of a length, a count or a depth.
	Caps = []int{16, 64, 256, 1000, 4096, 16384, 65535, 1 << 18, 1 << 20, 1 << 22}
	// Widths are the greatest values of int8, uint8, int16 and uint16.
	Widths = []int{math.MaxInt8, math.MaxUint8, math.MaxInt16, math.MaxUint16}
)

// setbackSteps is the cost of lowering a number. If that is an offset, its loop may search the
// same text without end, in library code that counts no steps.
const setbackSteps = 50

var sites [MaxMutants]struct {
	harmless int32 // values up to this touch nothing new
	count    int32 // of calls, or of open ones
}

// Reset forgets what the last input touched and counted.
func Reset() {
	clear(Touched[:])
	clear(sites[:])
}

// bounded returns the bound that is switched on if n exceeds it, and otherwise n.
func bounded(site int, bounds []int, n int) int {
	if n <= int(sites[site].harmless) {
		return n
	}
	return touch(site, bounds, n)
}

func touch(site int, bounds []int, n int) int {
	for i, bound := range bounds {
		if n <= bound || On(site+i) {
			sites[site].harmless = int32(bound)
			return min(n, bound)
		}
	}
	sites[site].harmless = math.MaxInt32
	return n
}

// Cut shortens a string.
func Cut[S ~string](site int, s S) S { return s[:bounded(site, Caps, len(s))] }

// CutList shortens a slice.
func CutList[S ~[]E, E any](site int, list S) S { return list[:bounded(site, Caps, len(list))] }

// Saturate stops a number at a cap.
func Saturate[T number](site int, n T) T {
	if most := bounded(site, Caps, int(n)); most < int(n) {
		StepsLeft -= setbackSteps
		return T(most)
	}
	return n
}

// Narrow lets an integer overflow.
func Narrow[T number](site int, n T) T {
	greatest := bounded(site, Widths, int(n))
	if greatest == int(n) {
		return n
	}
	StepsLeft -= setbackSteps
	least := 0
	if greatest == math.MaxInt8 || greatest == math.MaxInt16 {
		least = -greatest - 1
	}
	return T(least + (int(n)-least)%(greatest-least+1))
}

// Over reports whether n exceeds a cap.
func Over(site, n int) bool { return bounded(site, Caps, n) < n }

// Enter counts a call, and reports whether it is one too many.
func Enter(site int) bool {
	sites[site].count++
	return Over(site, int(sites[site].count))
}

// Leave takes an Enter back, so that the count is a depth.
func Leave(site int) { sites[site].count-- }
