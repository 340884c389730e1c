package archive

import (
	"bytes"
	"crypto"
	_ "crypto/md5" // each registers a hash that WARC-Block-Digest can name
	_ "crypto/sha1"
	_ "crypto/sha256"
	_ "crypto/sha512"
	"encoding/base32"
	"encoding/base64"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httputil"
	"regexp"
	"strconv"
	"strings"

	"github.com/klauspost/compress/gzip"

	"github.com/canoncheck/canoncheck/internal/pages"
	"github.com/canoncheck/canoncheck/internal/pages/coding"
	"github.com/canoncheck/canoncheck/reference"
)

// block is the content of a record, and the way to it.
type block struct {
	stored  *io.SectionReader
	gzipped bool
	skip    int64 // the bytes before the block, in a gzipped one

	size   int64
	end    int64 // in the inflated archive
	digest string
	bare   bool // it is a body, with no HTTP header before it
}

func (b block) read() (data []byte, err error) {
	var stream io.Reader = io.NewSectionReader(b.stored, 0, b.stored.Size()) // with a position of its own
	if b.gzipped {
		if stream, err = gzip.NewReader(stream); err == nil {
			_, err = io.CopyN(io.Discard, stream, b.skip)
		}
	}
	data = make([]byte, b.size)
	if err == nil {
		_, err = io.ReadFull(stream, data)
	}
	if err == nil && !matchesDigest(data, b.digest) {
		err = errors.New("the record does not match its WARC-Block-Digest")
	}
	if err != nil {
		return nil, pages.Corrupt(fmt.Errorf("the archive is corrupt: %w", err))
	}
	return data, nil
}

var digestHashes = map[string]crypto.Hash{"md5": crypto.MD5, "sha1": crypto.SHA1, "sha256": crypto.SHA256, "sha512": crypto.SHA512}

// matchesDigest is true where there is no digest to check.
func matchesDigest(data []byte, digest string) bool {
	name, want, _ := strings.Cut(digest, ":")
	algorithm, known := digestHashes[strings.ReplaceAll(strings.ToLower(name), "-", "")]
	if !known || want == "" {
		return true
	}
	hash := algorithm.New()
	hash.Write(data)
	sum := hash.Sum(nil)
	for _, encode := range []func([]byte) string{base32.StdEncoding.EncodeToString, hex.EncodeToString, base64.StdEncoding.EncodeToString} {
		if strings.EqualFold(strings.TrimRight(encode(sum), "="), strings.TrimRight(want, "=")) {
			return true
		}
	}
	return false
}

// body returns the bytes that a client would have got.
func (b block) body(maxBytes int64) ([]byte, error) {
	body, err := b.read()
	if err == nil && !b.bare {
		body, err = decodeResponse(body, coding.Decoder{MaxBytes: maxBytes, Padded: true})
	}
	if err == nil && int64(len(body)) > maxBytes {
		return nil, coding.TooLarge(maxBytes)
	}
	return body, err
}

var firstChunk = regexp.MustCompile(`^[0-9A-Fa-f]{1,16}[ \t]*(;[^\r\n]*)?\r\n`)

// decodeResponse undoes chunks and Content-Encoding. An archiver that sits in a
// browser gets bodies with both undone, and some keep the header that names them.
func decodeResponse(response []byte, decoder coding.Decoder) ([]byte, error) {
	end := headerEnd(response)
	head, err := parseHead(response[:end])
	if err != nil {
		return nil, err
	}
	body := response[end:]
	chunked := strings.Contains(strings.ToLower(head.header.Get("Transfer-Encoding")), "chunked")
	if chunked && firstChunk.Match(body) {
		if body, err = decoder.ReadAll(httputil.NewChunkedReader(bytes.NewReader(body))); err != nil {
			return nil, fmt.Errorf("undoing its chunks: %w", err)
		}
	}
	decoded, err := decoder.Undo(head.header, body)
	if err != nil && !errors.Is(err, reference.ErrLimit) && len(body) > 0 && strings.HasPrefix(http.DetectContentType(body), "text/") {
		return body, nil
	}
	// Browsertrix renames the coding that it has undone, and the length may be that of the coded body.
	length, _ := strconv.ParseInt(head.header.Get("Content-Length"), 10, 64)
	if !chunked && length > int64(len(body)) && head.header.Get("X-Orig-Content-Encoding") == "" {
		return nil, coding.ErrTruncated
	}
	return decoded, err
}

// head is the start of an HTTP response.
type head struct {
	status int
	header http.Header
}

var statusLine = regexp.MustCompile(`^HTTP/[0-9.]+ +([1-9][0-9][0-9])\b`)

// parseHead is lenient, unlike http.ReadResponse: archives hold whatever servers sent, and "HTTP/2 200".
func parseHead(raw []byte) (head, error) {
	first, rest, _ := strings.Cut(string(raw), "\n")
	match := statusLine.FindStringSubmatch(first)
	if match == nil {
		return head{}, fmt.Errorf("the record holds no HTTP header of at most %d KiB", maxHeader>>10)
	}
	h := head{header: http.Header{}}
	h.status, _ = strconv.Atoi(match[1]) // the pattern admits only digits
	for line := range strings.Lines(rest) {
		if name, value, found := strings.Cut(line, ":"); found {
			h.header.Add(name, strings.Clone(strings.TrimSpace(value))) // or one value would keep the whole header alive
		}
	}
	return h, nil
}

// headerEnd returns the offset after the first empty line, or 0 if there is none.
func headerEnd(data []byte) (end int) {
	for line := range bytes.Lines(data) {
		if end += len(line); string(line) == "\r\n" || string(line) == "\n" {
			return end
		}
	}
	return 0
}
