package outputs

import _ "embed"

// PageStyle is the CSS that every HTML report starts from: colours for light and dark, text, a verdict and a filter bar.
//
//go:embed page.css
var PageStyle string
