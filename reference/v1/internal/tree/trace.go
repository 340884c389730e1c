package tree

import (
	"fmt"
	"strings"
)

// StartTag shows an element to people, with "svg " or "math " before a foreign name.
func (n *Node) StartTag(escape func(string) string) string {
	var tag strings.Builder
	tag.WriteString("<" + namespaces[n.Kind] + n.Data)
	for _, a := range n.Attrs() {
		fmt.Fprintf(&tag, ` %s="%s"`, a.Key, escape(a.Val))
	}
	return tag.String() + ">"
}

var namespaces = map[Kind]string{SVG: "svg ", MathML: "math "}
