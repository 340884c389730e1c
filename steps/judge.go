package steps

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"strings"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/internal/safetext"
	"github.com/canoncheck/canoncheck/vectors"
)

// What a Failure keeps of a verifier's text, which may run to megabytes.
const (
	keptMessage    = 2000
	keptBeyondWant = 2 << 10
	keptArticle    = 32 << 10
)

// Judge returns the first thing that is wrong with the reply to a page, or nil.
func Judge(vector vectors.Vector, reply adapter.Reply) *Failure {
	failure := judgePage(vector, reply)
	if failure != nil && len(reply.Article) <= keptArticle {
		failure.Article = reply.Article
	}
	return failure
}

func judgePage(vector vectors.Vector, reply adapter.Reply) *Failure {
	thin := reply.Status == adapter.StatusThin
	switch {
	case !thin && reply.Status != adapter.StatusOK:
		return wrongStatus(reply, "")
	case thin && !vector.Thin:
		return mismatch(KindThin, "the verifier finds the page thin, and it is not", vector.Markdown, "")
	case !thin && vector.Thin:
		return mismatch(KindThin, "the page is thin, and the verifier gave it a hash", "", reply.Markdown)
	case thin && reply.RawHash == "":
		return nil
	case !thin && reply.Markdown != vector.Markdown:
		return mismatch(KindMarkdown, describeMarkdown(vector, reply), vector.Markdown, reply.Markdown)
	case !thin && (reply.ContentHash != vector.ContentHash || vector.ContentHash == ""):
		return mismatch(KindContentHash, "right Markdown, wrong contentHash"+contentHashClue(vector, reply), vector.ContentHash, reply.ContentHash)
	}
	if want := fmt.Sprintf("%x", sha256.Sum256(vector.Input)); reply.RawHash != want {
		return mismatch(KindRawHash, "wrong rawHash"+rawHashClue(vector, reply), want, reply.RawHash)
	}
	return nil
}

func wrongStatus(reply adapter.Reply, want adapter.Status) *Failure {
	message := fmt.Sprintf("the verifier answered %q", reply.Status)
	if want != "" {
		message += fmt.Sprintf(", not %q", want)
	}
	if reply.Message != "" {
		message += ": " + safetext.Clip(reply.Message, keptMessage)
	}
	return &Failure{Kind: KindStatus, Message: message}
}

func mismatch(kind Kind, message, want, got string) *Failure {
	return &Failure{Kind: kind, Message: message, Want: want, Got: safetext.Clip(got, len(want)+keptBeyondWant), GotHash: hash(got)}
}

func describeMarkdown(vector vectors.Vector, reply adapter.Reply) string {
	switch {
	case reply.Markdown == "":
		return `wrong Markdown: the reply's "markdown" is empty or missing`
	case reply.ContentHash == vector.ContentHash:
		return `wrong Markdown, though the contentHash is right: "markdown" must be the very text that was hashed`
	}
	return "wrong Markdown"
}

// guess is a text that a verifier may have hashed by mistake.
type guess struct{ text, name string }

func contentHashClue(vector vectors.Vector, reply adapter.Reply) string {
	if hash(vector.Markdown) != vector.ContentHash {
		return ": the vector is at fault, since its .hash file is not the hash of its expected Markdown"
	}
	return hashClue(vector.Markdown, reply.ContentHash,
		guess{strings.TrimSuffix(vector.Markdown, "\n"), "the Markdown without its final line feed"},
		guess{vector.Markdown + "\n", "the Markdown with a second final line feed"},
		guess{strings.ReplaceAll(vector.Markdown, "\n", "\r\n"), "the Markdown with CRLF line endings"},
		guess{string(vector.Input), "the body"},
	)
}

func rawHashClue(vector vectors.Vector, reply adapter.Reply) string {
	body := string(vector.Input)
	return hashClue(body, reply.RawHash,
		guess{base64.StdEncoding.EncodeToString(vector.Input), "the base64 text, not of the bytes that it encodes"},
		guess{strings.TrimPrefix(body, "\uFEFF"), "the body without its byte order mark"},
		guess{strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(body), "the body with its line endings changed"},
		guess{string([]rune(body)), "the decoded text, not of the bytes"},
		guess{vector.Markdown, "the Markdown"},
	)
}

// hashClue says how got may have come about, when it should be the hash of text.
func hashClue(text, got string, guesses ...guess) string {
	switch {
	case got == "":
		return ": it is missing"
	case strings.TrimPrefix(strings.ToLower(strings.TrimSpace(got)), "0x") == hash(text):
		return ": it must be 64 lowercase hex digits, with no 0x and no whitespace"
	}
	for _, guess := range guesses {
		if hash(guess.text) == got {
			return ": it is the hash of " + guess.name
		}
	}
	return ""
}

func hash(text string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(text))) }
