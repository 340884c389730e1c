package notice

import "regexp"

// The productions of XML 1.0 and of Namespaces in XML, by which jsdom checks some names.
const (
	nameStart = `A-Z_a-z\x{C0}-\x{D6}\x{D8}-\x{F6}\x{F8}-\x{2FF}\x{370}-\x{37D}\x{37F}-\x{1FFF}\x{200C}\x{200D}` +
		`\x{2070}-\x{218F}\x{2C00}-\x{2FEF}\x{3001}-\x{D7FF}\x{F900}-\x{FDCF}\x{FDF0}-\x{FFFD}\x{10000}-\x{EFFFF}`
	nameRest  = nameStart + `\-.0-9\x{B7}\x{300}-\x{36F}\x{203F}\x{2040}`
	colonless = `[` + nameStart + `][` + nameRest + `]*`
)

var (
	name          = regexp.MustCompile(`^[:` + nameStart + `][:` + nameRest + `]*$`)
	qualifiedName = regexp.MustCompile(`^` + colonless + `(?::` + colonless + `)?$`)
)

// IsName reports whether s is an XML name.
func IsName(s string) bool { return name.MatchString(s) }

// IsQualifiedName reports whether s is an XML name with at most one colon, which stands inside it.
func IsQualifiedName(s string) bool { return qualifiedName.MatchString(s) }
