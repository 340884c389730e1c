package archive

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"io"
	"os"
)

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

// spool is a temporary file for what cannot be reached in its
// archive without inflating all that comes before it.
type spool struct {
	file *os.File
	size int64
}

// add copies size bytes from stream, and returns where they start.
func (s *spool) add(stream io.Reader, size int64) (start int64, err error) {
	if s.file == nil {
		if s.file, err = os.CreateTemp("", "canoncheck-archive-"); err != nil {
			return 0, err
		}
		_ = os.Remove(s.file.Name()) // where an open file can go, not even a kill leaves it behind
	}
	start = s.size
	n, err := io.CopyN(s.file, stream, size)
	s.size += n
	return start, err
}

func (s *spool) close() {
	if s.file != nil {
		_ = errors.Join(s.file.Close(), os.Remove(s.file.Name())) // it may be gone already
	}
}
