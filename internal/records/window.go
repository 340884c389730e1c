package records

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
)

// maxWindow bounds a line, and a token of JSON.
const maxWindow = 16 << 20

// window passes text to a decoder. It counts the lines, and holds the value
// under way, up to maxWindow, so that one which is not JSON can be read as a line.
type window struct {
	source  io.Reader
	decoded func() int64 // how far the decoder has come
	err     error        // of the last read

	held  []byte
	start int64 // the offset of held
	line  int   // its number
}

func (w *window) Read(buffer []byte) (n int, _ error) {
	if len(w.held) > maxWindow {
		if w.drop(); len(w.held) > maxWindow {
			w.err = fmt.Errorf("line %d: it has a text of over %d MiB, which no record has", w.line, maxWindow>>20)
			return 0, w.err
		}
	}
	n, w.err = w.source.Read(buffer)
	w.held = append(w.held, buffer[:n]...)
	return n, w.err
}

// drop lets go of what has been decoded.
func (w *window) drop() {
	n := w.decoded() - w.start
	w.line += lineEnds(w.held[:n])
	w.held, w.start = w.held[n:], w.start+n
}

// filling fills each buffer. A decoder or a scanner starts over after each read, so short ones would make a long line quadratic.
type filling struct{ io.Reader }

func (f filling) Read(buffer []byte) (int, error) {
	n, err := io.ReadFull(f.Reader, buffer)
	if err == io.ErrUnexpectedEOF {
		err = nil // the next read ends it
	}
	return n, err
}

func lineEnds(text []byte) int { return bytes.Count(text, []byte("\n")) }

// scanLines is bufio.ScanLines, for which a lone carriage return ends a line too.
func scanLines(data []byte, atEOF bool) (advance int, line []byte, err error) {
	if i := bytes.IndexAny(data, "\r\n"); i >= 0 && i+1 < len(data) && data[i] == '\r' && data[i+1] != '\n' {
		return i + 1, data[:i], nil
	}
	return bufio.ScanLines(data, atEOF)
}
