package steps

import (
	"strings"
	"testing"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/vectors"
)

func wantFailure(t *testing.T, name string, failure *Failure, kind Kind, message string) {
	t.Helper()
	if (failure == nil) != (kind == "") || failure != nil && (failure.Kind != kind || !strings.HasSuffix(failure.Message, message)) {
		t.Errorf("%s: got %+v, want the kind %q and a message ending in %q", name, failure, kind, message)
	}
}

func TestJudgePage(t *testing.T) {
	const body, markdown = "\uFEFFtext \r\n", "text\n"
	page := vectors.Vector{Input: []byte(body), Markdown: markdown, ContentHash: hash(markdown)}
	thin := vectors.Vector{Input: []byte(body), Thin: true}
	altered := page
	altered.ContentHash = hash("other")
	ok := func(markdown, contentHash, rawHash string) adapter.Reply {
		return adapter.Reply{Status: adapter.StatusOK, Markdown: markdown, ContentHash: contentHash, RawHash: rawHash, Title: "any"}
	}
	content, raw := hash(markdown), hash(body)
	for name, test := range map[string]struct {
		vector  vectors.Vector
		reply   adapter.Reply
		kind    Kind
		message string
	}{
		"right":            {page, ok(markdown, content, raw), "", ""},
		"thin":             {thin, adapter.Reply{Status: adapter.StatusThin}, "", ""},
		"thin with hash":   {thin, adapter.Reply{Status: adapter.StatusThin, RawHash: raw}, "", ""},
		"thin, wrong hash": {thin, adapter.Reply{Status: adapter.StatusThin, RawHash: "0"}, KindRawHash, "wrong rawHash"},
		"wrongly thin":     {page, adapter.Reply{Status: adapter.StatusThin}, KindThin, "and it is not"},
		"wrongly hashed":   {thin, ok("", "", raw), KindThin, "gave it a hash"},
		"error":            {thin, adapter.Reply{Status: adapter.StatusError, Message: "why"}, KindStatus, `"error": why`},
		"unsupported":      {thin, adapter.Reply{Status: adapter.StatusUnsupported}, KindStatus, `"unsupported"`},
		"refused":          {page, adapter.Reply{Status: adapter.StatusUnknownProcedure}, KindStatus, `"unknown-procedure"`},
		"untrimmed":        {page, ok("text", hash("text"), raw), KindMarkdown, "wrong Markdown"},
		"no Markdown":      {page, ok("", content, raw), KindMarkdown, "empty or missing"},
		"only the hash":    {page, ok("other", content, raw), KindMarkdown, "the very text that was hashed"},
		"hash of less":     {page, ok(markdown, hash("text"), raw), KindContentHash, "without its final line feed"},
		"upper case":       {page, ok(markdown, strings.ToUpper(content), raw), KindContentHash, "no whitespace"},
		"altered vector":   {altered, ok(markdown, content, raw), KindContentHash, "not the hash of its expected Markdown"},
		"no rawHash":       {page, ok(markdown, content, ""), KindRawHash, "it is missing"},
		"decoded rawHash":  {page, ok(markdown, content, hash("text \r\n")), KindRawHash, "without its byte order mark"},
	} {
		wantFailure(t, name, judgePage(test.vector, test.reply), test.kind, test.message)
	}
}

func TestJudgeReply(t *testing.T) {
	vector := vectors.Vector{Reply: []byte(`{"status":"ok","result":{"n":18446744073709551615,"list":[{"a":10}],"none":null}}`)}
	for result, kind := range map[string]Kind{
		`{"list":[{"a":1e1,"extra":1}],"n":18446744073709551615,"extra":2}`: "",
		`{"n":18446744073709551614,"list":[{"a":10}]}`:                      KindResult,
		`{"n":18446744073709551615,"list":[{"a":"10"}]}`:                    KindResult,
		`{"n":18446744073709551615,"list":[{"a":10},1]}`:                    KindResult,
		`{"n":18446744073709551615,"list":[{}]}`:                            KindResult,
		`{"n":18446744073709551615,"list":[{"a":10}],"none":""}`:            KindResult,
		``: KindResult,
	} {
		wantFailure(t, result, judgeReply(vector, adapter.Reply{Status: adapter.StatusOK, Result: []byte(result)}), kind, "")
	}
	refusal := adapter.Reply{Status: adapter.StatusUnknownProcedure}
	wantFailure(t, "wrong status", judgeReply(vector, refusal), KindStatus, `not "ok"`)
	wantFailure(t, "refusal", judgeReply(vectors.Vector{Reply: []byte(`{"status":"unknown-procedure"}`)}, refusal), "", "")
	wantFailure(t, "error", judgeReply(vectors.Vector{Reply: []byte(`{"status":"error"}`)}, adapter.Reply{Status: adapter.StatusError}), KindStatus, "")
}
