// Package frame is the one page on which every HTML report is shown. A report says what
// is on the page, in plain strings, and the frame keeps each of them text.
//
// The page loads nothing. Its list is data, of which the script draws a screenful at a time.
package frame

import (
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"encoding/json"
	"html/template"
	"io"
	"iter"
	"net/url"

	"github.com/canoncheck/canoncheck/internal/safetext"
)

var (
	//go:embed page.html
	pageTemplate string
	//go:embed page.css
	pageStyle string
	//go:embed page.js
	pageScript string
)

// Page is a report, in the order in which it is shown.
type Page struct {
	Title, Heading string
	Verdicts       []Mark
	Facts          []Fact
	Remarks        []Fact
	CardsHeading   string
	Cards          []Card
	Tables         []Table
	List           *List
}

// Tone is the colour of a mark.
type Tone string

// The tones.
const (
	Good    Tone = "good"
	Bad     Tone = "bad"
	Warning Tone = "warning"
	Quiet   Tone = "quiet"
)

// Mark is a few words in a colour.
type Mark struct {
	Text string
	Tone Tone
}

// Fact is a labelled text, or some links. One with neither is left out.
type Fact struct {
	Label, Text string
	Kind        Kind
	Links       []Link
}

// Kind is how a fact is set. The zero value is a sentence.
type Kind string

// The other kinds.
const (
	Code    Kind = "code"    // keeps its lines and spaces
	Command Kind = "command" // has a button to copy it
)

// Link leads within the page, to an address that To or Filter gave.
type Link struct{ Text, Address string }

// To returns the address of the card or the item with an ID.
func To(id string) string { return "#" + url.QueryEscape(safetext.Line(id)) }

// Filter returns the address of the items that have a value in a facet.
func Filter(facet, value string) string { return To(facet) + "=" + To(value)[1:] }

// Card is one of the things to look at first.
type Card struct {
	ID, Heading, Note string
	Facts             []Fact
	Diff              []DiffLine
}

// openCards is how many cards are in view at first.
const openCards = 3

// Table has a name and some counts in each row.
type Table struct {
	Heading string
	Columns []string // the first is that of the names
	Rows    []Row
}

// Row is a line of a table. Its name unfolds the rows under it, if it has any.
type Row struct {
	Name  Link
	Cells []Mark
	Under []Row
}

// List is all the items of a report, with the means to filter them.
type List struct {
	Heading string `json:"-"`
	Noun    string `json:"noun"` // for one item
	// Search says what the search box looks in: the names, notes and keys of items, and with InFacts their facts.
	Search  string  `json:"-"`
	InFacts bool    `json:"inFacts"`
	Facets  []Facet `json:"facets"`

	Items iter.Seq[Item] `json:"-"`
}

// Facet is a control that filters the list by one key of the items.
type Facet struct {
	Name  string `json:"name"` // in the address
	Label string `json:"-"`
	// With Exact, a word in the search box that is one of its values finds only the items with that value.
	Exact bool `json:"exact"`
}

// Item is a line of the list, which opens to show its facts.
type Item struct {
	ID         string // if empty, the list's noun and the item's place
	Marks      []Mark // at least one
	Name, Note string
	Keys       []string // one for each facet; an empty one is no value
	Facts      []Fact
	Diff       []DiffLine
}

// Write writes the page to a writer that keeps its first error. It holds one item at a time.
func (p Page) Write(out io.Writer) error {
	scriptHash := sha256.Sum256([]byte(pageScript)) // the page's policy allows its own script and no other
	parsed, err := template.New("page").Funcs(template.FuncMap{
		"line":       safetext.Line,
		"clip":       safetext.Clip,
		"shown":      shown,
		"style":      func() template.CSS { return template.CSS(pageStyle) },
		"scriptHash": func() string { return base64.StdEncoding.EncodeToString(scriptHash[:]) },
		"andUnder":   func(row Row) []Row { return append([]Row{row}, row.Under...) },
		"first":      func(cards []Card) []Card { return cards[:min(openCards, len(cards))] },
		"rest":       func(cards []Card) []Card { return cards[min(openCards, len(cards)):] },
	}).Parse(pageTemplate)
	if err == nil {
		err = parsed.Execute(out, p)
	}
	if err == nil && p.List != nil {
		err = p.List.write(out)
	}
	if err == nil {
		_, err = io.WriteString(out, "<script>"+pageScript+"</script>\n</body>\n</html>\n")
	}
	return err
}

// write gives the list and then each item a line of JSON. The encoder escapes "<", so no text can end the element.
func (l *List) write(out io.Writer) error {
	_, _ = io.WriteString(out, `<script id="data" type="application/x-ndjson">`)
	encoder := json.NewEncoder(out)
	if err := encoder.Encode(l); err != nil {
		return err
	}
	for item := range l.Items {
		if err := encoder.Encode(item.packed()); err != nil {
			return err
		}
	}
	_, err := io.WriteString(out, "</script>\n")
	return err
}

// packed is the item in arrays, as page.js reads it. The names of fields would be a third of a large page.
func (item Item) packed() []any {
	marks, keys, facts := [][]string{}, []string{}, [][]string{}
	for _, mark := range item.Marks {
		marks = append(marks, []string{safetext.Line(mark.Text), string(mark.Tone)})
	}
	for _, key := range item.Keys {
		keys = append(keys, safetext.Line(key))
	}
	for _, fact := range shown(item.Facts) {
		packed := []string{fact.Label, fact.Text, string(fact.Kind)}
		for _, link := range fact.Links {
			packed = append(packed, safetext.Line(link.Text), link.Address)
		}
		facts = append(facts, packed)
	}
	return []any{safetext.Line(item.ID), marks, safetext.Line(item.Name), safetext.Line(item.Note), keys, facts, item.Diff}
}

// shown returns the facts that say something, with their labels and texts made safe.
func shown(facts []Fact) []Fact {
	kept := make([]Fact, 0, len(facts))
	for _, fact := range facts {
		if fact.Kind == Code {
			fact.Text = safetext.Block(fact.Text)
		} else {
			fact.Text = safetext.Line(fact.Text)
		}
		if fact.Label = safetext.Line(fact.Label); fact.Text != "" || len(fact.Links) > 0 {
			kept = append(kept, fact)
		}
	}
	return kept
}
