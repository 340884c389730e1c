package generator

import (
	"bytes"
	"context"
	"fmt"
	"regexp"
	"slices"

	"golang.org/x/text/unicode/norm"

	"github.com/canoncheck/canoncheck/internal/lockfile"
)

// checkFrozen returns the first way in which a frozen vector has left its record, or "".
func (c *Checkout) checkFrozen(ctx context.Context, p *plan, r row, input []byte) string {
	locked, now, got := p.lock[r.ID].Record, p.record(r), p.answers[r.ID]
	moved := func(what, undo string) string { return r.ID + " is frozen, and " + what + p.wayForward(r.ID, undo) }

	for _, field := range []struct{ name, was, is string }{
		{"input file", locked.Files[0].File, r.input()},
		{"op", locked.Op, now.Op},
		{"URL", locked.URL, now.URL},
		{"outcome", string(locked.Outcome), string(now.Outcome)},
	} {
		if field.was != field.is {
			return moved(fmt.Sprintf("its %s changed from %q to %q (%s).", field.name, field.was, field.is, r.where()), p.undoRow)
		}
	}

	for i, d := range now.Files {
		if d == locked.Files[i] || !p.has(d.File) {
			continue
		}
		what, data := "its output "+d.File+" changed.", p.files[d.File]
		if i == 0 {
			what, data = "its input "+d.File+" changed.", input
		}
		if original, ok := c.original(ctx, p, locked.Files[i], data); ok {
			if how := rewriting(original, data); how != "" {
				return moved(what+"\n  It differs only in "+how+", as when git or an editor rewrites a file. A vector is exact bytes.",
					"Restore it from git, and check .gitattributes and the editor's settings.")
			}
			what += difference("frozen", "now", original, data)
		}
		if i == 0 {
			what += p.resultDifference(r)
		}
		return moved(what, "Restore it from git.")
	}

	switch {
	case got.failure != "":
		return moved(p.source+" no longer gives a result: "+got.failure+".", p.undoSource)
	case got.outcome != locked.Outcome:
		return moved(fmt.Sprintf("%s now gives a different result: %s, where it was %s.", p.source, got.outcome, locked.Outcome), p.undoSource)
	}
	for i, d := range locked.Files[1:] {
		switch {
		case lockfile.Sum(got.outputs[i]) == d.Sum:
		case got.matches(locked) && !p.has(d.File): // it was frozen in a spelling of its own
			return moved("its output "+d.File+" has vanished.", "Restore it from git.")
		default:
			return moved(p.source+" now gives a different result."+p.resultDifference(r), p.undoSource)
		}
	}
	return ""
}

// resultDifference compares a row's first output with what the reference gives now.
func (p *plan) resultDifference(r row) string {
	got := p.answers[r.ID]
	if len(got.outputs) == 0 || r.Thin || !p.has(r.outputs()[0]) {
		return ""
	}
	return difference("frozen result", "result now", p.files[r.outputs()[0]], got.outputs[0])
}

const byteOrderMark = "\uFEFF"

var trailingSpace = regexp.MustCompile(`[ \t]+(\r|\n|$)`)

func toLF(data []byte) []byte {
	return bytes.ReplaceAll(bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
}

func withoutBOM(data []byte) []byte { return bytes.TrimPrefix(data, []byte(byteOrderMark)) }

// withoutBrokenUTF8 also drops what an editor puts in its place.
func withoutBrokenUTF8(data []byte) []byte {
	return bytes.ReplaceAll(bytes.ToValidUTF8(data, nil), []byte("\uFFFD"), nil)
}

// original looks for the bytes that a digest was taken of: by undoing a rewrite, which needs no git, and then
// in the last commit. It serves only to explain a refusal, so it starts git only for as many as anyone reads.
func (c *Checkout) original(ctx context.Context, p *plan, d lockfile.Digest, now []byte) ([]byte, bool) {
	if text, ok := undoRewrite(d, now); ok || len(p.problems) >= mostReasons {
		return text, ok
	}
	committed, err := c.git(ctx, "cat-file", "blob", "HEAD:./"+d.File)
	return committed, err == nil && lockfile.Sum(committed) == d.Sum
}

// undoRewrite returns the bytes that a digest was taken of, if now is those or one of the commonest rewrites of them.
func undoRewrite(d lockfile.Digest, now []byte) ([]byte, bool) {
	if lockfile.Sum(now) == d.Sum {
		return now, true
	}
	lf := toLF(now)
	for _, text := range [][]byte{now, lf, bytes.ReplaceAll(lf, []byte("\n"), []byte("\r\n"))} {
		for _, text := range [][]byte{withoutBOM(text), slices.Concat([]byte(byteOrderMark), withoutBOM(text))} {
			for _, text := range [][]byte{text, bytes.TrimSuffix(text, []byte("\n")), slices.Concat(text, []byte("\n"))} {
				if lockfile.Sum(text) == d.Sum {
					return text, true
				}
			}
		}
	}
	return nil, false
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
