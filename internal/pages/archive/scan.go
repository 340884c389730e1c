package archive

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/canoncheck/canoncheck/internal/pages"
)

const endOfRecord = "\r\n\r\n"

// scan is the one pass over a WARC.
type scan struct {
	*container
	*warc
	in      cursor   // inflated
	members *members // nil if it is not compressed
	number  int

	found    []*response
	ends     []int64 // of each that was found, in the inflated archive
	requests requests
}

func (c *container) readWARC(name string, stream io.Reader, stored *io.SectionReader) error {
	w := &scan{container: c, warc: &warc{name: name, stored: stored}, in: newCursor(c.ctx, stream)}
	err := w.inflate()
	if err == nil {
		if head, end := w.in.Peek(64); bytes.HasPrefix(head, []byte("filedesc://")) {
			return fmt.Errorf("%s %w", name, errARC)
		} else if (end == nil || end == io.EOF) && !startsRecord(bytes.TrimLeft(head, "\r\n")) {
			return fmt.Errorf("%s %w", name, errNotWARC)
		}
	}
	for err == nil {
		err = w.next()
	}
	for last := len(w.found) - 1; w.members != nil && last >= 0 && w.ends[last] > w.members.checked; last-- {
		w.number, w.found = w.found[last].number, w.found[:last] // no checksum has vouched for it
	}
	w.requests.finish(w.found)
	c.set.responses = append(c.set.responses, w.found...)
	if err != io.EOF {
		c.records++
		c.set.Damage = append(c.set.Damage, fmt.Errorf("%s: %w; nothing from there on was read", place{warc: w.warc, number: max(w.number, 1)}, diagnose(err)))
	}
	return nil
}

// inflate puts the cursor into the content of a file that is compressed.
func (w *scan) inflate() (err error) {
	switch head, _ := w.in.Peek(sniffSize); {
	case bytes.HasPrefix(head, gzipMagic):
		w.inflaters, w.checksummed = gzipInflaters, true
	case isZstd(head):
		w.inflaters, err = zstdInflaters(w.in.Reader)
	}
	if w.inflaters != nil {
		w.members = &members{file: w.in, inflate: w.inflaters.Get().(inflater)}
		w.in = newCursor(w.ctx, w.members)
	}
	return err
}

func diagnose(err error) error {
	_, onDisk := errors.AsType[*fs.PathError](err)
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) || errors.Is(err, errCut):
		err = errCut
	case !onDisk && !errors.Is(err, errBomb):
		err = fmt.Errorf("the archive is corrupt: %w", err)
	}
	return pages.Corrupt(err)
}

// next reads one record, and notes it if it is part of an answer to a request. After the last, the error is io.EOF.
func (w *scan) next() error {
	w.number++
	before := w.in.offset()
	if err := w.skipBlankLines(); err != nil {
		return err
	}
	w.records++
	header, length, err := peekRecord(w.in.Reader)
	if err != nil {
		return err
	}
	// What is noted of a record stays in memory, so a flood of tiny ones must run out early.
	if w.budget -= costOfRecord + costOfHeaderByte*(w.in.offset()-before+length.header); length.block > w.budget {
		if w.members == nil && w.stored != nil {
			return errCut
		}
		return errBomb
	}
	w.budget -= length.block

	kind, url := strings.ToLower(header.get("WARC-Type")), urlIn(header, "WARC-Target-URI")
	var r *response
	holdsResponse := strings.HasSuffix(header.get("Content-Type"), "msgtype=response")
	switch isHTTP := strings.HasPrefix(url, "http:") || strings.HasPrefix(url, "https:"); {
	case kind == "" || kind == "response" && url == "":
		return errors.New("the record has no WARC-Type, or no WARC-Target-URI")
	case isHTTP && (kind == "response" || kind == "resource" || kind == "revisit"), holdsResponse && kind == "response":
		r = w.describe(kind, url, header, length)
		w.requests.noteResponse(r, header)
	case isHTTP && kind == "request":
		w.requests.noteRequest(url, header, w.peekBlock(length, maxMethod))
	case !slices.Contains(recordTypes, kind) && holdsResponse:
		return fmt.Errorf("the record holds a response, and its WARC-Type is %.40q", kind)
	}

	at, err := w.pass(length, kind == "continuation" || r != nil && r.revisit == nil)
	if err == nil {
		err = w.checkEnd(length)
	}
	switch {
	case err == io.EOF:
		return errCut
	case err != nil:
	case r != nil:
		r.place, w.found, w.ends = at, append(w.found, r), append(w.ends, w.in.offset())
	case kind == "continuation":
		origin := idOf(header.get("WARC-Segment-Origin-ID"))
		position, _ := strconv.Atoi(header.get("WARC-Segment-Number")) // a gap shows when they are joined
		w.set.segments[origin] = append(w.set.segments[origin], segment{at, position})
	}
	return err
}

var recordTypes = []string{"warcinfo", "response", "resource", "request", "metadata", "revisit", "conversion", "continuation"}

func (w *scan) skipBlankLines() error {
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

// checkEnd takes any line ends between a block and the next record. Heritrix wrote too few after an empty block.
func (w *scan) checkEnd(length lengths) error {
	ahead, err := w.in.Peek(len(endOfRecord) + len(recordMagic))
	next := bytes.TrimLeft(ahead, "\r\n")
	switch {
	case bytes.HasPrefix(ahead, []byte(endOfRecord)):
	case err != nil && err != io.EOF:
		return err
	case !startsRecord(next):
		return errors.New("the record does not end where its Content-Length says")
	case len(next) == 0 && w.members == nil && length.block > 0 && !bytes.HasSuffix(ahead, []byte("\n")):
		return err
	}
	return nil
}

// peekBlock returns the start of the block. The cursor is at its record, and stays there.
func (w *scan) peekBlock(length lengths, most int64) []byte {
	ahead, _ := w.in.Peek(int(length.header + min(length.block, most))) // an error shows again when the block is read
	return ahead[length.header:]
}

func (w *scan) describe(kind, url string, header fields, length lengths) *response {
	r := &response{url: strings.Clone(url), id: idOf(header.get("WARC-Record-ID")), digest: digestName(header.get("WARC-Payload-Digest"))}
	r.time, _ = time.Parse(time.RFC3339, header.get("WARC-Date"))

	start := w.peekBlock(length, sniffSize)
	h, err := headIn(header, start, length.block)
	if err != nil && int64(len(start)) < length.block {
		h, err = headIn(header, w.peekBlock(length, maxHeader), length.block)
	}
	r.take(h)
	switch {
	case kind == "revisit":
		r.revisit = newRevisit(r, header, h)
	case err != nil:
		r.flaw = err
	case length.block == int64(h.size) && h.get("Content-Length") != "0" && header.get("WARC-Segment-Number") == "":
		r.flaw = errNoBody
	}
	return r
}

var errNoBody = errors.New("the response has no body")

// urlIn also takes the angle brackets that wget writes.
func urlIn(header fields, field string) string {
	if url := strings.TrimSuffix(strings.TrimPrefix(header.get(field), "<"), ">"); url != "" {
		return pages.Requested(url)
	}
	return ""
}

// pass moves the cursor over a record. If that will be read again, it returns the way back to it.
func (w *scan) pass(length lengths, again bool) (at place, err error) {
	at = place{warc: w.warc, number: w.number, offset: w.in.offset(), tooLarge: w.set.limits.exceededBy(length.block)}
	reachable := w.stored != nil
	if w.members != nil {
		var starts bool
		at.offset, starts = w.members.startOf(at.offset)
		reachable = reachable && starts
	}
	size := length.header + length.block
	if at.spooled = again && !reachable && !at.tooLarge; at.spooled {
		at.offset, err = w.set.spool.add(w.in.Reader, size)
		return at, err
	}
	for ; size > 0 && err == nil; size -= 1 << 30 {
		_, err = w.in.Discard(int(min(size, 1<<30)))
	}
	return at, err
}
