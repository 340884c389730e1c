// Package dice makes the random choices of the document generators.
package dice

import (
	"math/rand/v2"
	"strings"
)

// Dice gives the same choices on every platform.
type Dice struct{ *rand.Rand }

// New returns the dice for one document of a seed's sequence.
func New(seed, index uint64) Dice {
	// Neighbouring states of a PCG give related streams, so spread the index out.
	const goldenRatio = 0x9e3779b97f4a7c15
	return Dice{rand.New(rand.NewPCG(seed, (index+1)*goldenRatio))}
}

// Chance is true that many times in a hundred.
func (d Dice) Chance(percent int) bool { return d.IntN(100) < percent }

// Between includes both ends.
func (d Dice) Between(low, high int) int { return low + d.IntN(high-low+1) }

// Near returns one of the thresholds, or a neighbour of it.
func (d Dice) Near(thresholds ...int) int { return Pick(d, thresholds) + d.Between(-1, 1) }

// One picks from choices that "|" separates. A repeated choice is likelier.
func (d Dice) One(choices string) string { return Pick(d, strings.Split(choices, "|")) }

// Maybe returns text with the given chance, and otherwise nothing.
func (d Dice) Maybe(percent int, text string) string {
	if d.Chance(percent) {
		return text
	}
	return ""
}

// Roller is Dice, or a type that embeds it.
type Roller interface{ IntN(n int) int }

// Pick returns one of the choices.
func Pick[T any](d Roller, choices []T) T { return choices[d.IntN(len(choices))] }

// Weighted picks a choice in proportion to its weight.
func Weighted[T any](d Roller, choices []T, weight func(T) int) T {
	total := 0
	for _, choice := range choices {
		total += weight(choice)
	}
	roll := d.IntN(total)
	for roll >= weight(choices[0]) {
		roll -= weight(choices[0])
		choices = choices[1:]
	}
	return choices[0]
}
