package snapshot

import (
	"bytes"
	"context"
	"errors"
	"fmt"
)

// The reasons why a snapshot gives no text. Errors wrap them.
var (
	ErrNoExtractor = errors.New("no text extractor")
	ErrNoBytes     = errors.New("the bytes were not kept")
)

// Extractor turns the exact bytes of a file into text. It gets a copy of them.
type Extractor func(ctx context.Context, file []byte) (string, error)

// Extractors are the caller's engines. This package has none.
type Extractors struct {
	PDF   Extractor
	Image Extractor // for PNG and JPEG
}

// ExtractText returns the Body of a text snapshot, and what the extractor for its
// kind reads in a binary one.
func (s Snapshot) ExtractText(ctx context.Context, extractors Extractors) (string, error) {
	if s.BodyBytes == nil {
		if s.Kind.binary() {
			return "", fmt.Errorf("%w: the %s from %s is a lossy capture; capture it again", ErrNoBytes, s.Kind, s.URL)
		}
		return s.Body, nil
	}
	extract := map[Kind]Extractor{PDF: extractors.PDF, PNG: extractors.Image, JPEG: extractors.Image}[s.Kind]
	if extract == nil {
		return "", fmt.Errorf("%w for the %s from %s: pass one in Extractors", ErrNoExtractor, s.Kind, s.URL)
	}
	text, err := extract(ctx, bytes.Clone(s.BodyBytes))
	if err != nil {
		return "", fmt.Errorf("extracting text from the %s from %s: %w", s.Kind, s.URL, err)
	}
	return text, nil
}
