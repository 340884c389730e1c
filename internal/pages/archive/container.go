package archive

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"regexp"
	"strings"

	"github.com/klauspost/compress/gzip"
)

// An archive may expand to this many bytes, and this many more for each byte of its file.
const (
	expansionFloor = 1 << 30
	expansionRatio = 200

	costOfRecord     = 4 << 10
	costOfHeaderByte = 4
)

const (
	sniffSize   = 4 << 10 // how much of a file tells an archive
	maxNesting  = 4       // of zip files
	maxManifest = 16 << 20
)

var (
	zipMagic    = []byte("PK\x03\x04")
	warcStart   = regexp.MustCompile(`^[\r\n]*WARC/[01]\.\d+\r?\n[\w-]+:`)
	arcStart    = regexp.MustCompile(`^filedesc://\S+ \S+ \d+ `)
	archiveName = regexp.MustCompile(`(?i)\.(wacz|w?arc(\.gz|\.zstd?)?(\.open)?)$`)

	errCut     = errors.New("the archive is cut off")
	errBomb    = errors.New("it is refused as a decompression bomb: it expands to far more than its size can account for")
	errARC     = errors.New("is in the ARC format, which is not supported: convert it to WARC, as warcio recompress does")
	errNotWARC = errors.New("is not a WARC, plain or compressed with gzip or zstd, nor a WACZ")
)

// Is reports whether a file that starts with head is an archive, or a zip or zstd file, which may be one.
func Is(head []byte) bool {
	if isZstd(head) {
		return true
	}
	if head = head[:min(len(head), sniffSize)]; bytes.HasPrefix(head, gzipMagic) {
		if inflated, err := gzip.NewReader(bytes.NewReader(head)); err == nil {
			head, _ = io.ReadAll(io.LimitReader(inflated, sniffSize)) // head is only the start of the stream
		}
	}
	return bytes.HasPrefix(head, zipMagic) || warcStart.Match(head) || arcStart.Match(head)
}

// IsName reports whether a file is named like an archive.
func IsName(name string) bool { return archiveName.MatchString(name) }

// IsFile reports whether a regular file is an archive or, since its start may be damaged, is named like one.
func IsFile(path string) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()
	return IsName(path) || Is(headOf(file))
}

func headOf(file io.ReaderAt) []byte {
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

	reader := container{ctx: ctx, set: s, budget: expansionFloor + expansionRatio*info.Size()}
	whole := io.NewSectionReader(file, 0, info.Size())
	if bytes.HasPrefix(headOf(file), zipMagic) {
		err = reader.readZip(path, whole, 1)
	} else if err = reader.readWARC(path, whole, whole); err == nil && reader.records == 0 {
		err = fmt.Errorf("%s is empty, and so %w", path, errNotWARC)
	}
	return cmp.Or(ctx.Err(), err)
}

// container reads one file, and all that is in it. Its methods
// return an error if nothing could be read, and else note it as damage.
type container struct {
	ctx     context.Context
	set     *Set
	budget  int64 // how many more bytes the file may expand to
	records int   // that were begun
}

func (c *container) readZip(name string, file *io.SectionReader, depth int) error {
	contents, err := zip.NewReader(file, file.Size())
	if err != nil {
		return fmt.Errorf("%s: the archive is cut off or corrupt: its list of contents cannot be read (%w)", name, err)
	}
	held := map[string]bool{}
	for _, entry := range contents.File {
		if c.budget -= costOfRecord; c.budget < 0 || depth > maxNesting || c.ctx.Err() != nil {
			return fmt.Errorf("%s: %w", name, errBomb)
		}
		if base := path.Base(entry.Name); IsName(entry.Name) && !strings.HasPrefix(base, "._") { // macOS keeps attributes in those
			held[base] = true
			if err := c.readEntry(name+":"+entry.Name, entry, file, depth); err != nil {
				c.set.Damage = append(c.set.Damage, err)
			}
		}
	}
	if len(held) == 0 {
		return fmt.Errorf("%s is a zip file with no WARC in it", name)
	}
	for _, listed := range listedIn(contents) {
		if IsName(listed) && !held[path.Base(listed)] {
			c.set.Damage = append(c.set.Damage, fmt.Errorf("%s: the archive lacks %.200q, which its datapackage.json lists", name, listed))
		}
	}
	return nil
}

func (c *container) readEntry(name string, entry *zip.File, file *io.SectionReader, depth int) error {
	stream, err := entry.Open()
	if err != nil {
		return fmt.Errorf("%s: %w", name, diagnose(err))
	}
	defer func() { _ = stream.Close() }() // it was only read
	var stored *io.SectionReader
	if offset, err := entry.DataOffset(); err == nil && entry.Method == zip.Store {
		stored = io.NewSectionReader(file, offset, int64(entry.CompressedSize64))
	}
	if !strings.EqualFold(path.Ext(name), ".wacz") {
		return c.readWARC(name, stream, stored)
	}
	if stored == nil {
		if entry.UncompressedSize64 > uint64(c.budget) {
			return fmt.Errorf("%s: %w", name, errBomb)
		}
		size := int64(entry.UncompressedSize64)
		c.budget -= size
		start, err := c.set.spool.add(newCursor(c.ctx, stream), size)
		if err != nil {
			return fmt.Errorf("%s: %w", name, diagnose(err))
		}
		stored = io.NewSectionReader(c.set.spool.file, start, size)
	}
	return c.readZip(name, stored, depth+1)
}

// listedIn returns the paths of the files that a WACZ says it has. A plain zip file says nothing.
func listedIn(contents *zip.Reader) (paths []string) {
	file, err := contents.Open("datapackage.json")
	if err != nil {
		return nil
	}
	defer func() { _ = file.Close() }()
	var manifest struct{ Resources []struct{ Path string } }
	_ = json.NewDecoder(io.LimitReader(file, maxManifest)).Decode(&manifest) // no page depends on it
	for _, resource := range manifest.Resources {
		paths = append(paths, resource.Path)
	}
	return paths
}
