package extract

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html/atom"

	"github.com/canoncheck/canoncheck/reference/v1/internal/ecma"
	"github.com/canoncheck/canoncheck/reference/v1/internal/tree"
	"github.com/canoncheck/canoncheck/reference/v1/internal/weburl"
)

const spaces = ecma.SpaceClass + "*"

var (
	// titleKeys are in order of precedence (clause title.meta).
	titleKeys = []string{
		"dc:title", "dcterm:title", "og:title", "weibo:article:title", "weibo:webpage:title",
		"title", "twitter:title", "parsely-title",
	}
	authorKeys = []string{"dc:creator", "dcterm:creator", "author", "parsely-author"} // clause title.meta-author

	// Both patterns are matched against lowercase text (clause title.meta-keys).
	propertyPattern = regexp.MustCompile(`(?:article|dc|dcterm|og|twitter)` + spaces + `:` + spaces +
		`(?:author|creator|description|published_time|title|site_name)`)
	namePattern = regexp.MustCompile(`^(?:(?:dc|dcterm|og|twitter|parsely|weibo:article|weibo:webpage)` + spaces + `[-.:]` + spaces + // clause title.meta-keys
		`)?(?:author|creator|title)$`)
)

// readMetadata sets the title, and whether the page names its author outside the body text (clause title.meta).
func (x *extraction) readMetadata(linked linkedData) {
	values := map[string]string{}
	for _, meta := range x.root.All(atom.Meta) { // clause title.meta-keys
		if content := meta.Attr("content"); content != "" {
			values[metaKey(meta)] = ecma.Trim(content)
		}
	}
	given := func(key string) bool { return values[key] != "" }

	switch i := slices.IndexFunc(titleKeys, given); {
	case linked.title != "": // clause title.linked-title
		x.title = linked.title
	case i >= 0:
		x.title = values[titleKeys[i]]
	default: // clause title.document
		x.title = x.titleFromDocument()
	}
	x.title = unescapeTitle(x.title) // clause title.unescape
	x.trace.titled(x.title)

	// clause title.meta-author
	x.hasByline = linked.hasAuthor || slices.ContainsFunc(authorKeys, given) ||
		given("article:author") && !weburl.IsURL(values["article:author"])
}

// metaKey returns the key under which a meta element stores its content, or "" (clause title.meta-keys).
func metaKey(meta *tree.Node) string {
	if match := propertyPattern.FindString(ecma.LowerASCII(meta.Attr("property"))); match != "" {
		return ecma.WithoutSpace(match)
	}
	if name := ecma.LowerASCII(ecma.Trim(meta.Attr("name"))); namePattern.MatchString(name) {
		return strings.ReplaceAll(ecma.WithoutSpace(name), ".", ":")
	}
	return ""
}

var ( // clause title.unescape
	namedReferences  = strings.NewReplacer("&quot;", `"`, "&amp;", "&", "&apos;", "'", "&lt;", "<", "&gt;", ">")
	numericReference = regexp.MustCompile(`&#(?:[xX][0-9a-fA-F]+|[0-9]+);`)
)

// unescapeTitle decodes a second layer of character references (clause title.unescape).
func unescapeTitle(title string) string {
	return numericReference.ReplaceAllStringFunc(namedReferences.Replace(title), func(reference string) string {
		digits, base := strings.Trim(reference, "&#;"), 10
		if hex, found := strings.CutPrefix(ecma.LowerASCII(digits), "x"); found {
			digits, base = hex, 16
		}
		// On overflow this gives the greatest int32, which becomes U+FFFD like any number that is no character.
		code, _ := strconv.ParseInt(digits, base, 32)
		return string(cmp.Or(rune(code), utf8.RuneError))
	})
}
