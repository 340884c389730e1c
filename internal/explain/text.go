package explain

import (
	"fmt"
	"slices"
	"strings"

	"github.com/canoncheck/canoncheck/internal/safetext"
	"github.com/canoncheck/canoncheck/reference"
)

// Without full, a stage, a tree and an attempt's removals are cut to about a screen each.
const (
	mostCharacters     = 1500
	mostRemovals       = 12
	mostNodes          = 40
	mostNodeCharacters = 80
)

// deepestIndent keeps the outline of a deep tree from growing with the square of its depth.
const deepestIndent = 30

type writer struct {
	strings.Builder
	full bool
}

// Describe gives the stages of a page. Whatever came from the page is made safe for a terminal.
func (e Explanation) Describe(full bool) string {
	w, stages := &writer{full: full}, e.Stages
	if v := e.Vector; v != nil {
		w.printf("%s: %s\nClause %s: %s\n", v.ID, v.Pins, v.Clause, v.Rule)
		if e.foreign {
			w.printf("This vector belongs to another version, which --protocol-version chooses.\n")
		}
	}
	w.printf("Read as %s from %s\n", e.Format, safetext.Line(e.URL))
	w.printf("By %s, version %d\n", e.Procedure, e.ProtocolVersion)
	w.stage("1. Decoded", stages.Decoded)
	if e.Format == reference.HTML {
		w.stage("2. Parsed and stripped", stages.Stripped)
		w.printf("\nHeadings are compared with the title \"%s\".\n", safetext.Line(stages.Title))
		w.edits("Before the attempts", stages, "prepare.")
		for i, attempt := range stages.Attempts {
			w.attempt(i+1, attempt)
		}
		w.edits("After the attempts", stages, "finish.")
		if len(stages.Clauses) > 0 {
			w.printf("\nClauses that acted: %s\n", strings.Join(stages.Clauses, ", "))
		}
		if stages.Fallback {
			w.stage("No attempt found text, so the article is the whole body (attempts.fallback)", stages.Article)
		} else {
			w.stage("Article", stages.Article)
		}
		w.tree("Parsed again for conversion (reparse.root)", stages.Reparsed)
		w.stage("3. Converted", stages.Converted)
	}
	w.stage("4. Normalized", stages.Result.Markdown)
	if stages.Result.Thin {
		w.printf("\n5. Thin, so there is no contentHash (thin.length)\n")
	} else {
		w.printf("\n5. Not thin\n\n6. Hashed\n    contentHash  %s\n", stages.Result.ContentHash)
	}
	w.printf("    rawHash      %s\n", stages.Result.RawHash)
	if kinds := stages.Result.Unspecified; kinds != "" {
		w.printf("\nUnspecified (%s): the JavaScript stack may throw on this page, or depend on its runtime.\n", kinds)
	}
	return w.String()
}

func (w *writer) printf(format string, args ...any) { _, _ = fmt.Fprintf(w, format, args...) }

func (w *writer) stage(heading, text string) {
	excerpt := text
	if !w.full {
		if clipped := safetext.Clip(text, mostCharacters); clipped != text {
			excerpt = strings.TrimSuffix(clipped, "…")
		}
	}
	w.printf("\n%s\n%s\n", heading, safetext.Indent(safetext.Visible(excerpt), "    | "))
	if rest := len(text) - len(excerpt); rest > 0 {
		w.printf("    and %d more bytes, which --full shows\n", rest)
	}
}

// tree shows a node on each line, below its parent and indented further.
func (w *writer) tree(heading string, nodes []reference.Node) {
	w.printf("\n%s\n", heading)
	for i, node := range nodes {
		if i == mostNodes && !w.full {
			w.printf("    and %d more nodes, which --full shows\n", len(nodes)-i)
			break
		}
		text := node.Text
		if !w.full {
			text = safetext.Clip(text, mostNodeCharacters)
		}
		switch node.Kind {
		case "text":
			text = `"` + text + `"`
		case "comment":
			text = "<!--" + text + "-->"
		}
		if node.Depth > deepestIndent {
			text = fmt.Sprintf("(depth %d) %s", node.Depth, text)
		}
		w.printf("    | %s%s\n", strings.Repeat("  ", min(node.Depth, deepestIndent)), safetext.Line(text))
	}
}

func (w *writer) attempt(number int, attempt reference.Attempt) {
	w.printf("\nAttempt %d, %s: text length %d", number, rulesOf(attempt), attempt.Length)
	if attempt.Chosen {
		w.printf(", chosen")
	}
	w.printf("\n")
	for _, candidate := range attempt.Candidates {
		w.printf("    candidate  %-22.3f  %s\n", candidate.Score, safetext.Line(candidate.Element))
	}
	if attempt.Top == "" {
		w.printf("    selected   the whole body (select.whole-body)\n")
	} else {
		w.printf("    selected   %s\n", safetext.Line(attempt.Top))
	}
	w.list("removed", "removals", attempt.Removed)
	w.list("rewrote", "rewrites", attempt.Rewritten)
}

// edits shows what the clauses of one stage did outside the attempts.
func (w *writer) edits(heading string, stages reference.Stages, stage string) {
	ofOtherStage := func(edit reference.Removal) bool { return !strings.HasPrefix(edit.Clause, stage) }
	removed, rewritten := slices.DeleteFunc(slices.Clone(stages.Removed), ofOtherStage), slices.DeleteFunc(slices.Clone(stages.Rewritten), ofOtherStage)
	if len(removed)+len(rewritten) > 0 {
		w.printf("\n%s\n", heading)
		w.list("removed", "removals", removed)
		w.list("rewrote", "rewrites", rewritten)
	}
}

func (w *writer) list(verb, plural string, edits []reference.Removal) {
	for i, edit := range edits {
		if i == mostRemovals && !w.full {
			w.printf("    and %d more %s, which --full shows\n", len(edits)-i, plural)
			break
		}
		w.printf("    %s    %-22s  %s", verb, edit.Clause, safetext.Line(edit.Element))
		if edit.Text != "" {
			w.printf("  \"%s\"", safetext.Line(edit.Text))
		}
		w.printf("\n")
	}
}

// rulesOf says what an attempt no longer does (clause attempts.order).
func rulesOf(attempt reference.Attempt) string {
	switch {
	case attempt.DropsUnlikely:
		return "with all rules"
	case attempt.WeighsNames:
		return "keeping unlikely elements"
	case attempt.CleansConditionally:
		return "also ignoring class and id weights"
	}
	return "also without conditional cleaning"
}
