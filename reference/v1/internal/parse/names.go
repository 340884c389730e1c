package parse

import "golang.org/x/net/html/atom"

// A class is a set of tag sets, one bit each.
type class uint32

// The stack can find the innermost open element of each of these at once.
const (
	htmlElement class = 1 << iota
	special
	boundsItem // ends the search for a list item to close
	boundsScope
	boundsList
	heading
	cell
	section
	setsMode
	hostsSelect
	trackedClasses = iota
)

const (
	block class = 1 << (trackedClasses + iota)
	formats
	impliesEnd
	belongsInHead
	impliesBody // as an end tag
	tablePart
	fosters // cannot hold content, which goes to a foster parent
	leavesForeign
	textPoint // a MathML text integration point
	htmlPoint // an HTML integration point
)

// classes holds the tag sets of HTML elements (clause tree.sets). Void and raw
// text elements are special too, but they never stay open.
var classes = classify(map[class][]atom.Atom{
	block | special: {atom.Address, atom.Div, atom.P},
	block | special | boundsItem: {
		atom.Article, atom.Aside, atom.Blockquote, atom.Center, atom.Details, atom.Dir, atom.Dl,
		atom.Fieldset, atom.Figcaption, atom.Figure, atom.Footer, atom.Header, atom.Hgroup,
		atom.Main, atom.Menu, atom.Nav, atom.Section, atom.Summary,
	},
	block | special | boundsItem | boundsList: {atom.Ol, atom.Ul},
	block: {atom.Dialog, atom.Search},
	special | boundsItem: {
		atom.Body, atom.Button, atom.Dd, atom.Dt, atom.Form, atom.Li, atom.Listing,
		atom.Noscript, atom.Pre, atom.Select,
	},
	special | boundsItem | heading: {atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6},
	scopeMarker:                    {atom.Applet, atom.Marquee, atom.Object},

	scopeMarker | setsMode:                                          {atom.Html},
	scopeMarker | setsMode | hostsSelect:                            {atom.Template},
	scopeMarker | setsMode | hostsSelect | fosters:                  {atom.Table},
	scopeMarker | setsMode | tablePart:                              {atom.Caption},
	scopeMarker | setsMode | tablePart | cell:                       {atom.Td, atom.Th},
	special | boundsItem | setsMode | tablePart | fosters:           {atom.Tr},
	special | boundsItem | setsMode | tablePart | fosters | section: {atom.Tbody, atom.Tfoot, atom.Thead},
	setsMode | tablePart:                                            {atom.Colgroup}, // clause tree.table-structure
	tablePart:                                                       {atom.Col},      // clause tree.table-structure
	setsMode:                                                        {atom.Body, atom.Frameset, atom.Head, atom.Select},

	formats: { // clause tree.reopen
		atom.A, atom.B, atom.Big, atom.Code, atom.Em, atom.Font, atom.I, atom.Nobr, atom.S,
		atom.Small, atom.Strike, atom.Strong, atom.Tt, atom.U,
	},
	impliesEnd: { // clause tree.forms
		atom.Dd, atom.Dt, atom.Li, atom.Optgroup, atom.Option, atom.P, atom.Rb, atom.Rp, atom.Rt, atom.Rtc,
	},
	belongsInHead: { // clause tree.head
		atom.Base, atom.Basefont, atom.Bgsound, atom.Link, atom.Meta, atom.Noframes,
		atom.Script, atom.Style, atom.Template, atom.Title,
	},
	impliesBody: {atom.Body, atom.Br, atom.Html}, // clause tree.implied-structure
	leavesForeign: { // clause tree.foreign
		atom.B, atom.Big, atom.Blockquote, atom.Body, atom.Br, atom.Center, atom.Code, atom.Dd,
		atom.Div, atom.Dl, atom.Dt, atom.Em, atom.Embed, atom.H1, atom.H2, atom.H3, atom.H4,
		atom.H5, atom.H6, atom.Head, atom.Hr, atom.I, atom.Img, atom.Li, atom.Listing, atom.Menu,
		atom.Meta, atom.Nobr, atom.Ol, atom.P, atom.Pre, atom.Ruby, atom.S, atom.Small, atom.Span,
		atom.Strike, atom.Strong, atom.Sub, atom.Sup, atom.Table, atom.Tt, atom.U, atom.Ul, atom.Var,
	},
})

// A scope marker ends every search down the stack, except in table scope.
const scopeMarker = special | boundsItem | boundsScope | boundsList

func classify(sets map[class][]atom.Atom) map[atom.Atom]class {
	all := map[atom.Atom]class{}
	for c, members := range sets {
		for _, a := range members {
			all[a] |= c
		}
	}
	return all
}

func (c class) is(other class) bool { return c&other != 0 }

// A name is a lowercase tag name, with what one parse knows about it.
type name struct {
	class
	text    string
	atom    atom.Atom
	open    chain    // HTML elements
	foreign chain    // SVG and MathML elements, in any case
	spelled chain    // those of exactly this name, which jsdom mistakes for HTML elements
	entries []*entry // in the formatting list, or once there
}

func (s *scanner) name(spelling string) *name {
	return s.names.intern(spelling, func(text string) *name {
		a := atom.Lookup([]byte(text))
		return &name{class: classes[a] | htmlElement, text: text, atom: a}
	})
}
