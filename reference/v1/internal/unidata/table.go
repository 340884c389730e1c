package unidata

import (
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// A row is a line of a table: a code point or a range, the class and the flags, and the text, with semicolons between them.
type row struct {
	first, last rune
	Entry
}

// rows panics on a malformed line, since the tables are part of the program.
func rows(text string) iter.Seq[row] {
	return func(yield func(row) bool) {
		for line := range strings.Lines(text) {
			if !strings.HasPrefix(line, "#") && !yield(readRow(strings.Split(line, ";"))) {
				return
			}
		}
	}
}

func readRow(fields []string) (r row) {
	first, last, isRange := strings.Cut(fields[0], "..")
	if r.first, r.last = codePoint(first), codePoint(first); isRange {
		r.last = codePoint(last)
	}
	for word := range strings.FieldsSeq(fields[1]) {
		if flag := slices.Index(flagNames, word); flag >= 0 {
			r.Flags |= 1 << flag
		} else {
			r.Class = uint8(number(word, 10))
		}
	}
	for word := range strings.FieldsSeq(fields[2]) {
		r.Text += string(codePoint(word))
	}
	return r
}

func codePoint(hex string) rune { return rune(number(hex, 16)) }

func number(digits string, base int) int64 {
	n, err := strconv.ParseInt(digits, base, 32)
	if err != nil {
		panic(err)
	}
	return n
}

// A table finds the entry of a character in one step. The system gives memory only to the parts of the index that are set.
type table struct {
	entries []Entry
	index   []uint16
}

func readTable(text string) *table {
	t := &table{entries: []Entry{{}}, index: make([]uint16, unicode.MaxRune+1)}
	for row := range rows(text) {
		for r := row.first; r <= row.last; r++ {
			t.index[r] = uint16(len(t.entries))
		}
		t.entries = append(t.entries, row.Entry)
	}
	return t
}

func (t *table) lookup(r rune) Entry { return t.entries[t.index[r]] }
