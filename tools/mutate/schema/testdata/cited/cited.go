// Package cited has a citation in each place where one counts.
package cited

// This file implements clause a.file.

// Nothing but the file's comment cites a clause here, as words.go is none.
func file() string { return "file" }

// doc implements clauses a.doc and a.line.
func doc(n int) []string {
	switch n {
	case 1: // clause a.case
		if n == 2 {
			return []string{"line"} // clause a.line
		}
		return []string{"case", constant, group}
	case 3:
		// The comment above a statement (clause a.above)
		// may have several lines.
		return []string{
			"above",
			"element", // clause a.element
			"next",
		}
	}
	return []string{"doc", plain}
}
