package webpage

import (
	"fmt"
	"strings"
)

// node is an element, or text if it has no tag.
type node struct {
	tag      string
	attrs    []attr
	children []*node
	text     string
	verbatim bool // printed without new line breaks, so that its raw length is known
}

type (
	attr   struct{ name, value string }
	group  []any
	source string // markup that is printed as it is, and holds no text
)

const sourceTag = "#source"

// el makes an element from attributes, nodes, strings of text, source and groups of these.
func el(tag string, parts ...any) *node { return (&node{tag: tag}).add(parts...) }

func (n *node) add(parts ...any) *node {
	for _, part := range parts {
		switch part := part.(type) {
		case attr:
			n.attrs = append(n.attrs, part)
		case *node:
			n.children = append(n.children, part)
		case string:
			n.children = append(n.children, &node{text: part})
		case source:
			n.children = append(n.children, &node{tag: sourceTag, text: string(part)})
		case group:
			n.add(part...)
		default:
			panic(fmt.Sprintf("webpage: a %T is no part of an element", part))
		}
	}
	return n
}

func verbatim(n *node) *node {
	n.verbatim = true
	return n
}

func when(condition bool, parts ...any) group {
	if condition {
		return parts
	}
	return nil
}

func class(name string) attr { return attr{"class", name} }

// within wraps content in a chain of elements, such as "div p", the outermost first.
func within(chain string, content ...any) any {
	if chain == "" {
		return group(content)
	}
	outer, rest, _ := strings.Cut(chain, " ")
	return el(outer, within(rest, content...))
}

func set(names string) map[string]bool {
	members := map[string]bool{}
	for name := range strings.FieldsSeq(names) {
		members[name] = true
	}
	return members
}

var (
	voidTags = set("area base br col embed hr img input link meta param source track wbr")
	// An indented page gives these a line of their own.
	lineTags = set(`address article aside base blockquote body caption center col colgroup dd details div dl dt fieldset figcaption
		figure footer form h1 h2 h3 h4 h5 h6 head header hgroup hr html legend li link main menu meta nav ol option p pre script
		section source style summary table tbody td tfoot th thead title tr ul`)
)

// holding adds content, within the child that a list or a table needs.
func (n *node) holding(content ...any) *node {
	chains := map[string]string{"ul": "li", "ol": "li", "menu": "li", "dl": "dd", "table": "tbody tr td"}
	return n.add(within(chains[n.tag], content...))
}
