// Package pagefile reads a page that a user saved as a file: its bytes and its format.
package pagefile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/canoncheck/canoncheck/internal/pages/archive"
	"github.com/canoncheck/canoncheck/reference"
)

// Stdin is the file name that stands for standard input.
const Stdin = "-"

var formatNames = map[string]reference.Format{
	"html": reference.HTML, "htm": reference.HTML, "xhtml": reference.HTML,
	"markdown": reference.Markdown, "md": reference.Markdown,
}

// ErrTooLarge is the refusal of a body over reference.MaxBody.
var ErrTooLarge = fmt.Errorf("%w: the body is larger than %d MiB", reference.ErrLimit, reference.MaxBody>>20)

var errArchive = errors.New("it is an archive (WARC, WACZ or ARC) or a zip or zstd file, and not a page: name it as a file for hash, or after --warc for verify, audit and compare")

// FormatByExtension returns the format that a file's name stands for, in any letter case.
func FormatByExtension(name string) (reference.Format, bool) {
	format, ok := formatNames[strings.ToLower(strings.TrimPrefix(filepath.Ext(name), "."))]
	return format, ok
}

// Format returns the format that the value of a --format flag names or, if that
// is empty, the format of the file's extension. Standard input has no name, and
// goes by the extension in its URL.
func Format(flag, name, pageURL string) (reference.Format, error) {
	if flag != "" {
		if format, ok := formatNames[strings.ToLower(flag)]; ok {
			return format, nil
		}
		return "", fmt.Errorf("unknown format %q: want html or markdown", flag)
	}
	if parsed, err := url.Parse(pageURL); err == nil && name == Stdin {
		name = parsed.Path
	}
	if format, ok := FormatByExtension(name); ok {
		return format, nil
	}
	return "", errors.New("no extension tells the format: give --format html or --format markdown")
}

// Read returns the bytes of a file, or of stdin if name is Stdin. It refuses an archive, and a
// body over reference.MaxBody without reading all of it.
func Read(name string, stdin io.Reader) ([]byte, error) {
	if name == Stdin {
		return readAtMost(stdin, 0)
	}
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	if info.Size() > reference.MaxBody {
		if archive.IsFile(name) {
			return nil, errArchive
		}
		return nil, ErrTooLarge
	}
	return readAtMost(file, int(info.Size()))
}

func readAtMost(reader io.Reader, expected int) ([]byte, error) {
	body := bytes.NewBuffer(make([]byte, 0, expected+bytes.MinRead))
	if _, err := body.ReadFrom(io.LimitReader(reader, reference.MaxBody+1)); err != nil {
		return nil, err
	}
	if archive.Is(body.Bytes()) {
		return nil, errArchive
	}
	if body.Len() > reference.MaxBody {
		return nil, ErrTooLarge
	}
	return body.Bytes(), nil
}
