package ops

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"path/filepath"
	"slices"
	"time"

	"github.com/canoncheck/canoncheck/reference/snapshot"
)

type captureParams struct {
	SourceID, URL     string
	FetchedAt         time.Time
	Status            int
	ContentTypeHeader string
	Hint              snapshot.Kind

	// The body is one of these.
	Bytes []byte
	Text  *string
}

func captureSnapshot(params captureParams) (any, error) {
	response := snapshot.Response{
		SourceID: params.SourceID, URL: params.URL, FetchedAt: params.FetchedAt, Status: params.Status,
		Header: http.Header{"Content-Type": {params.ContentTypeHeader}}, Hint: params.Hint,
	}
	var s snapshot.Snapshot
	var warning string
	if params.Text != nil {
		s, warning = snapshot.CaptureText(response, *params.Text)
	} else {
		s = snapshot.Capture(response, params.Bytes)
	}
	s.ContentTypeHeader = nil // our own field: no other implementation has to write it
	record, err := written(s)
	return map[string]any{"record": record, "warned": warning != ""}, err
}

// written returns the record of s, with a null for each field of another shape.
// A reply may hold more than its vector expects, so only a null pins an absence.
func written(s snapshot.Snapshot) (map[string]json.RawMessage, error) {
	record, err := s.Record()
	if err != nil {
		return nil, err
	}
	fields := map[string]json.RawMessage{"body": nil, "bodyBytesBase64": nil, "bytesBase64": nil, "declaredCharset": nil}
	err = json.Unmarshal(record, &fields)
	return fields, err
}

type recordParams struct {
	Record json.RawMessage
}

func loadSnapshot(params recordParams) (any, error) {
	s, err := snapshot.Parse(params.Record)
	return contents(s), err
}

// contents is what a reader of a snapshot sees.
func contents(s snapshot.Snapshot) map[string]any {
	served, _ := s.Bytes()
	return map[string]any{"binary": s.BodyBytes != nil, "body": s.Body, "bytes": served}
}

// saveSnapshot gives what FileStore.Put would write, and where, without touching the disk.
func saveSnapshot(params recordParams) (any, error) {
	s, err := snapshot.Parse(params.Record)
	if err != nil {
		return nil, err
	}
	path, err := snapshot.FileStore{}.Path(s)
	if err != nil {
		return nil, err
	}
	record, err := written(s)
	return map[string]any{"path": filepath.ToSlash(path), "record": record}, err
}

type replayParams struct {
	Records  []json.RawMessage
	SourceID string
}

// replaySnapshots wipes every buffer that passes in or out of a store, which only a store that copies survives.
func replaySnapshots(params replayParams) (any, error) {
	wipe := func(s snapshot.Snapshot) {
		served, _ := s.Bytes()
		clear(served)
	}
	var store snapshot.MemoryStore
	for _, record := range params.Records {
		s, err := snapshot.Parse(record)
		if err == nil {
			err = store.Put(s)
		}
		if err != nil {
			return nil, err
		}
		wipe(s)
	}
	first, firstErr := store.List(params.SourceID)
	for _, s := range first {
		wipe(s)
	}
	second, secondErr := store.List(params.SourceID)
	listed := []map[string]any{}
	for _, s := range second {
		listed = append(listed, contents(s))
	}
	return map[string]any{"snapshots": listed}, errors.Join(firstErr, secondErr)
}

type extractParams struct {
	Record     json.RawMessage
	Extractors []string
}

func extractText(params extractParams) (any, error) {
	s, err := snapshot.Parse(params.Record)
	if err != nil {
		return nil, err
	}
	// An echo shows which extractor was called, and with what.
	echo := func(name string) snapshot.Extractor {
		if !slices.Contains(params.Extractors, name) {
			return nil
		}
		return func(_ context.Context, file []byte) (string, error) { return fmt.Sprintf("%s:%x", name, file), nil }
	}
	text, err := s.ExtractText(context.Background(), snapshot.Extractors{PDF: echo("pdf"), Image: echo("image")})
	return map[string]string{"text": text}, err
}
