// Package coding undoes the Content-Encoding of a body, within a limit on its size.
package coding

import (
	"bytes"
	"compress/flate"
	"compress/zlib"
	"errors"
	"fmt"
	"io"
	"math"
	"net/http"
	"slices"
	"strings"

	"github.com/andybalholm/brotli"
	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"

	"github.com/canoncheck/canoncheck/reference"
)

// maxCodings bounds the work that one Content-Encoding header can ask for.
const maxCodings = 3

// maxWindow is four times what RFC 9659 lets a zstd coding ask for.
const maxWindow = 32 << 20

// ErrUnsupported is wrapped by the error for a coding that is not known.
var ErrUnsupported = errors.New("it was not asked for, and is not supported")

// ErrTruncated is wrapped by the error for a body that breaks off.
var ErrTruncated = errors.New("the body is truncated")

// TooLarge is the error for a body of more than this many bytes. It counts as reference.ErrLimit.
type TooLarge int64

func (limit TooLarge) Error() string {
	return fmt.Sprintf("the body is larger than %d bytes", int64(limit))
}

func (TooLarge) Unwrap() error { return reference.ErrLimit }

// Decoder reads bodies.
type Decoder struct {
	MaxBytes int64 // as sent, and again after each decoding
	// Padded accepts zero bytes after a gzip stream, as the crawler does.
	Padded bool
}

// ReadAll reads a body as it was sent.
func (d Decoder) ReadAll(reader io.Reader) ([]byte, error) {
	body, err := io.ReadAll(io.LimitReader(reader, min(d.MaxBytes, math.MaxInt64-1)+1))
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return nil, ErrTruncated
	case err != nil:
		return nil, err
	case int64(len(body)) > d.MaxBytes:
		return nil, TooLarge(d.MaxBytes)
	}
	return body, nil
}

// Undo returns body without the codings that header names.
func (d Decoder) Undo(header http.Header, body []byte) ([]byte, error) {
	list := strings.ToLower(strings.Join(header.Values("Content-Encoding"), ","))
	codings := strings.Fields(strings.ReplaceAll(list, ",", " "))
	if len(codings) > maxCodings {
		return nil, fmt.Errorf("more than %d layers of Content-Encoding", maxCodings)
	}
	for _, coding := range slices.Backward(codings) {
		decoded, err := d.open(coding, body)
		if err == nil {
			body, err = d.ReadAll(decoded)
		}
		if err != nil {
			return nil, fmt.Errorf("undoing Content-Encoding %.40q: %w", coding, err)
		}
	}
	return body, nil
}

func (d Decoder) open(coding string, body []byte) (io.Reader, error) {
	encoded := bytes.NewReader(body)
	if coding == "identity" {
		return encoded, nil
	}
	if len(body) == 0 {
		return nil, ErrTruncated // no coding turns anything into nothing
	}
	switch coding {
	case "gzip", "x-gzip":
		members, err := gzip.NewReader(encoded)
		if err != nil || !d.Padded {
			return members, err
		}
		return paddedGzip{members, encoded, len(body) - len(bytes.TrimRight(body, "\x00"))}, nil
	case "br":
		return brotli.NewReader(encoded), nil
	case "zstd":
		return zstd.NewReader(encoded, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(maxWindow)) // with no goroutine to close
	case "deflate":
		// Servers send it with and without the zlib wrapper, and crawlers take both.
		wrapped, err := zlib.NewReader(encoded)
		if errors.Is(err, zlib.ErrHeader) {
			return flate.NewReader(bytes.NewReader(body)), nil
		}
		return wrapped, err
	}
	return nil, ErrUnsupported
}

// paddedGzip ends at the first member after which only zeros are left.
type paddedGzip struct {
	member  *gzip.Reader
	encoded *bytes.Reader
	zeros   int // at the end of encoded
}

func (p paddedGzip) Read(buffer []byte) (int, error) {
	p.member.Multistream(false)
	n, err := p.member.Read(buffer)
	if err == io.EOF && p.encoded.Len() > p.zeros {
		err = p.member.Reset(p.encoded)
	}
	return n, err
}
