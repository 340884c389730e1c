package compare

import (
	"bufio"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/canoncheck/canoncheck/internal/pages/pagefile"
)

// Manifest returns the files under root that a manifest lists, with its URLs.
// A line is a relative path, a tab, the URL and, optionally, a tab and the format.
func Manifest(root, manifest string) (Source, error) {
	if info, err := os.Stat(manifest); err == nil && !info.Mode().IsRegular() {
		return Source{}, fmt.Errorf("the manifest %s is not a regular file, and it has to be read twice", manifest)
	}
	return counted(func(yield func(input, error) bool) {
		if err := readManifest(root, manifest, func(in input) bool { return yield(in, nil) }); err != nil {
			yield(input{}, err)
		}
	})
}

// SharedWith counts the files of s that other has too, however often and in whatever spelling it names them.
func (s Source) SharedWith(other Source) (shared int) {
	names := map[string]bool{}
	for in := range other.inputs {
		names[filepath.Clean(in.name)] = true
	}
	for in := range s.inputs {
		if names[filepath.Clean(in.name)] {
			shared++
		}
	}
	return shared
}

func readManifest(root, manifest string, yield func(input) bool) error {
	file, err := os.Open(manifest)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	lines := bufio.NewScanner(transform.NewReader(file, unicode.BOMOverride(transform.Nop)))
	for number := 1; lines.Scan(); number++ {
		line := strings.TrimSpace(lines.Text())
		if line == "" || strings.HasPrefix(line, "#") {
			continue
		}
		in, err := manifestInput(root, line)
		if err != nil {
			return fmt.Errorf("%s:%d: %w", manifest, number, err)
		}
		if !yield(in) {
			return nil
		}
	}
	if err := lines.Err(); err != nil {
		return fmt.Errorf("reading %s: %w", manifest, err)
	}
	return nil
}

func manifestInput(root, line string) (input, error) {
	if strings.Contains(line, "\r") {
		return input{}, errors.New("lines end in a carriage return alone: save the file with LF or CRLF")
	}
	columns := strings.Split(line, "\t")
	if len(columns) < 2 || len(columns) > 3 {
		return input{}, fmt.Errorf("want a file's path, a tab and its URL, and at most a tab and its format: got %q", line)
	}
	columns = append(columns, "")
	name, pageURL := strings.TrimSpace(columns[0]), strings.TrimSpace(columns[1])
	if !filepath.IsLocal(name) {
		return input{}, fmt.Errorf("%q is not a relative path inside %s", name, root)
	}
	if err := CheckURL(pageURL); err != nil {
		return input{}, fmt.Errorf("%w (a header line must start with #)", err)
	}
	formatName := strings.TrimSpace(columns[2])
	format, err := pagefile.Format(formatName, name, "")
	if err != nil && formatName == "" {
		err = errors.New("no extension tells the format: add a tab, and html or markdown")
	}
	return fileInput(filepath.Join(root, name), name, pageURL, format), err
}

// CheckURL refuses a URL without a scheme. Whether the rest is valid is for the
// two sides to say: net/url refuses much that browsers accept.
func CheckURL(text string) error {
	scheme, _, _ := strings.Cut(text, ":")
	if parsed, err := url.Parse(scheme + ":"); err != nil || scheme == text || parsed.Scheme == "" {
		return fmt.Errorf("%q is not an absolute URL, such as https://example.org/docs/", text)
	}
	return nil
}
