package cause

import (
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"unicode/utf16"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/internal/compare/shrink"
	"github.com/canoncheck/canoncheck/reference"
	"github.com/canoncheck/canoncheck/steps"
	"github.com/canoncheck/canoncheck/vectors"
)

// findings holds the clauses for which each of some grounds holds.
type findings map[ground]string

// isolate tries the stages of the verifier one by one on a shrunk page, which may be nil.
func (x *examiner) isolate(ctx context.Context, verifier adapter.Verifier, small *clue) findings {
	if small == nil || small.vector.Format != string(reference.HTML) {
		return nil
	}
	differs := func(like vectors.Vector, body string) bool {
		_, failure := x.ask(ctx, verifier, like, []byte(body))
		return failure != nil
	}
	want, _ := x.procedure.Trace(small.vector.Input, small.vector.URL, reference.HTML) // it was shrunk on the reference
	found := findings{}
	if len(want.Clauses) > 0 {
		found[witnessActs] = strings.Join(want.Clauses, " ")
	}
	if differs(small.vector, "<!doctype html>"+want.Stripped) {
		found[tidyingFails] = parsers
	} else {
		found[tidyingMends] = beforeTheTree
	}

	source := small.vector
	source.Format = string(reference.Markdown)
	if slices.Contains(x.results.Verifier.Formats, source.Format) && differs(source, want.Converted) {
		found[inMarkdown] = textStages
	}

	// Extraction takes nothing from a hidden element, so what is in one goes to conversion as it is (clause attempts.fallback).
	convertsWrongly := func(markup string) bool {
		page := small.vector
		page.Thin = false
		return differs(page, "<div hidden><p>"+shrink.Ballast+"</p>"+markup)
	}
	switch stage, _ := x.stageOf(small.vector, small.failure); {
	case stage == Conversion:
		found[witnessClears] = extracting
	case stage == Both || convertsWrongly(""):
	case convertsWrongly(want.Article) || convertsWrongly(string(small.vector.Input)):
		found[witnessClears] = extracting
	default:
		found[witnessClears] = "convert.* normalize.*"
	}
	return found
}

// stageOf puts the verifier's own article through the reference's conversion. Articles
// are not compared as text, since two that give the same Markdown are equally right.
func (e *evidence) stageOf(v vectors.Vector, failure *steps.Failure) (stage, converted string) {
	if failure.Article == "" || v.Format != string(reference.HTML) || failure.Kind != steps.KindMarkdown && failure.Kind != steps.KindThin {
		return "", ""
	}
	converted, err := e.procedure.Convert(failure.Article)
	// A thin page has no Markdown to compare.
	gives := func(markdown string) bool {
		return converted == markdown || markdown == "" && len(utf16.Encode([]rune(converted))) <= e.procedure.ThinBelow
	}
	switch {
	case err != nil:
		return "", ""
	case gives(failure.Want):
		return Conversion, converted
	case gives(failure.Got) || fmt.Sprintf("%x", sha256.Sum256([]byte(converted))) == failure.GotHash:
		return Extraction, converted
	}
	return Both, converted
}
