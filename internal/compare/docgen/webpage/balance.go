package webpage

import (
	"sort"
	"strings"

	v1 "github.com/canoncheck/canoncheck/reference/v1"
)

// A score depends on the whole page, so no block can aim at one by itself. Instead a part of the
// page has a knob, which is turned to where the reference's Markdown changes shape. If the
// reference is wrong there, the page lies on the edge of its mistake, which shows it best.

// shape changes when a block comes or goes, and not when a knob moves a comma or a link.
func (w *writer) shape() int {
	page := w.page()
	result, err := v1.Canonicalize(page.Body, page.URL(), v1.HTML)
	if err != nil {
		// Whoever uses the page meets this error, and can report it with the page.
		return -1
	}
	return strings.Count(result.Markdown, "\n")
}

// tip leaves a knob at a setting up to most where the shape has just changed, and returns it.
// If there is none, it leaves the knob at 0.
func (w *writer) tip(most int, turn func(int)) int {
	turn(0)
	start := w.shape()
	setting := 1 + sort.Search(most, func(i int) bool {
		turn(i + 1)
		return w.shape() != start
	})
	setting %= most + 1
	turn(setting)
	return setting
}

const (
	wordsInScale = 32
	longestLink  = 15
)

// tally is paragraphs whose score can be set: coarsely by commas, and finely by the length of a link.
type tally struct {
	words      []string
	comma, gap string
	tail       []rune
	texts      []*node
	link, rest *node
}

func (w *writer) newTally(paragraphs int) *tally {
	t := &tally{comma: w.One(w.language.commas), gap: w.language.space, tail: []rune(strings.ReplaceAll(w.exact(2*longestLink+4), " ", "-"))}
	if t.comma == "、" {
		t.comma = "，" // the ideographic comma does not count
	}
	for range wordsInScale {
		t.words = append(t.words, w.exact(w.Between(2, 4)))
	}
	t.texts = make([]*node, paragraphs)
	return t
}

// paragraphs writes the tally.
func (t *tally) paragraphs(href string) group {
	var parts group
	t.link, t.rest = &node{}, &node{}
	for i := range t.texts {
		t.texts[i] = &node{}
		parts = append(parts, el("p", t.texts[i], when(i == 0, el("a", attr{"href", href}, t.link), t.rest)))
	}
	t.set(0, 0)
	return parts
}

func (t *tally) set(commas, linked int) {
	for _, text := range t.texts {
		here := min(commas, wordsInScale)
		commas -= here
		text.text = strings.Join(t.words[:here], t.comma+t.gap)
		if here > 0 {
			text.text += t.comma + t.gap
		}
		// Without commas a paragraph is still long enough to be scored.
		text.text += strings.Join(t.words[here:max(here, 12)], t.gap) + " "
	}
	t.link.text, t.rest.text = string(t.tail[:linked+1]), string(t.tail[linked+1:])
}

// scale returns paragraphs whose score will be at a tipping point of the page, on either side.
func (w *writer) scale(paragraphs int) group {
	t := w.newTally(paragraphs)
	w.balances = append(w.balances, func() {
		commas := w.tip(paragraphs*wordsInScale-1, func(n int) { t.set(n, 0) })
		if linked := w.tip(longestLink, func(n int) { t.set(commas, n) }); w.Chance(50) {
			if linked > 0 {
				t.set(commas, linked-1)
			} else {
				t.set(max(0, commas-1), 0)
			}
		}
	})
	return t.paragraphs(w.path())
}

// twins returns two copies of shell, whose scores will lie just either side of a tipping point,
// or now and then both just over it.
func (w *writer) twins(shell *node, paragraphs int) group {
	over := w.newTally(paragraphs)
	under := *over
	under.texts = make([]*node, len(over.texts))
	w.balances = append(w.balances, func() {
		commas := w.tip(len(over.texts)*wordsInScale-1, func(n int) { over.set(n, 0); under.set(n, 0) })
		turn := func(n int) { over.set(commas, max(0, n-1)); under.set(commas, n) }
		switch linked := w.tip(longestLink, turn); {
		case w.Chance(30):
			turn(max(0, linked-1))
		case linked == 0:
			under.set(max(0, commas-1), 0)
		}
	})
	twin := func(t *tally) *node {
		return (&node{tag: shell.tag, attrs: shell.attrs}).holding(t.paragraphs(w.path()))
	}
	return group{twin(over), twin(&under)}
}

// enumeration is a paragraph with that many commas.
func (w *writer) enumeration(commas int) any {
	t := w.newTally(1)
	paragraph := t.paragraphs(w.path())
	t.set(commas, 3)
	return paragraph
}

// stretch is a paragraph whose length will be at a tipping point of the page, on either side.
func (w *writer) stretch() any {
	const shortest, most = 30, 511
	full, text := []rune(w.untidy(w.exact(2*(shortest+most)))), &node{}
	turn := func(n int) { text.text = string(full[:shortest+n]) }
	turn(0)
	w.balances = append(w.balances, func() {
		if length := w.tip(most, turn); length > 0 && w.Chance(50) {
			turn(length - 1)
		}
	})
	return el("p", text, w.stop())
}
