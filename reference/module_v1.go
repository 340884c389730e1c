package reference

import (
	"context"

	v1 "github.com/canoncheck/canoncheck/reference/v1"
)

// This file joins one module to the registry. The next version starts as a copy of it.
func init() {
	result := func(r v1.Result) Result {
		return Result{
			RawHash: r.RawHash, ContentHash: r.ContentHash, Markdown: r.Markdown, Title: r.Title, Article: r.Article,
			Thin: r.Thin, Unspecified: Unspecified(r.Unspecified),
		}
	}
	run := func(ctx context.Context, body []byte, url string, format Format) (Result, error) {
		r, err := v1.CanonicalizeContext(ctx, body, url, v1.Format(format))
		return result(r), err
	}
	edit := func(r v1.Removal) Removal { return Removal(r) }
	attempt := func(a v1.Attempt) Attempt {
		return Attempt{
			DropsUnlikely: a.DropsUnlikely, WeighsNames: a.WeighsNames, CleansConditionally: a.CleansConditionally,
			Candidates: convertAll(a.Candidates, func(c v1.Candidate) Candidate { return Candidate(c) }),
			Removed:    convertAll(a.Removed, edit), Rewritten: convertAll(a.Rewritten, edit),
			Top: a.Top, Length: a.Length, Chosen: a.Chosen,
		}
	}
	trace := func(body []byte, url string, format Format) (Stages, error) {
		s, err := v1.Trace(body, url, v1.Format(format))
		return Stages{
			Decoded: s.Decoded, Stripped: s.Stripped, Title: s.Title, Attempts: convertAll(s.Attempts, attempt),
			Fallback: s.Fallback, Article: s.Article, Reparsed: convertAll(s.Reparsed, func(n v1.Node) Node { return Node(n) }),
			Removed: convertAll(s.Removed, edit), Rewritten: convertAll(s.Rewritten, edit), Clauses: append([]string{}, s.Clauses...),
			Converted: s.Converted, Result: result(s.Result),
		}, err
	}
	modules["reference/v1"] = module{run, trace, v1.Convert, v1.ErrLimit, v1.ThinBelow}
}
