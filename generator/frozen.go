package generator

import (
	"bytes"
	"context"
	"fmt"
	"regexp"
	"slices"

	"golang.org/x/text/unicode/norm"
)

func wayForward(id, undo string) string {
	return fmt.Sprintf("\n  %s If the change is intended: canoncheck thaw %s --reason \"…\"", undo, id)
}

// checkFrozen returns the first way in which a frozen vector has left its record, or "".
func (c *Checkout) checkFrozen(ctx context.Context, p *plan, r row) string {
	locked, now, got := p.lock[r.ID].record, p.record(r), p.answers[r.ID]
	moved := func(what, undo string) string { return r.ID + " is frozen, and " + what + wayForward(r.ID, undo) }

	for _, field := range []struct{ name, was, is string }{
		{"input file", locked.files[0].file, r.input()},
		{"op", locked.op, now.op},
		{"URL", locked.url, now.url},
		{"outcome", string(locked.outcome), string(now.outcome)},
	} {
		if field.was != field.is {
			return moved(fmt.Sprintf("its %s changed from %q to %q (%s).", field.name, field.was, field.is, r.where()), "Restore its row.")
		}
	}

	for i, d := range now.files {
		if d == locked.files[i] || !p.has(d.file) {
			continue
		}
		what := "its output " + d.file + " changed."
		if i == 0 {
			what = "its input " + d.file + " changed."
		}
		if original, ok := c.original(ctx, locked.files[i], p.files[d.file]); ok {
			if how := rewriting(original, p.files[d.file]); how != "" {
				return moved(what+"\n  It differs only in "+how+", as when git or an editor rewrites a file. A vector is exact bytes.",
					"Restore it from git, and check .gitattributes and the editor's settings.")
			}
			what += difference("frozen", "now", original, p.files[d.file])
		}
		if i == 0 {
			what += p.resultDifference(r)
		}
		return moved(what, "Restore it from git.")
	}

	const undo = "Undo the change to the reference or its dependencies."
	switch {
	case got.failure != "":
		return moved("the reference no longer gives a result: "+got.failure+".", undo)
	case got.outcome != locked.outcome:
		return moved(fmt.Sprintf("the reference now gives a different result: %s, where it was %s.", got.outcome, locked.outcome), undo)
	case !slices.EqualFunc(got.outputs, locked.files[1:], func(data []byte, d digest) bool { return sum(data) == d.sum }):
		return moved("the reference now gives a different result."+p.resultDifference(r), undo)
	}
	return ""
}

// resultDifference compares a row's first output with what the reference gives now.
func (p *plan) resultDifference(r row) string {
	got := p.answers[r.ID]
	if len(got.outputs) == 0 || r.Thin {
		return ""
	}
	return difference("frozen result", "result now", p.files[r.outputs()[0]], got.outputs[0])
}

var (
	lineEnding    = regexp.MustCompile(`\r\n?|\n`)
	trailingSpace = regexp.MustCompile(`[ \t]+(\r|\n|$)`)
)

func toLF(data []byte) []byte       { return lineEnding.ReplaceAll(data, []byte("\n")) }
func withoutBOM(data []byte) []byte { return bytes.TrimPrefix(data, []byte(byteOrderMark)) }

// withoutBrokenUTF8 also drops what an editor puts in its place.
func withoutBrokenUTF8(data []byte) []byte {
	return bytes.ReplaceAll(bytes.ToValidUTF8(data, nil), []byte("\uFFFD"), nil)
}

// original looks for the bytes that a digest was taken of: by undoing the
// commonest rewrites, which needs no git, and then in the last commit.
func (c *Checkout) original(ctx context.Context, d digest, now []byte) ([]byte, bool) {
	for _, text := range [][]byte{now, toLF(now), lineEnding.ReplaceAll(now, []byte("\r\n"))} {
		for _, text := range [][]byte{withoutBOM(text), slices.Concat([]byte(byteOrderMark), withoutBOM(text))} {
			for _, text := range [][]byte{text, bytes.TrimSuffix(text, []byte("\n")), slices.Concat(text, []byte("\n"))} {
				if sum(text) == d.sum {
					return text, true
				}
			}
		}
	}
	committed, err := c.git(ctx, "cat-file", "blob", "HEAD:./"+d.file)
	return committed, err == nil && sum(committed) == d.sum
}

// rewrites are what git and editors do to a file unasked. Each erase hides one.
var rewrites = []struct {
	name  string
	erase func([]byte) []byte
}{
	{"line endings", toLF},
	{"a byte order mark", withoutBOM},
	{"the final newline", func(data []byte) []byte { return bytes.TrimRight(data, "\r\n") }},
	{"trailing spaces", func(data []byte) []byte { return trailingSpace.ReplaceAll(data, []byte("$1")) }},
	{"the repair of broken UTF-8", withoutBrokenUTF8},
	{"Unicode normalization", norm.NFC.Bytes},
}

// rewriting names the rewrite that alone explains a difference, or returns "".
func rewriting(before, after []byte) string {
	allBefore, allAfter := before, after
	for _, rewrite := range rewrites {
		if bytes.Equal(rewrite.erase(before), rewrite.erase(after)) {
			return rewrite.name
		}
		allBefore, allAfter = rewrite.erase(allBefore), rewrite.erase(allAfter)
	}
	if bytes.Equal(allBefore, allAfter) {
		return "line endings, spacing or encoding"
	}
	return ""
}
