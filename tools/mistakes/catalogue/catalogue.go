// Package catalogue lists the named mistakes. An ID is permanent, since reports show it.
package catalogue

import (
	"slices"

	"github.com/canoncheck/canoncheck/tools/mistakes/patch"
)

// Mistake is one thing that an implementer could get wrong.
type Mistake struct {
	ID string
	// Hint is what a report says when the failing vectors fit.
	Hint string
	// Edits turn reference/v1 into a verifier that makes the mistake.
	Edits []patch.Edit
	// JavaScript is set if javascript/variant.ts makes the mistake instead.
	JavaScript bool
}

// All returns the mistakes in the order of the procedure's steps.
func All() []Mistake {
	return slices.Concat(decoding, parsing, preparing, scoring, cleaning, linking, converting, normalizing, hashing, libraries)
}

func inGo(id, hint string, edits ...patch.Edit) Mistake { return Mistake{id, hint, edits, false} }

func inJavaScript(id, hint string) Mistake { return Mistake{id, hint, nil, true} }

var (
	enter   = patch.Enter
	before  = patch.Before
	after   = patch.After
	instead = patch.Instead
	skip    = patch.Skip
	swap    = patch.Swap
)

var libraries = []Mistake{
	inGo("stock-go-libraries", "this looks like go-readability and html-to-markdown as they come, which are not Readability and Turndown"),
	inJavaScript("linkedom", "the DOM looks like linkedom's, not jsdom 30.0.1's"),
	inJavaScript("jsdom-26", "jsdom looks older than 30.0.1, such as 26"),
	inJavaScript("jsdom-30.1", "jsdom looks like 30.1, not 30.0.1"),
	inJavaScript("jsdom-31", "jsdom looks like 31 or later, not 30.0.1"),
	inJavaScript("readability-0.5.0", "Readability looks like 0.5.0, or a port of it, not 0.6.0"),
	inJavaScript("turndown-7.2.0", "Turndown looks like 7.2.0 or older, not 7.2.4"),
	inJavaScript("turndown-7.2.1", "Turndown looks like 7.2.1 or 7.2.2, not 7.2.4"),
	inJavaScript("turndown-7.2.2", "Turndown looks like 7.2.1 or 7.2.2, not 7.2.4"),
	inJavaScript("turndown-7.2.3", "Turndown looks like 7.2.3, not 7.2.4"),
	inJavaScript("domino-2.3.0", "Turndown's parser looks like domino 2.3.0, which flattens deep nesting, not 2.2.0"),
}
