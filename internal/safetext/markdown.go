package safetext

import "strings"

// markdownSyntax is escaped with a backslash. The colon and the at sign would
// start links, emoji and mentions on GitHub.
const markdownSyntax = "\\`*_[]|~#!$:@"

var entities = map[rune]string{'<': "&lt;", '>': "&gt;", '&': "&amp;"}

// Markdown returns Line(s) as Markdown text, for a table cell or the rest of a line.
func Markdown(s string) string {
	var out strings.Builder
	for _, r := range Line(s) {
		if entity, ok := entities[r]; ok {
			out.WriteString(entity)
			continue
		}
		if strings.ContainsRune(markdownSyntax, r) {
			out.WriteByte('\\')
		}
		out.WriteRune(r)
	}
	return out.String()
}

// Fence returns Block(s) as a fenced code block that nothing in s can close.
func Fence(s string) string {
	longest, run := 2, 0
	for _, r := range s {
		if run++; r != '`' {
			run = 0
		}
		longest = max(longest, run)
	}
	fence := strings.Repeat("`", longest+1)
	return fence + "text\n" + Block(strings.TrimSuffix(s, "\n")) + "\n" + fence + "\n"
}
