// Package features embeds the Gherkin features, which are the one list of vectors.
package features

import "embed"

// FS holds each feature as NAME.feature.
//
//go:embed *.feature
var FS embed.FS
