package safetext

import (
	"fmt"
	"strings"
)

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

// jobSummaryBytes leaves room for the rest of a page in the 1 MiB that GitHub shows as a job's summary.
const jobSummaryBytes = 900 << 10

// MarkdownTable returns a table of cells that are Markdown already. A heading that ends in a colon
// aligns its column right. Rows past what GitHub would show are left out, and counted in a last row.
func MarkdownTable(headings []string, rows [][]string) string {
	var out, rule strings.Builder
	for _, heading := range headings {
		right := strings.HasSuffix(heading, ":") && !strings.HasSuffix(heading, `\:`)
		if right {
			heading = heading[:len(heading)-1]
		}
		out.WriteString("| " + heading + " ")
		rule.WriteString(map[bool]string{false: "|---", true: "|--:"}[right])
	}
	out.WriteString("|\n" + rule.String() + "|\n")
	for i, cells := range rows {
		if out.Len() > jobSummaryBytes {
			fmt.Fprintf(&out, "| and %d more |\n", len(rows)-i)
			break
		}
		out.WriteString("| " + strings.Join(cells, " | ") + " |\n")
	}
	return out.String()
}
