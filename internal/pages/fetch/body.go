package fetch

import (
	"bytes"
	"compress/flate"
	"compress/gzip"
	"compress/zlib"
	"errors"
	"fmt"
	"io"
	"math"
	"net/http"
	"slices"
	"strings"

	"github.com/andybalholm/brotli"
)

const acceptEncoding = "gzip, deflate, br"

// maxCodings bounds the work that one Content-Encoding header can ask for.
const maxCodings = 3

var errTruncated = errors.New("the body is truncated")

// readBody returns the whole body of a successful response, with its Content-Encoding undone.
func readBody(response *http.Response, maxBytes int64) ([]byte, error) {
	defer func() { _ = response.Body.Close() }()
	if status := response.StatusCode; status/100 != 2 || status == http.StatusPartialContent {
		return nil, fmt.Errorf("the server answered %d %s", status, http.StatusText(status))
	}
	header := strings.ToLower(strings.Join(response.Header.Values("Content-Encoding"), ","))
	codings := strings.Fields(strings.ReplaceAll(header, ",", " "))
	if len(codings) > maxCodings {
		return nil, fmt.Errorf("more than %d layers of Content-Encoding", maxCodings)
	}
	body, err := readAtMost(response.Body, maxBytes)
	if err != nil {
		return nil, err
	}
	for _, coding := range slices.Backward(codings) {
		decoded, err := decoder(coding, body)
		if err == nil {
			body, err = readAtMost(decoded, maxBytes)
		}
		if err != nil {
			return nil, fmt.Errorf("undoing Content-Encoding %.40q: %w", coding, err)
		}
	}
	return body, nil
}

func decoder(coding string, body []byte) (io.Reader, error) {
	if coding == "identity" {
		return bytes.NewReader(body), nil
	}
	if len(body) == 0 {
		return nil, errTruncated // no coding turns anything into nothing
	}
	switch coding {
	case "gzip", "x-gzip":
		return gzip.NewReader(bytes.NewReader(body))
	case "br":
		return brotli.NewReader(bytes.NewReader(body)), nil
	case "deflate":
		// Servers send it with and without the zlib wrapper, and crawlers take both.
		wrapped, err := zlib.NewReader(bytes.NewReader(body))
		if errors.Is(err, zlib.ErrHeader) {
			return flate.NewReader(bytes.NewReader(body)), nil
		}
		return wrapped, err
	}
	return nil, errors.New("it was not asked for, and is not supported")
}

func readAtMost(reader io.Reader, maxBytes int64) ([]byte, error) {
	body, err := io.ReadAll(io.LimitReader(reader, min(maxBytes, math.MaxInt64-1)+1))
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return nil, errTruncated
	case err != nil:
		return nil, err
	case int64(len(body)) > maxBytes:
		return nil, fmt.Errorf("the body is larger than %d bytes", maxBytes)
	}
	return body, nil
}
