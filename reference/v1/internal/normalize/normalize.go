// Package normalize is step 4, from Markdown to canonical Markdown.
package normalize

import "github.com/canoncheck/canoncheck/reference/v1/internal/ecma"

// Text returns the canonical form of markdown.
func Text(markdown string) string { return ecma.Trim(markdown) + "\n" }
