package extract

import (
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"github.com/canoncheck/canoncheck/reference/v1/internal/ecma"
	"github.com/canoncheck/canoncheck/reference/v1/internal/tree"
)

// finish makes the edits that come after the last attempt.
func (x *extraction) finish(content *tree.Node) {
	x.resolveURLs(content) // clauses finish.links, finish.media
	x.checkContext()
	x.simplifyWrappers(content) // clause finish.wrappers
	x.checkContext()
	for n := range content.Descendants() { // clause finish.classes
		removeClasses(n)
	}
}

// simplifyWrappers removes empty wrappers below parent, and those that only hold another (clause finish.wrappers).
func (x *extraction) simplifyWrappers(parent *tree.Node) {
	for n := range parent.Elements() {
		if n = x.simplifyWrapper(n); n != nil {
			x.simplifyWrappers(n)
		}
	}
}

// simplifyWrapper returns what stands in the place of n afterwards, or nil (clause finish.wrappers).
func (x *extraction) simplifyWrapper(n *tree.Node) *tree.Node {
	var outer []*tree.Node
	// An outer id replaces an inner one, so the first id on the way down is the only one tested.
	for hasID := false; n.Is(atom.Div, atom.Section); {
		if !hasID && strings.HasPrefix(n.Attr("id"), "readability") {
			break
		}
		hasID = hasID || n.Has("id")
		if isEmpty(n) {
			x.remove(n, simplifiedWrapper)
			return nil
		}
		inner := soleChild(n, atom.Div, atom.Section)
		if inner == nil {
			break
		}
		n.ReplaceWith(inner)
		x.trace.acted(simplifiedWrapper)
		outer, n = append(outer, n), inner
	}
	if len(outer) > 0 {
		var merged tree.AttrList
		for _, wrapper := range slices.Backward(append(outer, n)) {
			merged.Set(wrapper.Attrs()...)
		}
		n.SetAttrs(merged.Attrs)
	}
	return n
}

// removeClasses leaves only the class "page" (clause finish.classes).
func removeClasses(n *tree.Node) {
	var kept []string
	for class := range strings.FieldsFuncSeq(n.Attr("class"), ecma.IsSpace) {
		if class == "page" {
			kept = append(kept, class)
		}
	}
	if kept == nil {
		n.RemoveAttrs("class")
	} else {
		n.ChangeAttr("class", strings.Join(kept, " "))
	}
}
