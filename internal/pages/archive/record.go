package archive

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"sync"

	"github.com/canoncheck/canoncheck/internal/pages/coding"
)

const recordMagic = "WARC/"

// warc is one WARC, in a file of its own or in a zip file.
type warc struct {
	name        string
	stored      *io.SectionReader // nil if there is no way to the middle of it
	inflaters   *sync.Pool        // nil if it is not compressed
	checksummed bool              // its compression shows any damage
}

// place is the way back to a record.
type place struct {
	warc              *warc
	number            int   // counts the records of the WARC, from 1
	offset            int64 // in the spool, or else in the stored WARC
	spooled, tooLarge bool
}

func (p place) String() string { return p.warc.name + ", record " + strconv.Itoa(p.number) }

// segment is a record that continues the block of another.
type segment struct {
	place
	position int // from 2
}

// exceededBy leaves slack for the response's header and the framing of its chunks.
func (l Limits) exceededBy(block int64) bool { return (block-maxHeader)/2 > l.MaxBytes }

type lengths struct{ header, block int64 }

// startsRecord is also true for bytes that end before they show otherwise.
func startsRecord(ahead []byte) bool {
	return bytes.HasPrefix([]byte(recordMagic), ahead[:min(len(ahead), len(recordMagic))])
}

// peekRecord parses the header that comes next, and leaves it unread.
func peekRecord(in *bufio.Reader) (header fields, length lengths, err error) {
	for size := 1024; length.header == 0; size *= 4 {
		ahead, err := in.Peek(size)
		switch length.header = int64(headerEnd(ahead)); {
		case !startsRecord(ahead):
			return nil, length, errors.New("no record starts here")
		case length.header > 0:
			header = parseFields(string(ahead[:length.header]))
		case err == io.EOF:
			return nil, length, errCut
		case err != nil:
			return nil, length, err
		case size >= maxHeader:
			return nil, length, fmt.Errorf("the record's header is longer than %d KiB", maxHeader>>10)
		}
	}
	if length.block, err = strconv.ParseInt(header.get("Content-Length"), 10, 64); err != nil || length.block < 0 {
		return nil, length, errors.New("the record has no Content-Length")
	}
	return header, length, nil
}

var readers = sync.Pool{New: func() any { return bufio.NewReaderSize(nil, maxHeader) }}

// record reads a record again.
func (s *Set) record(at place) (header fields, block []byte, err error) {
	if at.tooLarge {
		return nil, nil, coding.TooLarge(s.limits.MaxBytes)
	}
	var stream io.Reader
	switch rest := math.MaxInt64 - at.offset; {
	case at.spooled:
		stream = io.NewSectionReader(s.spool.file, at.offset, rest)
	case at.warc.inflaters == nil:
		stream = io.NewSectionReader(at.warc.stored, at.offset, rest)
	default:
		inflate := at.warc.inflaters.Get().(inflater)
		defer at.warc.inflaters.Put(inflate)
		source := &countingReader{ctx: context.Background(), stream: io.NewSectionReader(at.warc.stored, at.offset, rest)}
		stream = &members{file: cursor{bufio.NewReaderSize(source, 8<<10), source}, inflate: inflate}
	}
	in := readers.Get().(*bufio.Reader)
	defer readers.Put(in)
	in.Reset(shortReads{stream})
	header, length, err := peekRecord(in)
	if err == nil && s.limits.exceededBy(length.block) {
		err = errors.New("the file changed while it was read")
	}
	if err == nil {
		block = make([]byte, length.header+length.block)
		n, _ := in.Read(block) // all that peekRecord has buffered
		_, err = io.ReadFull(stream, block[n:])
	}
	if err != nil {
		return nil, nil, diagnose(err)
	}
	return header, block[length.header:], nil
}

// shortReads keeps the look at a small record from reading the next hundred.
type shortReads struct{ io.Reader }

func (s shortReads) Read(buffer []byte) (int, error) {
	return s.Reader.Read(buffer[:min(len(buffer), sniffSize)])
}

// message reads the response in a record, or in the record that it repeats, and checks it against its digests.
func (s *Set) message(r *response) (m message, err error) {
	if r.revisit != nil {
		if r.revisit.original == nil {
			return m, errNoOriginal
		}
		if m, err = s.message(r.revisit.original); err == nil && r.revisit.guessed && !r.revisit.repeats(m) {
			err = errNoOriginal
		}
		return m, err
	}
	header, block, err := s.record(r.place)
	if err != nil {
		return m, err
	}
	m = s.parse(header, block)
	digest, payloadDigest := parseDigest(header.get("WARC-Block-Digest")), parseDigest(header.get("WARC-Payload-Digest"))
	segmented := header.get("WARC-Segment-Number") != ""
	switch {
	// Webrecorder 4.4 and ClueWeb09 give the payload's digest as the block's.
	case digest.known() && !digest.matches(block) && !m.hasPayload(digest):
		return m, diagnose(errBlockDigest)
	// Writers disagree on what the payload is, so its digest counts only where nothing else would show damage.
	case !digest.known() && !r.warc.checksummed && payloadDigest.sound() && !segmented && !m.unframed && m.partial == nil && !m.hasPayload(payloadDigest):
		return m, diagnose(errors.New("the record does not match its WARC-Payload-Digest"))
	case segmented:
		m, err = s.join(r, header, block)
	}
	m.vouched = digest.known() || r.warc.checksummed || payloadDigest.sound()
	return m, err
}

var errBlockDigest = errors.New("the record does not match its WARC-Block-Digest")

func (s *Set) parse(header fields, block []byte) message {
	m := message{decoder: coding.Decoder{MaxBytes: s.limits.MaxBytes, Padded: true}}
	m.head, _ = headIn(header, block[:min(len(block), maxHeader)], int64(len(block))) // the scan has noted the flaw
	if m.stored = block[m.size:]; header.all("WARC-Truncated") != nil {
		m.partial = errors.New("the archiver kept only a part of the body (WARC-Truncated)")
	}
	return m
}

// join adds its other segments to the first. They may be in any of the archives.
func (s *Set) join(r *response, header fields, block []byte) (message, error) {
	next := 2
	for _, part := range slices.SortedStableFunc(slices.Values(s.segments[r.id]), func(a, b segment) int { return cmp.Compare(a.position, b.position) }) {
		if part.position != next {
			continue
		}
		more, data, err := s.record(part.place)
		if err != nil {
			return message{}, err
		}
		if digest := parseDigest(more.get("WARC-Block-Digest")); digest.known() && !digest.matches(data) {
			return message{}, fmt.Errorf("%s: %w", part.place, diagnose(errBlockDigest))
		}
		if next, block = next+1, append(block, data...); s.limits.exceededBy(int64(len(block))) {
			return message{}, coding.TooLarge(s.limits.MaxBytes)
		}
		if more.get("WARC-Segment-Total-Length") == strconv.Itoa(len(block)) {
			return s.parse(append(header, more...), block), nil
		}
	}
	m := s.parse(header, block)
	m.partial = errors.New("the body is split over several records, and the archives lack some of them")
	return m, nil
}
