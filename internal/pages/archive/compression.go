package archive

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"io"
	"sync"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"

	"github.com/canoncheck/canoncheck/internal/pages/coding"
)

var (
	gzipMagic = []byte{0x1f, 0x8b}
	zstdMagic = []byte{0x28, 0xb5, 0x2f, 0xfd}
	// A .warc.zst may open with a skippable frame that holds the dictionary of all the others.
	dictionaryFrameMagic = []byte{0x5d, 0x2a, 0x4d, 0x18}
)

// The bounds on the memory that a zstd file can ask for.
const (
	maxDictionary = 16 << 20
	maxWindow     = 128 << 20
)

// An inflater starts on the member that comes next in a file, and reads no further. After the last it gives io.EOF.
type inflater func(file *bufio.Reader) (io.Reader, error)

func isZstd(head []byte) bool {
	var frame zstd.Header
	return bytes.HasPrefix(head, zstdMagic) || bytes.HasPrefix(head, dictionaryFrameMagic) ||
		frame.Decode(head) == nil && frame.Skippable && bytes.HasPrefix(head[min(len(head), frame.HeaderSize+int(frame.SkippableSize&0xffff)):], zstdMagic)
}

// gzipInflaters is shared, since each inflater takes some 100 KB.
var gzipInflaters = &sync.Pool{New: func() any {
	var member gzip.Reader
	return inflater(func(file *bufio.Reader) (io.Reader, error) {
		err := member.Reset(file)
		member.Multistream(false)
		return &member, err
	})
}}

// zstdInflaters passes over the dictionary at the start of a file, if there is one.
func zstdInflaters(file *bufio.Reader) (*sync.Pool, error) {
	options := []zstd.DOption{zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(maxWindow)}
	if head, _ := file.Peek(8); len(head) == 8 && bytes.HasPrefix(head, dictionaryFrameMagic) {
		size := int64(binary.LittleEndian.Uint32(head[4:]))
		_, _ = file.Discard(len(head)) // it is in the buffer
		decoder := coding.Decoder{MaxBytes: maxDictionary}
		dictionary, err := decoder.ReadAll(io.LimitReader(file, size))
		if err == nil && int64(len(dictionary)) < size {
			return nil, io.ErrUnexpectedEOF
		}
		if bytes.HasPrefix(dictionary, zstdMagic) {
			dictionary, err = decoder.Undo(map[string][]string{"Content-Encoding": {"zstd"}}, dictionary)
		}
		if err != nil {
			return nil, errors.New("its zstd dictionary is damaged, or larger than 16 MiB")
		}
		options = append(options, zstd.WithDecoderDicts(dictionary))
	}
	return &sync.Pool{New: func() any {
		decoder, err := zstd.NewReader(nil, options...)
		return inflater(func(file *bufio.Reader) (io.Reader, error) {
			if _, end := file.Peek(1); err != nil || end != nil {
				return nil, cmp.Or(err, end)
			}
			return decoder, decoder.Reset(&zstdFrame{file: file})
		})
	}}, nil
}

// zstdFrame passes on the bytes of one frame (RFC 8878, section 3.1). The decoder does not tell where one ends.
type zstdFrame struct {
	file          *bufio.Reader
	header        zstd.Header
	left          int64 // of the header or block that is being passed on
	started, last bool
}

func (f *zstdFrame) Read(buffer []byte) (n int, err error) {
	if f.left == 0 && f.last {
		return 0, io.EOF
	}
	if f.left == 0 {
		err = f.measure()
	}
	if err == nil {
		n, err = f.file.Read(buffer[:min(int64(len(buffer)), f.left)])
		f.left -= int64(n)
	}
	if err == io.EOF {
		err = errCut // the decoder takes io.ErrUnexpectedEOF before a frame for the end
	}
	return n, err
}

func (f *zstdFrame) measure() error {
	const blockHeader, checksum, runLength = 3, 4, 1
	ahead, err := f.file.Peek(zstd.HeaderMaxSize)
	if len(ahead) < blockHeader {
		return err
	}
	if !f.started {
		if err = f.header.Decode(ahead); errors.Is(err, io.ErrUnexpectedEOF) {
			return errCut
		}
		f.started, f.last, f.left = true, f.header.Skippable, int64(f.header.HeaderSize)+int64(f.header.SkippableSize)
		return err
	}
	block := int64(ahead[0]) | int64(ahead[1])<<8 | int64(ahead[2])<<16
	if f.last, f.left = block&1 == 1, blockHeader+block>>3; block>>1&3 == runLength {
		f.left = blockHeader + 1
	}
	if f.last && f.header.HasCheckSum {
		f.left += checksum
	}
	return nil
}

// members inflates a file, and notes where each member starts. Most
// writers give each record a member of its own, which can then be read alone.
type members struct {
	file     cursor
	inflate  inflater
	member   io.Reader // nil between two
	inflated int64
	checked  int64 // how much came from members that ended as they should
	starts   []memberStart
}

type memberStart struct{ inflated, stored int64 }

func (m *members) Read(buffer []byte) (n int, err error) {
	for n == 0 && err == nil {
		if m.member == nil {
			if last := len(m.starts) - 1; last >= 0 && m.starts[last].inflated == m.inflated {
				m.starts = m.starts[:last] // that member was empty
			}
			m.starts = append(m.starts, memberStart{m.inflated, m.file.offset()})
			if m.member, err = m.inflate(m.file.Reader); err != nil {
				return 0, err
			}
		}
		n, err = m.member.Read(buffer)
		if m.inflated += int64(n); err == io.EOF {
			m.member, m.checked, err = nil, m.inflated, nil
		}
	}
	return n, err
}

// startOf returns where the member is stored that starts at an offset, if one does. It forgets those before it.
func (m *members) startOf(inflated int64) (stored int64, ok bool) {
	for len(m.starts) > 0 && m.starts[0].inflated < inflated {
		m.starts = m.starts[1:]
	}
	if len(m.starts) == 0 || m.starts[0].inflated != inflated {
		return 0, false
	}
	return m.starts[0].stored, true
}
