package v1

import (
	"context"
	"errors"

	"github.com/canoncheck/canoncheck/reference/v1/internal/extract"
	"github.com/canoncheck/canoncheck/reference/v1/internal/notice"
	"github.com/canoncheck/canoncheck/reference/v1/internal/parse"
)

// run is canonicalize, with the kinds of unspecified that it met put into its result.
func run(ctx context.Context, body []byte, url string, format Format, trace *recorder) (Result, error) {
	var log notice.Log
	result, err := canonicalize(ctx, body, url, format, &log, trace)
	if errors.Is(err, extract.ErrOutsideBody) {
		log.Add(notice.CandidateOutsideBody)
	} else if errors.Is(err, parse.ErrNoRoot) {
		log.Add(notice.FramesetArticle)
	}
	result.Unspecified = log.String()
	return result, err
}
