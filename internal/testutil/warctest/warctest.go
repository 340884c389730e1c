// Package warctest writes archives for tests.
package warctest

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/klauspost/compress/zstd"
)

// Date is the WARC-Date of a record whose fields give none.
const Date = "2026-01-01T00:00:00Z"

// Record returns a record of a type. Each of fields is a line of its header.
func Record(kind, url, block string, fields ...string) []byte {
	header := ""
	for _, field := range fields {
		header += field + "\r\n"
	}
	id := sha256.Sum256([]byte(kind + url + block + header))
	for _, standard := range [][2]string{
		{"Content-Type", "application/http; msgtype=response"},
		{"WARC-Date", Date},
		{"WARC-Record-ID", fmt.Sprintf("<urn:uuid:%x-%x-%x-%x-%x>", id[:4], id[4:6], id[6:8], id[8:10], id[10:16])},
	} {
		if !strings.Contains(header, standard[0]+":") {
			header = standard[0] + ": " + standard[1] + "\r\n" + header
		}
	}
	return fmt.Appendf(nil, "WARC/1.1\r\nWARC-Type: %s\r\nWARC-Target-URI: %s\r\n%sWARC-Block-Digest: sha256:%x\r\nContent-Length: %d\r\n\r\n%s\r\n\r\n",
		kind, url, header, sha256.Sum256([]byte(block)), len(block), block)
}

// Page returns the record of a successful response.
func Page(url, contentType string, body []byte, fields ...string) []byte {
	return Record("response", url, fmt.Sprintf("HTTP/1.1 200 OK\r\nContent-Type: %s\r\nContent-Length: %d\r\n\r\n%s", contentType, len(body), body), fields...)
}

// Gzip makes each part a member of one gzip file.
func Gzip(parts ...[]byte) []byte {
	var out bytes.Buffer
	writer := gzip.NewWriter(nil)
	for _, part := range parts {
		writer.Reset(&out)
		_, _ = writer.Write(part) // a buffer takes all
		_ = writer.Close()
	}
	return out.Bytes()
}

// Zstd makes each part a frame of one zstd file.
func Zstd(parts ...[]byte) (file []byte) {
	for _, part := range parts {
		file = encoder().EncodeAll(part, file)
	}
	return file
}

var encoder = sync.OnceValue(func() *zstd.Encoder {
	encoder, _ := zstd.NewWriter(nil, zstd.WithEncoderConcurrency(1), zstd.WithEncoderLevel(zstd.SpeedFastest)) // the options are valid
	return encoder
})

// WACZ returns a zip file with one WARC, under zip.Store or zip.Deflate.
func WACZ(name string, warc []byte, method uint16) []byte {
	return Zip(method, "datapackage.json", `{"profile":"data-package"}`, "archive/"+name, string(warc))
}

// Zip returns a zip file. Each name is followed by its file's content.
func Zip(method uint16, files ...string) []byte {
	var out bytes.Buffer
	writer := zip.NewWriter(&out)
	for file := range slices.Chunk(files, 2) {
		entry, _ := writer.CreateHeader(&zip.FileHeader{Name: file[0], Method: method}) // a buffer takes all
		_, _ = entry.Write([]byte(file[1]))
	}
	_ = writer.Close()
	return out.Bytes()
}
