package convert

import "strings"

// deepestHeading is the longest run of # that opens a heading.
const deepestHeading = 6

// inlineEscapes implements clause convert.escape.
var inlineEscapes = strings.NewReplacer(`\`, `\\`, `*`, `\*`, "`", "\\`", `[`, `\[`, `]`, `\]`, `_`, `\_`)

// blockOpeners are escaped at the start of a text, as are headings and list numbers (clause convert.escape-start).
var blockOpeners = []string{"-", "+ ", "=", "~~~", ">"}

// escape protects one text node, or an image's alt, from being read as markup.
func escape(text string) string {
	return escapeStart(inlineEscapes.Replace(text))
}

// escapeStart implements clause convert.escape-start.
func escapeStart(text string) string {
	for _, opener := range blockOpeners {
		if strings.HasPrefix(text, opener) {
			return `\` + text
		}
	}
	if hashes, rest := cutRun(text, "#"); hashes != "" && len(hashes) <= deepestHeading && strings.HasPrefix(rest, " ") {
		return `\` + text
	}
	if digits, rest := cutRun(text, "0123456789"); digits != "" && strings.HasPrefix(rest, ". ") {
		return digits + `\` + rest
	}
	return text
}

// cutRun splits text after its leading run of characters from set (clause convert.escape-start).
func cutRun(text, set string) (run, rest string) {
	rest = strings.TrimLeft(text, set)
	return strings.TrimSuffix(text, rest), rest
}
