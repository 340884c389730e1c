package archive

import (
	"bytes"
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/canoncheck/canoncheck/internal/pages"
	"github.com/canoncheck/canoncheck/internal/pages/coding"
	"github.com/canoncheck/canoncheck/reference"
)

// head is the start of an HTTP response.
type head struct {
	fields
	status   int
	size     int  // in the block, with any interim responses before it
	bare     bool // the block is a body alone
	unframed bool // the protocol is not HTTP, so nothing says what its fields mean for the body
}

var (
	statusLine = regexp.MustCompile(`^[\r\n]*(HTTP\w*)/[0-9.]+ +([1-9][0-9][0-9])\b`)
	wholeRange = regexp.MustCompile(`^bytes[ =]0-(\d+)/(\d+)$`)

	errNoHead = fmt.Errorf("the record holds no HTTP header of at most %d KiB", maxHeader>>10)
)

// headIn parses the start of a block of a size, in a record with a header.
func headIn(record fields, start []byte, size int64) (h head, err error) {
	contentType := record.get("Content-Type")
	wrapped := strings.HasPrefix(strings.ToLower(contentType), "application/http")
	if !wrapped && (strings.EqualFold(record.get("WARC-Type"), "resource") || contentType != "" && !statusLine.Match(start)) {
		return head{fields: fields{{"Content-Type", contentType}}, status: http.StatusOK, bare: true}, nil
	}
	for {
		rest := start[h.size:]
		match := statusLine.FindSubmatch(rest[:min(len(rest), 64)])
		if match == nil {
			return head{}, errNoHead
		}
		end := headerEnd(rest[len(match[0])-1:])
		switch {
		case end > 0:
			end += len(match[0]) - 1
		case int64(len(start)) == size:
			end = len(rest)
		default:
			return head{}, errNoHead
		}
		reason, lines, _ := strings.Cut(string(rest[len(match[0]):end]), "\n")
		h.fields, h.size, h.unframed = parseFields(lines), h.size+end, string(match[1]) != "HTTP"
		h.status, _ = strconv.Atoi(string(match[2])) // the pattern admits only digits
		// An interim response, or a proxy's answer to CONNECT, comes before the real one.
		interim := h.status/100 == 1 && h.status != http.StatusSwitchingProtocols || strings.EqualFold(strings.TrimSpace(reason), "Connection established")
		if !interim || int64(h.size) == size {
			break
		}
	}
	if h.status == http.StatusPartialContent {
		h.takeWholeRange()
	}
	return h, nil
}

// takeWholeRange makes a success of a 206 whose range is the whole page.
func (h *head) takeWholeRange() {
	if match := wholeRange.FindStringSubmatch(h.get("Content-Range")); match != nil {
		if last, _ := strconv.Atoi(match[1]); strconv.Itoa(last+1) == match[2] {
			h.status, h.fields = http.StatusOK, append(h.fields, field{"Content-Length", match[2]})
		}
	}
}

// message is a response as it is stored.
type message struct {
	head
	stored  []byte // all that follows the head
	decoder coding.Decoder
	partial error // the archiver's word that it is not all there
	vouched bool  // a digest or a checksum has shown that it is what the archiver wrote
}

// body returns the bytes that a client would have got. An archiver that sits in a browser
// gets bodies with chunks and codings undone, and some keep the fields that name them.
func (m message) body() ([]byte, error) {
	if m.partial != nil {
		return nil, m.partial
	}
	body, length := m.stored, m.length()
	content, begun, ended := dechunk(body)
	switch chunked := slices.Contains(m.list("Transfer-Encoding"), "chunked"); {
	case ended && (chunked || length != len(body) && !m.bare):
		body, length = content, -1
	case chunked && begun:
		return nil, fmt.Errorf("undoing its chunks: %w", coding.ErrTruncated)
	case chunked:
		length = -1
	}

	framed := body
	if length >= 0 && length < len(body) && !outgrows(body, length) {
		framed = body[:length]
	}
	decoded, err := m.decode(framed)
	switch {
	case errors.Is(err, reference.ErrLimit):
		return nil, err
	case (err != nil || len(m.codings()) == 0 && m.undoneCodings() != nil) && isText(body):
		decoded = body // it is stored decoded, and the length may be that of the coded body
	case length > len(body):
		return nil, coding.ErrTruncated
	case err != nil && !m.vouched && !errors.Is(err, coding.ErrTruncated) && !errors.Is(err, coding.ErrUnsupported):
		return nil, pages.Corrupt(err)
	case err != nil:
		return nil, err
	}
	if int64(len(decoded)) > m.decoder.MaxBytes {
		return nil, coding.TooLarge(m.decoder.MaxBytes)
	}
	return decoded, nil
}

// outgrows reports whether a document goes on so far past its length that this must be the length of a
// coding, whose field the archiver has dropped. One that keeps what came over the wire stops near the length.
func outgrows(body []byte, length int) bool {
	end := []byte("</html>")
	return len(body) > 2*length && bytes.HasSuffix(bytes.ToLower(bytes.TrimSpace(body)), end) && !bytes.Contains(bytes.ToLower(body[:length]), end)
}

// length returns the Content-Length, or -1 if there is no single one.
func (m message) length() int {
	if lengths := slices.Compact(m.list("Content-Length")); len(lengths) == 1 && !m.unframed {
		if length, err := strconv.Atoi(lengths[0]); err == nil {
			return length
		}
	}
	return -1
}

// codings returns what was applied to the body, in that order, apart from chunks.
func (m message) codings() []string {
	codings := slices.Concat(m.list("Content-Encoding"), m.list("Transfer-Encoding"))
	// Servers put all sorts of words here, such as "none" and "utf-8", and a client passes over them.
	return slices.DeleteFunc(codings, func(name string) bool { return slices.Contains(noCodings, name) })
}

var noCodings = []string{"chunked", "identity", "none", "utf-8", "utf8", "binary", "7bit", "8bit"}

// undoneCodings returns those that the archiver has set aside, in a field such as X-Orig-Content-Encoding.
func (m message) undoneCodings() []string {
	for _, f := range m.fields {
		if strings.HasSuffix(strings.ToLower(f.name), "-content-encoding") {
			return m.list(f.name)
		}
	}
	return nil
}

func (m message) decode(body []byte) ([]byte, error) {
	if codings := m.codings(); len(codings) > 0 {
		return m.decoder.Undo(http.Header{"Content-Encoding": codings}, body)
	}
	if codings := m.undoneCodings(); codings != nil && !isText(body) { // it has renamed the field, and done no more
		if decoded, err := m.decoder.Undo(http.Header{"Content-Encoding": codings}, body); err == nil || errors.Is(err, reference.ErrLimit) {
			return decoded, err
		}
	}
	return body, nil
}

func isText(body []byte) bool {
	return len(body) > 0 && strings.HasPrefix(http.DetectContentType(body), "text/")
}

// reading is one way to take the stored bytes.
type reading struct {
	how  string
	body []byte
}

// readings returns each distinct body that can be had by following or ignoring the length, the chunks and the codings.
func (m message) readings() (readings []reading) {
	framings := []reading{{"as stored", m.stored}}
	for _, value := range m.list("Content-Length") {
		if length, err := strconv.Atoi(value); err == nil && length >= 0 && length < len(m.stored) && len(framings) <= maxLengths {
			framings = append(framings, reading{"up to its Content-Length of " + strconv.Itoa(length), m.stored[:length]})
		}
	}
	if content, begun, ended := dechunk(m.stored); begun || ended {
		framings = append(framings, reading{"without its chunks", content})
	}
	add := func(how string, body []byte) {
		if int64(len(body)) <= m.decoder.MaxBytes && !slices.ContainsFunc(readings, reading{body: body}.equal) {
			readings = append(readings, reading{how, body})
		}
	}
	for _, framing := range framings {
		add(framing.how, framing.body)
		decoded, err := m.decode(framing.body)
		if err == nil && len(m.codings()) == 0 && bytes.HasPrefix(decoded, gzipMagic) { // the field was dropped
			decoded, err = m.decoder.Undo(http.Header{"Content-Encoding": {"gzip"}}, decoded)
		}
		if err == nil {
			add(framing.how+", decoded", decoded)
		}
	}
	return readings
}

// maxLengths bounds the work that one response can ask for.
const maxLengths = 2

func (r reading) equal(other reading) bool { return bytes.Equal(r.body, other.body) }

// hasPayload reports whether a digest is that of the body, in any reading.
func (m message) hasPayload(d digest) bool {
	return d.matches(m.stored) || slices.ContainsFunc(m.readings(), func(r reading) bool { return d.matches(r.body) })
}

// dechunk returns the content of as many chunks as data has. It takes bare line feeds, which net/http does not.
// begun says that data starts as chunks must, and ended that it has the last one.
func dechunk(data []byte) (content []byte, begun, ended bool) {
	for first := true; ; first = false {
		line, rest, whole := bytes.Cut(data, []byte("\n"))
		digits, _, _ := bytes.Cut(line[:min(len(line), 32)], []byte(";"))
		size, err := strconv.ParseUint(string(bytes.TrimRight(digits, " \t\r")), 16, 31)
		if err != nil {
			return content, begun, false
		}
		if begun = begun || whole && bytes.HasSuffix(line, []byte("\r")); size == 0 {
			return content, begun, !first || begun && len(bytes.TrimSpace(rest)) == 0
		}
		content = append(content, rest[:min(len(rest), int(size))]...)
		if data, whole = bytes.CutPrefix(bytes.TrimPrefix(rest[min(len(rest), int(size)):], []byte("\r")), []byte("\n")); !whole {
			return content, begun, false
		}
	}
}
