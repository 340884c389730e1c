package archive

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"strings"
	"time"

	"github.com/nlnwa/gowarc/v3"

	"github.com/canoncheck/canoncheck/internal/pages"
	"github.com/canoncheck/canoncheck/internal/pages/coding"
)

// maxHeader bounds the header of a record, and that of the response in it.
const maxHeader = 64 << 10

const endOfRecord = "\r\n\r\n"

var errBomb = errors.New("it is refused as a decompression bomb")

// scanner notes the responses of one file.
type scanner struct {
	ctx    context.Context
	set    *Set
	budget int64 // how many more bytes the file may expand to
}

// warc is the state of a scan of one WARC.
type warc struct {
	*scanner
	name    string
	in      cursor            // inflated
	stored  *io.SectionReader // nil if there is no way to the middle of it
	members *members          // nil if it is not gzipped
	number  int

	// gowarc gets each header alone: it would copy a block of any size, or throw it away.
	headers gowarc.Unmarshaler
	header  *bufio.Reader
}

func (r *scanner) readWARC(name string, stream io.Reader, stored *io.SectionReader) {
	w := &warc{
		scanner: r, name: name, in: newCursor(r.ctx, stream), stored: stored,
		headers: gowarc.NewUnmarshaler(gowarc.WithNoValidation()), header: bufio.NewReader(nil),
	}
	if magic, _ := w.in.Peek(len(gzipMagic)); bytes.Equal(magic, gzipMagic) {
		w.members = &members{file: w.in, starts: map[int64]int64{}}
		w.in = newCursor(r.ctx, w.members)
	}
	var found []*response
	var err error
	for err == nil {
		var next *response
		if next, err = w.next(); next != nil {
			found = append(found, next)
		}
	}
	for w.members != nil && len(found) > 0 && found[len(found)-1].block.end > w.members.checked {
		w.number, found = found[len(found)-1].number, found[:len(found)-1] // no checksum has vouched for it
	}
	r.set.responses = append(r.set.responses, found...)
	if err != io.EOF {
		r.set.Damage = append(r.set.Damage, fmt.Errorf("%s, record %d: %w; nothing from there on was read", name, w.number, diagnose(err)))
	}
}

func diagnose(err error) error {
	_, onDisk := errors.AsType[*fs.PathError](err)
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return errCut
	case onDisk || errors.Is(err, errBomb):
		return err
	}
	return pages.Corrupt(fmt.Errorf("the archive is corrupt: %w", err))
}

// next reads one record, and returns it if it answers a request. After the last, the error is io.EOF.
func (w *warc) next() (*response, error) {
	w.number++
	before := w.in.offset()
	if err := w.skipBlankLines(); err != nil {
		return nil, err
	}
	start := w.in.offset()
	fields, size, err := w.readHeader()
	if err != nil {
		return nil, err
	}
	// What is noted of a record stays in memory, so a flood of tiny ones must run out early.
	if w.budget -= costOfRecord + costOfHeaderByte*(w.in.offset()-before); size > w.budget {
		if w.members == nil && w.stored != nil {
			return nil, io.ErrUnexpectedEOF
		}
		return nil, fmt.Errorf("%w: it expands to far more than its size can account for", errBomb)
	}
	w.budget -= size

	r := w.describe(fields, size)
	if r != nil && r.problem == nil && !r.revisit {
		err = w.locate(&r.block, start)
	} else {
		err = w.skip(size)
	}
	var end []byte
	if err == nil {
		end, err = w.in.Peek(len(endOfRecord))
	}
	switch {
	case err == io.EOF:
		return nil, io.ErrUnexpectedEOF
	case err != nil:
		return nil, err
	case string(end) != endOfRecord:
		return nil, errors.New("the record does not end where its Content-Length says")
	}
	if r != nil {
		r.block.end = w.in.offset()
	}
	return r, nil
}

func (w *warc) skipBlankLines() error {
	for range maxHeader {
		b, err := w.in.ReadByte()
		if err != nil {
			return err
		}
		if b != '\r' && b != '\n' {
			break
		}
	}
	return w.in.UnreadByte()
}

func (w *warc) skip(size int64) (err error) {
	for ; size > 0 && err == nil; size -= 1 << 30 {
		_, err = w.in.Discard(int(min(size, 1<<30)))
	}
	return err
}

// peekHeader returns the lines up to and with the first empty one, if that is within limit bytes.
func (w *warc) peekHeader(limit int) (header []byte, err error) {
	for size := min(1024, limit); ; size = min(4*size, limit) {
		ahead, err := w.in.Peek(size)
		if end := headerEnd(ahead); end > 0 {
			return ahead[:end], nil
		}
		if err != nil || size == limit {
			return nil, err
		}
	}
}

func (w *warc) readHeader() (fields *gowarc.WarcFields, size int64, err error) {
	const magic = "WARC/"
	if start, _ := w.in.Peek(len(magic)); !strings.HasPrefix(magic, string(start)) {
		return nil, 0, errors.New("no record starts here")
	}
	header, err := w.peekHeader(maxHeader)
	switch {
	case err == io.EOF:
		return nil, 0, io.ErrUnexpectedEOF
	case err != nil:
		return nil, 0, err
	case header == nil:
		return nil, 0, fmt.Errorf("the record's header is longer than %d KiB", maxHeader>>10)
	}
	w.header.Reset(bytes.NewReader(header))
	record, _, _, err := w.headers.Unmarshal(w.header)
	if err != nil {
		return nil, 0, fmt.Errorf("the record's header: %v", err) // not wrapped: its io.EOF is not the archive's
	}
	fields = record.WarcHeader()
	if size, err = fields.GetInt64(gowarc.ContentLength); err != nil || size < 0 {
		return nil, 0, errors.New("the record has no Content-Length")
	}
	_, err = w.in.Discard(len(header))
	return fields, size, err
}

// describe returns nil for a record that answers no request. The cursor is at its block, and stays there.
func (w *warc) describe(fields *gowarc.WarcFields, size int64) *response {
	kind := strings.ToLower(fields.Get(gowarc.WarcType))
	url := urlIn(fields, gowarc.WarcTargetURI)
	if kind != "response" && kind != "resource" && kind != "revisit" || !strings.HasPrefix(url, "http") {
		return nil
	}
	r := &response{
		archive: w.name, number: w.number, url: url, status: http.StatusOK, revisit: kind == "revisit",
		block: block{size: size, digest: fields.Get(gowarc.WarcBlockDigest), bare: kind == "resource"},
	}
	r.time, _ = time.Parse(time.RFC3339, fields.Get(gowarc.WarcDate))
	r.names = namesIn(fields, r)

	if r.block.bare {
		r.contentType = fields.Get(gowarc.ContentType)
	} else {
		raw, _ := w.peekHeader(int(min(size, maxHeader))) // an error shows again when the block is read
		var head head
		if head, r.problem = parseHead(raw); r.problem == nil {
			r.status, r.location, r.contentType = head.status, head.header.Get("Location"), head.header.Get("Content-Type")
		}
	}
	// The slack is for the response's header and the framing of its chunks.
	switch limit := w.set.limits.MaxBytes; {
	case (size-maxHeader)/2 > limit:
		r.problem = coding.TooLarge(limit)
	case fields.Has(gowarc.WarcTruncated):
		r.problem = errors.New("the archiver kept only a part of the body (WARC-Truncated)")
	case fields.Has(gowarc.WarcSegmentNumber):
		r.problem = errors.New("the body is split over several records, which is not supported")
	}
	return r
}

// urlIn also takes the angle brackets that wget writes.
func urlIn(fields *gowarc.WarcFields, name string) string {
	return pages.Requested(strings.TrimSuffix(strings.TrimPrefix(fields.Get(name), "<"), ">"))
}

// namesIn returns the ways to refer to a record, the surest first. For a revisit they are those of its original.
func namesIn(fields *gowarc.WarcFields, r *response) (names []string) {
	id, url, date := fields.Get(gowarc.WarcRecordID), r.url, fields.Get(gowarc.WarcDate)
	if r.revisit {
		id, url, date = fields.Get(gowarc.WarcRefersTo), urlIn(fields, gowarc.WarcRefersToTargetURI), fields.Get(gowarc.WarcRefersToDate)
	}
	if id != "" {
		names = append(names, "id "+strings.Trim(id, "<>"))
	}
	if digest := fields.Get(gowarc.WarcPayloadDigest); digest != "" {
		names = append(names, "digest "+digest)
	}
	if at, err := time.Parse(time.RFC3339, date); err == nil {
		names = append(names, fmt.Sprint("capture ", at.Unix(), " ", url))
	}
	return names
}

// locate passes over a block, and notes the way back to it. Its record began at start.
func (w *warc) locate(b *block, start int64) (err error) {
	switch {
	case w.stored == nil:
	case w.members == nil:
		b.stored = io.NewSectionReader(w.stored, w.in.offset(), b.size)
	default:
		if member, ok := w.members.starts[start]; ok {
			b.stored, b.gzipped, b.skip = io.NewSectionReader(w.stored, member, w.stored.Size()-member), true, w.in.offset()-start
			delete(w.members.starts, start)
		}
	}
	if b.stored != nil {
		return w.skip(b.size)
	}
	b.stored, err = w.set.spool.add(w.in.Reader, b.size)
	return err
}
