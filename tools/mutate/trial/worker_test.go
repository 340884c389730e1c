package trial

import (
	"bytes"
	"encoding/gob"
	"errors"
	"io"
	"sync/atomic"
	"testing"
)

var sink []byte

// No watcher runs here, as when a case ends between two of its ticks.
func TestACaseIsJudgedOnMemoryWhenItEnds(t *testing.T) {
	for size, want := range map[int]error{1 << 20: io.EOF, baseAllocation + 1<<20: errEatsMemory} {
		var in bytes.Buffer
		if err := gob.NewEncoder(&in).Encode(Case{Name: "a"}); err != nil {
			t.Fatal(err)
		}
		allocate := func(Case) string {
			sink = make([]byte, size)
			return "ok"
		}
		if err := answer(&in, io.Discard, allocate, new(atomic.Int64)); !errors.Is(err, want) {
			t.Errorf("a case that allocates %d bytes: got %v, want %v", len(sink), err, want)
		}
	}
}
