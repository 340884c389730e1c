package snapshot_test

import (
	"bytes"
	"errors"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/sync/errgroup"

	"github.com/canoncheck/canoncheck/reference/snapshot"
)

func eachStore(t *testing.T, test func(*testing.T, snapshot.Store)) {
	t.Run("memory", func(t *testing.T) { test(t, &snapshot.MemoryStore{}) })
	t.Run("files", func(t *testing.T) { test(t, snapshot.FileStore{Root: t.TempDir()}) })
}

func put(t *testing.T, store snapshot.Store, snapshots ...snapshot.Snapshot) {
	t.Helper()
	for _, s := range snapshots {
		if err := store.Put(s); err != nil {
			t.Fatal(err)
		}
	}
}

func wantLatest(t *testing.T, store snapshot.Store, want snapshot.Snapshot) snapshot.Snapshot {
	t.Helper()
	all, err := store.List(want.SourceID)
	if err != nil || len(all) == 0 {
		t.Fatalf("%q: %d snapshots, and the error %v", want.SourceID, len(all), err)
	}
	if diff := cmp.Diff(want, all[0]); diff != "" {
		t.Fatalf("%q (-want +got):\n%s", want.SourceID, diff)
	}
	return all[0]
}

func TestEveryByteSurvivesWhateverCallersDoToTheirCopies(t *testing.T) {
	scribble := func(s snapshot.Snapshot) {
		clear(s.BodyBytes)
		clear(s.TextBytes)
		clear(s.Extra["etag"])
		clear(s.Extra)
		*s.ContentTypeHeader = "changed"
		if s.DeclaredCharset != nil {
			*s.DeclaredCharset = "changed"
		}
	}
	eachStore(t, func(t *testing.T, store snapshot.Store) {
		for _, s := range shapes() {
			put(t, store, s)
			scribble(s)
		}
		for _, want := range shapes() {
			scribble(wantLatest(t, store, want))
			wantLatest(t, store, want)
		}
	})
}

func TestListGivesEachSnapshotOnceAndTheNewestFirst(t *testing.T) {
	later := response("tides", "text/plain")
	later.FetchedAt = later.FetchedAt.Add(time.Millisecond)
	older, newer := snapshot.Capture(response("tides", "text/plain"), []byte("ebb")), snapshot.Capture(later, []byte("flood"))
	eachStore(t, func(t *testing.T, store snapshot.Store) {
		put(t, store, newer, older, older)
		if all, err := store.List("tides"); err != nil || len(all) != 2 {
			t.Errorf("List gives %d snapshots and %v, want 2", len(all), err)
		}
		wantLatest(t, store, newer)
		if all, err := store.List("winds"); err != nil || len(all) != 0 {
			t.Errorf("List of another source gives %d snapshots and %v", len(all), err)
		}
		spoiled := older
		spoiled.BodyHash = "../up"
		if err := store.Put(spoiled); !errors.Is(err, snapshot.ErrHashMismatch) {
			t.Errorf("Put of a wrong hash gives %v", err)
		}
	})
}

func TestVersion1RecordsOpen(t *testing.T) {
	for _, want := range shapes() {
		wantLatest(t, snapshot.FileStore{Root: "testdata/v1"}, want)
	}
}

func TestACorruptRecordIsReportedByName(t *testing.T) {
	store := snapshot.FileStore{Root: t.TempDir()}
	sound, _ := snapshot.CaptureText(response("tides", "text/plain"), "ebb")
	put(t, store, sound)
	path, _ := store.Path(sound)
	record, _ := sound.Record()
	for name, data := range map[string][]byte{
		"edited.json": bytes.Replace(record, []byte(`"ebb"`), []byte(`"flood"`), 1),
		"notes.txt":   []byte("not a record"),
	} {
		if err := os.WriteFile(filepath.Join(filepath.Dir(path), name), data, 0o666); err != nil {
			t.Fatal(err)
		}
	}

	all, err := store.List("tides")
	if len(all) != 1 || !errors.Is(err, snapshot.ErrHashMismatch) || !strings.Contains(err.Error(), "edited.json") || strings.Contains(err.Error(), "notes") {
		t.Errorf("List gives %d snapshots and %v, want the sound one and an error for edited.json alone", len(all), err)
	}
}

func TestHostileNamesStayInTheStore(t *testing.T) {
	outer := t.TempDir()
	store := snapshot.FileStore{Root: filepath.Join(outer, "a", "b", "c", "d", "e", "store")}
	pieces := []string{"..", "../", `..\`, "/", ".", "\x00", "C:", "2026", "é", " ", strings.Repeat("9", 300)}
	random := rand.New(rand.NewPCG(7, 7))
	hostile := func() (name string) {
		for range random.IntN(5) {
			name += pieces[random.IntN(len(pieces))]
		}
		return name
	}
	for range 60 {
		s := shapes()[0]
		s.SourceID = hostile()
		put(t, store, s)
		wantLatest(t, store, s)

		s.SourceID, s.FetchedAt = "tides", hostile()
		if err := store.Put(s); err != nil && !errors.Is(err, snapshot.ErrUnsafeName) {
			t.Errorf("fetchedAt %q: %v", s.FetchedAt, err)
		}
	}
	err := filepath.WalkDir(outer, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && filepath.Dir(filepath.Dir(path)) != store.Root {
			t.Errorf("%s is not in a source's folder", path)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestReadersSeeOnlyWholeRecords(t *testing.T) {
	s := snapshot.Capture(response("tides", "application/pdf"), bytes.Repeat(everyByte(), 200))
	eachStore(t, func(t *testing.T, store snapshot.Store) {
		var group errgroup.Group
		for range 32 {
			group.Go(func() error {
				if err := store.Put(s); err != nil {
					return err
				}
				all, err := store.List(s.SourceID)
				if err == nil && len(all) != 1 {
					t.Errorf("List gives %d snapshots, want 1", len(all))
				}
				return err
			})
		}
		if err := group.Wait(); err != nil {
			t.Error(err)
		}
	})
}
