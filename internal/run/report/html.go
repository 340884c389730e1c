package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/canoncheck/canoncheck/internal/outputs"
	"github.com/canoncheck/canoncheck/internal/outputs/frame"
	"github.com/canoncheck/canoncheck/internal/prose"
	"github.com/canoncheck/canoncheck/internal/run/cause"
)

// pageInput is how many characters of an input the page shows. The JSON has more.
const pageInput = 1500

func (r *Report) html(w outputs.Writer) error {
	page := frame.Page{
		Title: fmt.Sprintf("canoncheck: %s: %s", r.Headline(), r.Verifier.Title()), Heading: r.Verifier.Title(),
		Verdicts: []frame.Mark{r.Verdict.Mark()}, CardsHeading: "Causes, in the order in which to mend them",
	}
	if excused := r.Excused(); excused != "" {
		page.Verdicts = slices.Insert(page.Verdicts, 0, frame.Mark{Text: excused, Tone: frame.Warning})
	}
	for _, feature := range r.Features {
		fact := frame.Fact{Label: feature.Name, Text: strings.TrimSuffix(string(feature.Verdict)+": "+feature.Reason, ": ")}
		if feature.Optional {
			fact.Label += " (optional)"
		}
		page.Facts = append(page.Facts, fact)
	}
	if len(r.Features) == 0 {
		page.Facts = []frame.Fact{{Label: "reason", Text: r.Reason}}
	}
	page.Facts = append(page.Facts,
		frame.Fact{Label: "core", Text: r.CoreLine()},
		frame.Fact{Label: "suite", Text: fmt.Sprintf("canoncheck %s, %s", r.Suite.Version, r.Suite.Digest)},
		frame.Fact{Label: "vectors", Text: r.Scope()},
		frame.Fact{Label: "stderr", Text: stderrText(r.Verifier.Stderr), Kind: frame.Code})
	for _, note := range r.Notes {
		page.Remarks = append(page.Remarks, frame.Fact{Label: "Note", Text: note})
	}

	// The failures come first, by cause. Then the stale and the known ones, and the rest.
	var items []frame.Item
	listed := map[string]bool{}
	list := func(results []Result, itsCause frame.Link) {
		for _, result := range results {
			if !listed[result.ID] {
				items, listed[result.ID] = append(items, result.item(itsCause)), true
			}
		}
	}
	for i, c := range r.Causes {
		name := fmt.Sprintf("%d. %s", i+1, c.Title())
		page.Cards = append(page.Cards, c.card(i, name))
		list(c.Failures, frame.Link{Text: name, Address: frame.To(causeID(i))})
	}
	list(slices.Concat(r.where(Result.stale), r.where(Result.failed), r.Results), frame.Link{})

	var stages Stages
	for _, result := range r.Results {
		stages.Count(result.heading(), result.Status, 0, 1)
	}
	if len(items) > 0 {
		page.Tables = []frame.Table{{Heading: "By stage and clause", Columns: []string{"stage", "vectors"}, Rows: stages.Rows()}}
		page.List = &frame.List{
			Heading: "Results", Noun: "vector", Search: "by ID, clause, tag or description", Items: slices.Values(items),
			Facets: slices.Concat(VectorFacets, []frame.Facet{{Name: "result", Label: "Result"}, {Name: "cause", Label: "Cause"}}),
		}
	}
	return page.Write(w)
}

func causeID(index int) string { return fmt.Sprint("cause-", index+1) }

func (c Cause) card(index int, name string) frame.Card {
	card := frame.Card{ID: causeID(index), Heading: name, Note: c.Weight(), Facts: []frame.Fact{{Label: "rule", Text: c.Rule}}}
	if !c.Alone {
		card.Facts = []frame.Fact{{Label: "state", Text: c.StateLine()}}
	}
	if c.Hint != nil {
		card.Facts = append(card.Facts, frame.Fact{Label: "hint", Text: c.Hint.String()})
	}
	fails := []frame.Link{{Text: c.Vectors[0], Address: frame.To(c.Vectors[0])}}
	if len(c.Vectors) > 1 {
		fails = append(fails, frame.Link{Text: "all " + prose.Count(len(c.Vectors), "failure"), Address: frame.Filter("cause", name)})
	}
	card.Facts = append(card.Facts, frame.Fact{Label: "fails", Links: fails})
	if index >= cause.Witnesses { // its first failure is a link away
		card.Facts = append(card.Facts, frame.Fact{Label: "rerun", Text: c.Rerun, Kind: frame.Command})
		return card
	}
	example := *c.Example()
	example.Rerun, example.Message = c.Rerun, example.Message+c.StageLine()
	card.Facts, card.Diff = append(card.Facts, example.pageFacts()...), frame.Diff(example.Want, example.Got)
	for _, f := range c.lesson() {
		if f.label == "article" || f.label == "convert" || f.label == "or else" && f.text != "" { // the first difference in each stage, and the rivals
			card.Facts = append(card.Facts, frame.Fact{Label: f.label, Text: f.text, Kind: frame.Code})
		}
	}
	return card
}

func (r Result) item(itsCause frame.Link) frame.Item {
	mark := frame.Mark{Text: r.Outcome(), Tone: ToneOf(r.Status)}
	if r.stale() {
		mark.Tone = frame.Bad
	} else if r.failed() && r.Known {
		mark.Tone = frame.Warning
	}
	item := frame.Item{
		ID: r.ID, Marks: []frame.Mark{mark}, Name: r.ID, Note: strings.Join(append([]string{r.Pins}, r.Tags...), " "),
		Keys:  append(VectorKeys(r.heading(), r.inCore()), r.Outcome(), itsCause.Text),
		Facts: []frame.Fact{{Label: "clause", Text: r.Clause}},
	}
	if f := r.Failure; f != nil {
		item.Facts = []frame.Fact{{Label: "rule", Text: clauseFact(r.Clause, f.Rule).text}}
		if itsCause.Text != "" {
			item.Facts = append(item.Facts, frame.Fact{Label: "cause", Links: []frame.Link{itsCause}})
		}
		item.Facts, item.Diff = append(item.Facts, f.pageFacts()...), frame.Diff(f.Want, f.Got)
	}
	return item
}

// pageFacts start with the command, which a long input or diff would push out of sight.
func (f *Failure) pageFacts() []frame.Fact {
	problem := f.Message
	if f.at != "" {
		problem += "; first at " + f.at
	}
	input := f.Input
	if chars := []rune(input); len(chars) > pageInput { // an input tends to have its point last
		input = string(chars[:pageInput/3]) + "\n…\n" + string(chars[len(chars)-2*pageInput/3:])
	}
	return []frame.Fact{
		{Label: "rerun", Text: f.Rerun, Kind: frame.Command},
		{Label: "problem", Text: problem},
		{Label: "stderr", Text: stderrText(f.Stderr), Kind: frame.Code},
		{Label: "url", Text: f.URL, Kind: frame.Code},
		{Label: "input", Text: input, Kind: frame.Code},
	}
}
