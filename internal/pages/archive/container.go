package archive

import (
	"archive/zip"
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/klauspost/compress/gzip"

	"github.com/canoncheck/canoncheck/internal/pages"
)

// An archive may expand to this many bytes, and this many more for each byte of its file.
const (
	expansionFloor = 1 << 30
	expansionRatio = 200

	costOfRecord     = 4 << 10
	costOfHeaderByte = 4
)

// sniffSize is how much of a file tells an archive.
const sniffSize = 4 << 10

var (
	gzipMagic = []byte{0x1f, 0x8b}
	zipMagic  = []byte("PK\x03\x04")
	warcStart = regexp.MustCompile(`^WARC/[01]\.\d+\r?\n[\w-]+:`)

	errCut = errors.New("the archive is cut off")
)

// Is reports whether a file that starts with head is a WARC, a gzipped WARC or a zip file, as a WACZ is.
func Is(head []byte) bool {
	head = head[:min(len(head), sniffSize)]
	if bytes.HasPrefix(head, gzipMagic) {
		if inflated, err := gzip.NewReader(bytes.NewReader(head)); err == nil {
			head, _ = io.ReadAll(io.LimitReader(inflated, sniffSize)) // head is only the start of the stream
		}
	}
	return bytes.HasPrefix(head, zipMagic) || warcStart.Match(head)
}

// IsFile is Is for a path. It leaves a pipe unread.
func IsFile(path string) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()
	return Is(headOf(file))
}

func headOf(file *os.File) []byte {
	head := make([]byte, sniffSize)
	n, _ := file.ReadAt(head, 0) // an error shows again when the file is read
	return head[:n]
}

// read adds the responses of one file.
func (s *Set) read(ctx context.Context, path string) error {
	info, err := os.Stat(path)
	if err == nil && !info.Mode().IsRegular() {
		err = fmt.Errorf("%s is not a regular file", path)
	}
	var file *os.File
	if err == nil {
		file, err = os.Open(path)
	}
	if err != nil {
		return fmt.Errorf("reading the archive: %w", err)
	}
	s.files = append(s.files, file)
	head := headOf(file)

	reader := scanner{ctx: ctx, set: s, budget: expansionFloor + expansionRatio*info.Size()}
	whole := io.NewSectionReader(file, 0, info.Size())
	switch {
	case bytes.HasPrefix(head, zipMagic):
		err = reader.readZip(path, whole)
	case Is(head) || bytes.HasPrefix(head, gzipMagic) && hasWARCName(path):
		reader.readWARC(path, whole, whole)
	default:
		err = fmt.Errorf("%s is not a WARC, a gzipped WARC or a WACZ", path)
	}
	return cmp.Or(ctx.Err(), err)
}

func hasWARCName(name string) bool {
	return strings.HasSuffix(strings.TrimSuffix(strings.ToLower(name), ".gz"), ".warc")
}

func (r *scanner) readZip(path string, file *io.SectionReader) error {
	contents, err := zip.NewReader(file, file.Size())
	if err != nil {
		return fmt.Errorf("%s: the archive is cut off or corrupt: its list of contents cannot be read (%w)", path, err)
	}
	warcs := slices.DeleteFunc(contents.File, func(entry *zip.File) bool {
		return !hasWARCName(entry.Name) || strings.HasPrefix(entry.Name, "__MACOSX/")
	})
	if len(warcs) == 0 {
		return fmt.Errorf("%s is a zip file with no WARC in it", path)
	}
	for _, entry := range warcs {
		name := path + ":" + entry.Name
		stream, err := entry.Open()
		if err != nil {
			r.set.Damage = append(r.set.Damage, fmt.Errorf("%s: %w: %w", name, pages.ErrCorrupt, err))
			continue
		}
		var stored *io.SectionReader
		if offset, err := entry.DataOffset(); err == nil && entry.Method == zip.Store {
			stored = io.NewSectionReader(file, offset, int64(entry.CompressedSize64))
		}
		r.readWARC(name, stream, stored)
		_ = stream.Close() // it was only read
	}
	return nil
}

// cursor reads ahead in a stream, and knows where in it it is.
type cursor struct {
	*bufio.Reader
	source *countingReader
}

func newCursor(ctx context.Context, stream io.Reader) cursor {
	source := &countingReader{ctx: ctx, stream: stream}
	return cursor{bufio.NewReaderSize(source, 4*maxHeader), source}
}

func (c cursor) offset() int64 { return c.source.count - int64(c.Buffered()) }

// countingReader also repeats its error, which bufio forgets once Peek has returned it.
type countingReader struct {
	ctx    context.Context
	stream io.Reader
	count  int64
	err    error
}

func (c *countingReader) Read(buffer []byte) (n int, err error) {
	if c.err = cmp.Or(c.err, c.ctx.Err()); c.err == nil {
		n, c.err = c.stream.Read(buffer)
		c.count += int64(n)
	}
	return n, c.err
}

// members inflates a gzip file, and notes where each member starts. Most
// writers give each record a member of its own, which can then be read alone.
type members struct {
	file     cursor
	member   gzip.Reader
	open     bool
	inflated int64
	checked  int64           // how much has passed a checksum
	starts   map[int64]int64 // from an offset in the inflated stream to one in the file
}

func (m *members) Read(buffer []byte) (n int, err error) {
	for n == 0 && err == nil {
		if !m.open {
			m.starts[m.inflated] = m.file.offset()
			if err := m.member.Reset(m.file.Reader); err != nil {
				return 0, err
			}
			m.member.Multistream(false)
			m.open = true
		}
		n, err = m.member.Read(buffer)
		if m.inflated += int64(n); err == io.EOF {
			m.open, m.checked, err = false, m.inflated, nil
		}
	}
	return n, err
}

// spool is a temporary file for the blocks that cannot be reached in their
// archive without inflating all that comes before them.
type spool struct {
	file *os.File
	size int64
}

// add returns the bytes of the spool that it has copied from stream.
func (s *spool) add(stream io.Reader, size int64) (section *io.SectionReader, err error) {
	if s.file == nil {
		if s.file, err = os.CreateTemp("", "canoncheck-archive-"); err != nil {
			return nil, err
		}
		_ = os.Remove(s.file.Name()) // where an open file can go, not even a kill leaves it behind
	}
	start := s.size
	n, err := io.CopyN(s.file, stream, size)
	s.size += n
	return io.NewSectionReader(s.file, start, size), err
}

func (s *spool) close() {
	if s.file != nil {
		_ = errors.Join(s.file.Close(), os.Remove(s.file.Name())) // it may be gone already
	}
}
