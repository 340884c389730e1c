package tree

import "slices"

// Attribute has the qualified name as its Key.
type Attribute struct{ Key, Val string }

// Attrs returns the attributes in order. The slice may be shared with a clone: do not change it.
func (n *Node) Attrs() []Attribute {
	if n.attrs == nil {
		return nil
	}
	return *n.attrs
}

// Lookup returns the value of an attribute, and whether n has it.
func (n *Node) Lookup(name string) (string, bool) {
	attrs := n.Attrs()
	for i := range attrs {
		if attrs[i].Key == name {
			return attrs[i].Val, true
		}
	}
	return "", false
}

// Attr returns the value of an attribute, or "" if n lacks it.
func (n *Node) Attr(name string) string {
	value, _ := n.Lookup(name)
	return value
}

// Has reports whether n has an attribute.
func (n *Node) Has(name string) bool {
	_, has := n.Lookup(name)
	return has
}

// Class returns the class that rules see. An SVG element has none (clause terms.class).
func (n *Node) Class() string {
	if n.Kind == SVG {
		return ""
	}
	return n.Attr("class")
}

// SetAttrs replaces all the attributes of n.
func (n *Node) SetAttrs(attrs []Attribute) {
	n.attrs = &attrs
	n.forget()
}

// BornWith is SetAttrs for a new element, with memory that the caller has.
func (n *Node) BornWith(attrs *[]Attribute) { n.attrs = attrs }

// ChangeAttr gives another value to an attribute that n has.
func (n *Node) ChangeAttr(name, value string) {
	attrs := slices.Clone(n.Attrs())
	attrs[slices.IndexFunc(attrs, func(a Attribute) bool { return a.Key == name })].Val = value
	n.SetAttrs(attrs)
}

// RemoveAttrs removes the attributes with these names.
func (n *Node) RemoveAttrs(names ...string) {
	named := func(a Attribute) bool { return slices.Contains(names, a.Key) }
	if slices.ContainsFunc(n.Attrs(), named) {
		n.SetAttrs(slices.DeleteFunc(slices.Clone(n.Attrs()), named))
	}
}

// AttrList builds a list of attributes in constant time for each.
type AttrList struct {
	Attrs []Attribute
	index map[string]int
}

// Lookup returns the value of an attribute, and whether the list has it.
func (l *AttrList) Lookup(name string) (string, bool) {
	if i, has := l.index[name]; has {
		return l.Attrs[i].Val, true
	}
	return "", false
}

// Set changes each attribute in its place, or adds it at the end.
func (l *AttrList) Set(attrs ...Attribute) {
	if l.index == nil {
		l.index = map[string]int{}
	}
	for _, attr := range attrs {
		if i, has := l.index[attr.Key]; has {
			l.Attrs[i] = attr
		} else {
			l.index[attr.Key] = len(l.Attrs)
			l.Attrs = append(l.Attrs, attr)
		}
	}
}
