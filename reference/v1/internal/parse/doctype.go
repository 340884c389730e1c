package parse

import (
	_ "embed"
	"iter"
	"slices"
	"strings"

	"github.com/canoncheck/canoncheck/reference/v1/internal/ecma"
	"github.com/canoncheck/canoncheck/reference/v1/internal/tree"
)

// The doctype (clause parse.quirks).

// insertDoctype reads what follows "<!doctype", and decides on quirks mode.
func (p *parser) insertDoctype() {
	rest := skipSpaces(ecma.LowerASCII(p.data))
	end := until(rest, spaces)
	n := p.newNode(tree.Doctype, rest[:end])
	p.document.Append(n)
	p.noticeDoctype(n.Data)
	rest = skipSpaces(rest[end:])

	var public, system string
	wellFormed, hasSystem := rest == "", false
	if after, ok := strings.CutPrefix(rest, "system"); ok {
		system, _, wellFormed = cutQuoted(after)
	} else if after, ok := strings.CutPrefix(rest, "public"); ok {
		public, rest, wellFormed = cutQuoted(after)
		if hasSystem = skipSpaces(rest) != ""; hasSystem {
			system, _, wellFormed = cutQuoted(rest)
		}
	}
	p.quirks = !wellFormed || n.Data != "html" || system == quirkySystemID ||
		slices.Contains(quirkyPublicIDs, public) ||
		hasAnyPrefix(public, strings.Lines(quirkyPrefixes)) ||
		!hasSystem && hasAnyPrefix(public, slices.Values(quirkyPrefixesWithoutSystemID))
}

func cutQuoted(s string) (inside, rest string, closed bool) {
	s = skipSpaces(s)
	if !strings.HasPrefix(s, `"`) && !strings.HasPrefix(s, `'`) {
		return "", "", false
	}
	return strings.Cut(s[1:], s[:1])
}

func hasAnyPrefix(s string, prefixes iter.Seq[string]) bool {
	for prefix := range prefixes {
		if strings.HasPrefix(s, strings.TrimSpace(prefix)) {
			return true
		}
	}
	return false
}

const quirkySystemID = "http://www.ibm.com/data/dtd/v11/ibmxhtml1-transitional.dtd"

var quirkyPublicIDs = []string{
	"-//w3o//dtd w3 html strict 3.0//en//",
	"-/w3c/dtd html 4.0 transitional/en",
	"html",
}

var quirkyPrefixesWithoutSystemID = []string{
	"-//w3c//dtd html 4.01 frameset//",
	"-//w3c//dtd html 4.01 transitional//",
}

// quirkyPrefixes is the standard's list, one a line. Each has a vector.
//
//go:embed quirky-prefixes.txt
var quirkyPrefixes string
