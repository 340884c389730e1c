package ecma

import "strings"

// Spaces lists the whitespace characters for a class of package regexp, whose own \s is narrower.
const Spaces = `\t-\r \x{A0}\x{1680}\x{2000}-\x{200A}\x{2028}\x{2029}\x{202F}\x{205F}\x{3000}\x{FEFF}`

// SpaceClass matches one whitespace character.
const SpaceClass = "[" + Spaces + "]"

// WithoutSpace removes all whitespace from s (clause terms.whitespace).
func WithoutSpace(s string) string { return strings.Join(strings.FieldsFunc(s, IsSpace), "") }

// Squeeze trims s, and replaces each run of two or more whitespace characters with a space.
// A single one stays what it is (clause terms.text-length).
func Squeeze(s string) string {
	var squeezed strings.Builder
	for s = Trim(s); ; {
		end := strings.IndexFunc(s, IsSpace)
		if end < 0 {
			return squeezed.String() + s
		}
		rest := TrimLeft(s[end:])
		run := s[end : len(s)-len(rest)]
		if Length(run) > 1 {
			run = " "
		}
		squeezed.WriteString(s[:end])
		squeezed.WriteString(run)
		s = rest
	}
}
