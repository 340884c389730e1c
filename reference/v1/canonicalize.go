// Package v1 computes the hashes of version 1 of Wuzzy's canonicalization
// procedure, byte for byte as the JavaScript libraries that define it do.
// docs/spec/v1 describes it clause by clause.
//
// The names that .ci/api.txt lists keep their meaning in later releases. A result
// changes only where it is found to differ from the JavaScript stack's.
package v1

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"

	"github.com/canoncheck/canoncheck/reference/v1/internal/convert"
	"github.com/canoncheck/canoncheck/reference/v1/internal/ecma"
	"github.com/canoncheck/canoncheck/reference/v1/internal/extract"
	"github.com/canoncheck/canoncheck/reference/v1/internal/limit"
	"github.com/canoncheck/canoncheck/reference/v1/internal/normalize"
	"github.com/canoncheck/canoncheck/reference/v1/internal/notice"
)

// Format says how a body is read.
type Format string

// The two formats that are attested.
const (
	HTML     Format = "html"
	Markdown Format = "markdown"
)

// MaxBody is the size in bytes of the largest body that Canonicalize accepts.
const MaxBody = limit.Body

// ErrLimit is wrapped by the error for an input that is too large or too deep.
var ErrLimit = limit.ErrExceeded

// thinBelow is the least length of a page that is hashed (clause thin.length).
const thinBelow = 80

// Result is the outcome for one page. Hashes are lowercase hex.
type Result struct {
	RawHash     string
	ContentHash string // empty for a thin page
	Markdown    string // canonical, also for a thin page
	Title       string // not attested
	Article     string // the HTML that extraction gave; not attested, and empty for a Markdown source
	Thin        bool
	// Unspecified is empty for an ordinary page. Otherwise the JavaScript stack may throw on the page, or
	// give another result on another runtime, and this names the kinds of docs/spec/v1/unspecified.md,
	// with a comma and a space between them. It is the one field that is also set beside an error.
	Unspecified string
}

// Canonicalize runs the six steps on a body that was fetched from url.
// It is safe for concurrent use.
func Canonicalize(body []byte, url string, format Format) (Result, error) {
	return CanonicalizeContext(context.Background(), body, url, format)
}

// CanonicalizeContext is Canonicalize, but gives up with the context's error soon after that is done.
func CanonicalizeContext(ctx context.Context, body []byte, url string, format Format) (Result, error) {
	return run(ctx, body, url, format, nil)
}

func canonicalize(ctx context.Context, body []byte, url string, format Format, log *notice.Log, trace *recorder) (Result, error) {
	if err := ctx.Err(); err != nil {
		return Result{}, err
	}
	if format != HTML && format != Markdown {
		return Result{}, fmt.Errorf("unknown format %q: want %q or %q", format, HTML, Markdown)
	}
	if len(body) > MaxBody {
		return Result{}, limit.ErrBody
	}
	result := Result{RawHash: hash(body)} // clause hash.raw

	// Step 1: decode.
	text, err := decode(body)
	if err != nil {
		return Result{}, fmt.Errorf("decoding the body: %w", err)
	}
	trace.decoded(text)

	if format == HTML { // clause decode.markdown
		// Step 2: extract.
		article, err := extract.Extract(ctx, text, url, log, trace.extraction())
		if err != nil {
			return Result{}, err
		}
		result.Title, result.Article = strings.Clone(article.Title), article.HTML

		// Step 3: convert.
		if text, err = convert.Markdown(ctx, article.HTML); err != nil {
			return Result{}, err
		}
		trace.converted(article, text)
	}

	// Step 4: normalize.
	result.Markdown = normalize.Text(text, log)

	// Step 5: reject thin pages (clause thin.length).
	result.Thin = ecma.Length(ecma.Trim(result.Markdown)) < thinBelow

	// Step 6: hash (clause hash.content).
	if !result.Thin {
		result.ContentHash = hash(bytesOf(result.Markdown))
	}
	return result, nil
}

// decode implements clauses decode.replacement and decode.bom.
func decode(body []byte) (string, error) {
	body = bytes.TrimPrefix(body, []byte("\uFEFF")) // clause decode.bom
	if utf8.Valid(body) {
		return view(body), nil
	}
	decoded, err := unicode.UTF8.NewDecoder().Bytes(body)
	return view(decoded), err
}

// Normalize is step 4: it turns Markdown into canonical Markdown, and is idempotent.
func Normalize(markdown string) string { return normalize.Text(markdown, nil) }

func hash(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}
