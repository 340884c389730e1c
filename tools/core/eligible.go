package main

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"

	"github.com/canoncheck/canoncheck/internal/run/hint"
	v1 "github.com/canoncheck/canoncheck/reference/v1"
	"github.com/canoncheck/canoncheck/tools/measurement"
	"github.com/canoncheck/canoncheck/vectors"
)

// otherParsers are the named mistakes that only put a standard parser, or a newer
// library, in place of one of the stack's. They must pass the core.
var otherParsers = []string{"parser-x-net", "parser-stray-text-before", "reparse-like-jsdom", "jsdom-30.1", "jsdom-31", "domino-2.3.0"}

var (
	wholeDocument = regexp.MustCompile(`(?is)<html[\s>].*<head[\s>].*<body[\s>]`)
	// unserved elements are how small vectors reach the corners of the protocol. Sites do not serve them.
	unserved = regexp.MustCompile(`(?i)<(plaintext|xmp|listing|isindex|frameset|mglyph|x-turndown)\b`)
)

// objectionsTo says, for each vector that may not be in the core, why.
func objectionsTo(ctx context.Context, all []vectors.Vector, hints hint.Record, python string) (map[string]string, error) {
	objections := map[string]string{}
	var sources, owners []string
	for _, v := range all {
		if _, recorded := hints.Vectors[v.ID]; !recorded {
			return nil, fmt.Errorf("%s lacks %s: run `make measurements`", measurement.HintsPath, v.ID)
		}
		if objections[v.ID] = plainObjection(v, hints); objections[v.ID] != "" {
			continue
		}
		page, err := unicode.UTF8BOM.NewDecoder().Bytes(v.Input)
		if err != nil {
			return nil, err
		}
		stages, err := v1.Trace(v.Input, v.URL, v1.HTML)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", v.ID, err)
		}
		sources, owners = append(sources, string(page), "<x-turndown>"+stages.Article), append(owners, v.ID, v.ID)
	}
	dissenters, err := dissenters(ctx, sources, python)
	for i, parser := range dissenters {
		if parser != "" {
			objections[owners[i]] = parser + " builds another tree than jsdom, for the page or for its article"
		}
	}
	return objections, err
}

// plainObjection is what can be told without running a parser.
func plainObjection(v vectors.Vector, hints hint.Record) string {
	switch {
	case v.Format != string(v1.HTML) || !wholeDocument.Match(v.Input):
		return "it is no whole document, with html, head and body"
	case unserved.Match(v.Input):
		return "it has an element that sites do not serve"
	}
	for mistake := range strings.FieldsSeq(hints.Vectors[v.ID]) {
		if slices.Contains(otherParsers, mistake) {
			return mistake + " fails it"
		}
	}
	return ""
}
