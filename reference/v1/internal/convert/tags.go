package convert

import (
	"golang.org/x/net/html/atom"

	"github.com/canoncheck/canoncheck/reference/v1/internal/tree"
)

// tag is the name of an HTML element, and zero for any other node: no rule or
// set takes an SVG or MathML element (clause convert.names).
func tag(n *tree.Node) atom.Atom {
	if n.Kind != tree.HTML {
		return 0
	}
	return n.Tag
}

// isBlock implements clause convert.block. The set also has html, body and
// frameset, which the re-parse never puts below its root.
func isBlock(n *tree.Node) bool {
	switch tag(n) {
	case atom.Address, atom.Article, atom.Aside, atom.Audio, atom.Blockquote, atom.Canvas, atom.Center,
		atom.Dd, atom.Dir, atom.Div, atom.Dl, atom.Dt, atom.Fieldset, atom.Figcaption, atom.Figure,
		atom.Footer, atom.Form, atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6, atom.Header,
		atom.Hgroup, atom.Hr, atom.Isindex, atom.Li, atom.Main, atom.Menu, atom.Nav, atom.Noframes,
		atom.Noscript, atom.Ol, atom.Output, atom.P, atom.Pre, atom.Section, atom.Table, atom.Tbody,
		atom.Td, atom.Tfoot, atom.Th, atom.Thead, atom.Tr, atom.Ul:
		return true
	}
	return false
}

// isVoid implements clause convert.void.
func isVoid(n *tree.Node) bool {
	switch tag(n) {
	case atom.Area, atom.Base, atom.Br, atom.Col, atom.Command, atom.Embed, atom.Hr, atom.Img,
		atom.Input, atom.Keygen, atom.Link, atom.Meta, atom.Param, atom.Source, atom.Track, atom.Wbr:
		return true
	}
	return false
}

// isMeaningful implements clause convert.meaningful.
func isMeaningful(n *tree.Node) bool {
	switch tag(n) {
	case atom.A, atom.Audio, atom.Iframe, atom.Script, atom.Table, atom.Tbody, atom.Td, atom.Tfoot,
		atom.Th, atom.Thead, atom.Video:
		return true
	}
	return false
}
