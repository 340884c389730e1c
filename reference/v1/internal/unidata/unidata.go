// Package unidata holds the facts of Unicode on which the procedure depends. Go's own tables change
// with the compiler, so these are the JavaScript stack's, written by reference/javascript/unicode.ts.
package unidata

import (
	"cmp"
	_ "embed"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/rangetable"
)

var (
	//go:embed nfc.txt
	nfcText string
	//go:embed compositions.txt
	compositionsText string
	//go:embed hosts.txt
	hostsText string
	//go:embed case.txt
	caseText string

	// Most pages need none of the tables.
	nfcTable   = sync.OnceValue(func() *table { return readTable(nfcText) })
	hostsTable = sync.OnceValue(func() *table { return readTable(hostsText) })
	caseTable  = sync.OnceValue(func() *table { return readTable(caseText) })
	composites = sync.OnceValue(func() map[[2]rune]rune {
		byPair := map[[2]rune]rune{}
		for row := range rows(compositionsText) {
			byPair[[2]rune([]rune(row.Text))] = row.first
		}
		return byPair
	})
)

// Entry is what one table says of a character. The zero Entry is that of a character that it does not list.
type Entry struct {
	Flags
	// Class orders combining marks as their canonical combining classes do. It is 0 for a starter.
	Class uint8
	Text  string
}

// Flags is a set of properties.
type Flags uint16

// Has reports whether the set has any of the properties.
func (f Flags) Has(properties Flags) bool { return f&properties != 0 }

// The properties, which flagNames spells.
const (
	// Unstable is set if NFC may change the character, or join it to what precedes it.
	Unstable Flags = 1 << iota

	// Valid, Mapped and Ignored are the statuses of UTS 46. A character with none is disallowed.
	Valid
	Mapped
	Ignored
	Mark
	Virama
	JoinsNext     // joining type L or D
	JoinsPrevious // R or D
	Transparent   // T

	// The groups of bidi classes that RFC 5893 tells apart.
	LeftToRight    // L
	RightToLeft    // R and AL
	EuropeanNumber // EN
	ArabicNumber   // AN
	NonSpacing     // NSM

	Cased
	CaseIgnorable
)

var flagNames = []string{
	"unstable", "valid", "mapped", "ignored", "mark", "virama", "joins-next", "joins-previous", "transparent",
	"L", "R", "EN", "AN", "NSM", "cased", "case-ignorable",
}

// firstUnstable spares Latin text the table.
const firstUnstable = 0x300

// Normalization returns the entry of r for NFC. Its Text is the full canonical decomposition, but for Hangul.
func Normalization(r rune) Entry { return nfcTable().lookup(r) }

// IsStable reports whether NFC leaves r as it is, and can treat the text from r on by itself.
func IsStable(r rune) bool { return r < firstUnstable || !Normalization(r).Has(Unstable) }

// Composite returns the primary composite of a pair, or 0.
func Composite(first, second rune) rune {
	return cmp.Or(hangulComposite(first, second), composites()[[2]rune{first, second}])
}

// Host returns the entry of r for host names. Its Text is what a Mapped character becomes.
func Host(r rune) Entry { return hostsTable().lookup(r) }

// Case returns the entry of r for letter case. Its Text is the lowercase form, if that differs.
func Case(r rune) Entry { return caseTable().lookup(r) }

var unicode15 = rangetable.Assigned("15.0.0")

// IsRecent reports whether Unicode 15.0, the oldest version that the protocol allows, lacks r.
func IsRecent(r rune) bool { return !unicode.Is(unicode15, r) }
