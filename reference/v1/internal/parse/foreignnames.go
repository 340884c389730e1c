package parse

import (
	"strings"

	"golang.org/x/net/html/atom"

	"github.com/canoncheck/canoncheck/reference/v1/internal/tree"
)

// Names with capitals (clause tree.foreign).

// adjustCase restores the capitals in the names of a foreign element. The parser tests
// foreignObject. The others show in the Markdown only as text, after a plaintext tag.
func adjustCase(n *tree.Node) {
	if name, ok := svgElements[n.Data]; ok && n.Kind == tree.SVG {
		n.Data, n.Tag = name, atom.Lookup([]byte(name))
	}
	keys := foreignAttributes[n.Kind]
	for i, a := range n.Attrs() {
		if key, ok := keys[a.Key]; ok {
			n.Attrs()[i].Key = key
		}
	}
}

func byLowercase(names string) map[string]string {
	table := map[string]string{}
	for name := range strings.FieldsSeq(names) {
		table[strings.ToLower(name)] = name
	}
	return table
}

var svgElements = byLowercase(`
	altGlyph altGlyphDef altGlyphItem animateColor animateMotion animateTransform clipPath feBlend
	feColorMatrix feComponentTransfer feComposite feConvolveMatrix feDiffuseLighting feDisplacementMap
	feDistantLight feFlood feFuncA feFuncB feFuncG feFuncR feGaussianBlur feImage feMerge feMergeNode
	feMorphology feOffset fePointLight feSpecularLighting feSpotLight feTile feTurbulence foreignObject
	glyphRef linearGradient radialGradient textPath`)

var foreignAttributes = map[tree.Kind]map[string]string{tree.MathML: byLowercase("definitionURL"), tree.SVG: svgAttributes}

var svgAttributes = byLowercase(`
	attributeName attributeType baseFrequency baseProfile calcMode clipPathUnits diffuseConstant
	edgeMode filterUnits glyphRef gradientTransform gradientUnits kernelMatrix kernelUnitLength
	keyPoints keySplines keyTimes lengthAdjust limitingConeAngle markerHeight markerUnits markerWidth
	maskContentUnits maskUnits numOctaves pathLength patternContentUnits patternTransform patternUnits
	pointsAtX pointsAtY pointsAtZ preserveAlpha preserveAspectRatio primitiveUnits refX refY repeatCount
	repeatDur requiredExtensions requiredFeatures specularConstant specularExponent spreadMethod
	startOffset stdDeviation stitchTiles surfaceScale systemLanguage tableValues targetX targetY
	textLength viewBox viewTarget xChannelSelector yChannelSelector zoomAndPan`)

// namespaceOf is the value that domino gives such an attribute when it has none (clause reparse.bare-attributes).
var namespaceOf = byMember(`
	http://www.w3.org/1999/xlink xlink:actuate xlink:arcrole xlink:href xlink:role xlink:show xlink:title xlink:type
	http://www.w3.org/XML/1998/namespace xml:base xml:lang xml:space
	http://www.w3.org/2000/xmlns/ xmlns xmlns:xlink`)

// byMember maps the words of each line to its first (clause reparse.bare-attributes).
func byMember(lines string) map[string]string {
	table := map[string]string{}
	for line := range strings.Lines(lines) {
		namespace, members, _ := strings.Cut(strings.TrimSpace(line), " ")
		for key := range strings.FieldsSeq(members) {
			table[key] = namespace
		}
	}
	return table
}
