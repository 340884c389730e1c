//go:build crosscheck

package snapshot_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/canoncheck/canoncheck/reference/snapshot"
)

// TestTraverse has Traverse's own store load our records and save them to a
// second store, where we must find them as they were.
func TestTraverse(t *testing.T) {
	ours, theirs := snapshot.FileStore{Root: t.TempDir()}, snapshot.FileStore{Root: t.TempDir()}
	snapshots := shapes()
	oddlyNamed := snapshots[0]
	oddlyNamed.SourceID = "../Tide tables: 潮 \U0001F30A/"
	snapshots = append(snapshots, oddlyNamed)
	put(t, ours, snapshots...)

	type reading struct {
		Body      string
		BodyBytes []byte
	}
	want := map[string][]reading{}
	args := []string{"crosscheck/copy-store.ts", ours.Root, theirs.Root}
	for _, s := range snapshots {
		args = append(args, s.SourceID)
		want[s.SourceID] = []reading{{s.Body, s.BodyBytes}}
		if s.TextBytes != nil {
			want[s.SourceID] = []reading{} // newer than the pinned release, which skips it
		}
	}

	command := exec.CommandContext(t.Context(), "../javascript/node_modules/.bin/bun", append([]string{"--no-install"}, args...)...)
	command.Stderr = os.Stderr
	output, err := command.Output()
	if err != nil {
		t.Fatalf("running Traverse: %v; 'make crosscheck' installs it", err)
	}
	var got map[string][]reading
	if err := json.Unmarshal(output, &got); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatalf("what Traverse read (-want +got):\n%s", diff)
	}

	for _, s := range snapshots {
		if s.TextBytes != nil {
			continue
		}
		wantLatest(t, theirs, s)
		path, _ := theirs.Path(s)
		if _, err := os.Stat(path); err != nil {
			t.Errorf("Traverse saved %q under another name: %v", s.SourceID, err)
		}
		t.Logf("Traverse loads and saves %q", s.SourceID)
	}
}
