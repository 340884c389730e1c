package compare

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/canoncheck/canoncheck/internal/outputs"
	"github.com/canoncheck/canoncheck/internal/outputs/frame"
	"github.com/canoncheck/canoncheck/internal/prose"
)

// namedInGroup is how many of its inputs a group names. A link leads to them all.
const namedInGroup = 3

var verdictTones = map[int]frame.Tone{int(AllAgree): frame.Good, int(NotAllAgree): frame.Bad, int(CannotTell): frame.Warning}

func (r Report) html(w outputs.Writer) error {
	page := frame.Page{
		Title: r.Headline, Heading: r.Headline, Verdicts: []frame.Mark{{Text: r.Verdict, Tone: verdictTones[r.ExitCode]}},
		Facts: []frame.Fact{
			{Label: "result", Text: r.Tally()},
			{Label: "verifier", Text: r.Verifier.Title()},
			{Label: "against", Text: fmt.Sprintf("the reference of canoncheck %s, protocol version %d", r.Canoncheck, r.ProtocolVersion)},
		},
		Remarks:      []frame.Fact{{Label: "Error", Text: r.Error}},
		CardsHeading: "Why they move, the commonest cause first",
	}
	for _, note := range r.Notes {
		page.Remarks = append(page.Remarks, frame.Fact{Label: "Note", Text: note})
	}

	var items []frame.Item
	members := make([][]frame.Link, len(r.Groups)+1)
	for i, moved := range r.Moved {
		items = append(items, r.item(moved))
		if len(members[moved.Group]) < namedInGroup {
			members[moved.Group] = append(members[moved.Group], frame.Link{Text: moved.Source, Address: frame.To(fmt.Sprint(r.noun, "-", i+1))})
		}
	}
	for i := range r.Groups {
		page.Cards = append(page.Cards, r.card(i+1, members[i+1]))
	}
	for _, class := range r.Apart {
		page.Facts = append(page.Facts, frame.Fact{Label: "not compared", Links: []frame.Link{
			{Text: prose.Count(class.Count, r.noun) + " " + class.Title, Address: frame.Filter("result", class.Class)},
		}})
		for _, in := range class.Inputs {
			items = append(items, frame.Item{
				Marks: []frame.Mark{{Text: class.Class, Tone: frame.Warning}}, Name: in.Source, Keys: []string{"", class.Class},
				Facts: []frame.Fact{{Label: "message", Text: in.Message, Kind: frame.Code}, {Label: "saved in", Text: in.Finding, Kind: frame.Code}},
			})
		}
	}
	if rest := r.Totals.Moved + r.Totals.Apart - len(items); rest > 0 {
		page.Remarks = append(page.Remarks, frame.Fact{Label: "Note", Text: fmt.Sprintf("The list is full, and leaves out %s.", prose.Count(rest, r.noun))})
	}
	if len(items) > 0 {
		page.List = &frame.List{
			Heading: "What moves, or was not compared", Noun: r.noun, Search: "by name or URL", InFacts: true, Items: slices.Values(items),
			Facets: []frame.Facet{{Name: "group", Label: "Group"}, {Name: "result", Label: "Result"}},
		}
	}
	return page.Write(w)
}

// groupName is that of the group at a place, from 1.
func (r Report) groupName(place int) string {
	return fmt.Sprintf("%d. %s", place, r.Groups[place-1].title)
}

func (r Report) card(place int, members []frame.Link) frame.Card {
	group := r.Groups[place-1]
	if group.Count > len(members) {
		members = append(members, frame.Link{Text: fmt.Sprint("all ", group.Count), Address: frame.Filter("group", r.groupName(place))})
	}
	card := frame.Card{
		ID: fmt.Sprint("group-", place), Heading: r.groupName(place), Note: prose.Count(group.Count, r.noun), Diff: frame.Diff(group.want, group.got),
		Facts: []frame.Fact{
			{Label: r.noun + "s", Links: members},
			{Label: "replay", Text: group.Replay, Kind: frame.Command},
			{Label: "smallest", Text: fmt.Sprintf("%s, from %s", prose.Count(group.Bytes, "byte"), group.Source)},
			{Label: "saved in", Text: group.Finding, Kind: frame.Code},
			{Label: "input", Text: group.Input, Kind: frame.Code},
			{Label: "differs at", Text: group.At},
		},
	}
	if card.Diff == nil {
		card.Diff = frame.Diff(group.Reference+"\n", group.Verifier+"\n")
	}
	return card
}

func (r Report) item(moved movedInput) frame.Item {
	group := r.groupName(moved.Group)
	return frame.Item{
		Marks: []frame.Mark{{Text: "moves", Tone: frame.Bad}}, Name: moved.Source, Note: "group " + group, Keys: []string{group, "moves"},
		Facts: []frame.Fact{
			{Label: "group", Links: []frame.Link{{Text: group, Address: frame.To(fmt.Sprint("group-", moved.Group))}}},
			{Label: "url", Text: moved.URL, Kind: frame.Code},
			{Label: "reference", Text: moved.Reference.whole(moved.Difference), Kind: frame.Code},
			{Label: "verifier", Text: moved.Verifier.whole(moved.Difference), Kind: frame.Code},
			{Label: "saved in", Text: moved.Finding, Kind: frame.Code},
		},
	}
}

// whole is the part of a result that differs.
func (h hashes) whole(difference kind) string {
	if difference == wrongRawHash {
		return "rawHash " + h.RawHash
	}
	return cmp.Or(h.ContentHash, string(h.Status))
}
