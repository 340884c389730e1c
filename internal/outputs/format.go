package outputs

import (
	"bufio"
	"cmp"
	"fmt"
	"io"

	"github.com/canoncheck/canoncheck/internal/safetext"
)

// Format is a way to render a report of type T.
type Format[T any] struct {
	Name   string
	Render func(T, Writer) error
}

// extensions gives the names of files that imply each format.
var extensions = map[string][]string{
	"text": {".txt", ".log"}, "json": {".json"}, "junit": {".xml"}, "csv": {".csv"},
	"markdown": {".md"}, "html": {".html", ".htm"}, "badge": {".svg"},
}

// Write writes a report in the format.
func (f Format[T]) Write(out io.Writer, report T, medium Medium) error {
	buffer := bufio.NewWriterSize(out, 64<<10)
	return cmp.Or(f.Render(report, Writer{buffer, medium}), buffer.Flush())
}

// Medium is where a report is going.
type Medium struct {
	Stdout bool
	Colour bool // stdout is a terminal, and NO_COLOR is not set
}

// Writer takes a report. It keeps its first error, so a renderer need not check each write.
type Writer struct {
	io.Writer
	Medium
}

// Printf adds to the report.
func (w Writer) Printf(format string, args ...any) { _, _ = fmt.Fprintf(w, format, args...) }

// JSON renders a report as it is.
func JSON[T any](report T, w Writer) error {
	data, err := safetext.JSON(report)
	if err == nil {
		_, err = w.Write(data)
	}
	return err
}
