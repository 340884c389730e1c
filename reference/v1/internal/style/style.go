// Package style decides whether a style attribute hides its element
// (docs/spec/v1/style.md).
package style

import "strings"

// Hidden reports whether the attribute sets display to none or visibility to hidden.
func Hidden(attribute string) bool {
	var display, visibility string
	for declaration := range strings.SplitSeq(attribute, ";") {
		name, value, _ := strings.Cut(declaration, ":")
		value, _, _ = strings.Cut(value, "!")
		switch strings.TrimSpace(name) {
		case "display":
			display = strings.TrimSpace(value)
		case "visibility":
			visibility = strings.TrimSpace(value)
		}
	}
	return strings.EqualFold(display, "none") || strings.EqualFold(visibility, "hidden")
}
