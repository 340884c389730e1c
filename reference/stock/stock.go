// Package stock is the verifier that a Go implementer would write first:
// go-readability and html-to-markdown as they come, then the protocol's
// normalization. It gets most real pages wrong. The suite uses it as a negative
// control and as a baseline for speed; never use it to check an attestation.
package stock

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"net/url"

	htmltomarkdown "github.com/JohannesKaufmann/html-to-markdown/v2"
	readability "github.com/go-shiori/go-readability"
	"golang.org/x/net/html"

	v1 "github.com/canoncheck/canoncheck/reference/v1"
)

// Canonicalize is v1.Canonicalize with the stock libraries for extraction and conversion.
func Canonicalize(body []byte, pageURL string, format v1.Format) (v1.Result, error) {
	// These inputs never reach extraction: they are Markdown, or are refused.
	if format != v1.HTML || len(body) > v1.MaxBody {
		return v1.Canonicalize(body, pageURL, format)
	}
	article, err := extract(body, pageURL)
	if err != nil {
		return v1.Result{}, err
	}
	if article.Content == "" {
		article.Content = string(body)
	}
	markdown, err := htmltomarkdown.ConvertString(article.Content)
	if err != nil {
		return v1.Result{}, fmt.Errorf("converting to Markdown: %w", err)
	}
	result, err := v1.Canonicalize([]byte(markdown), pageURL, v1.Markdown)
	if err != nil {
		return v1.Result{}, err
	}
	result.RawHash = fmt.Sprintf("%x", sha256.Sum256(body))
	result.Title, result.Article = article.Title, article.Content
	return result, nil
}

func extract(body []byte, pageURL string) (readability.Article, error) {
	base, err := url.Parse(pageURL)
	if err != nil {
		return readability.Article{}, fmt.Errorf("reading the document URL: %w", err)
	}
	// readability.FromReader would guess a charset, and the protocol says UTF-8.
	document, err := html.Parse(bytes.NewReader(body))
	if err != nil {
		return readability.Article{}, fmt.Errorf("parsing: %w", err)
	}
	article, err := readability.FromDocument(document, base)
	if err != nil {
		return readability.Article{}, fmt.Errorf("extracting the article: %w", err)
	}
	return article, nil
}
