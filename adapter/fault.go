package adapter

import (
	"fmt"
	"strings"
	"sync"

	"github.com/canoncheck/canoncheck/internal/safetext"
)

// Fault is the error for a subprocess that gave no valid reply: it did not start,
// crashed, timed out or broke the protocol. It has been stopped.
type Fault struct {
	Cause  string // completes the sentence "The verifier …"
	Stderr string // the start and the end of what it wrote there meanwhile
}

// Error gives the cause and the stderr, as text that is safe to print.
func (f *Fault) Error() string {
	message := "the verifier " + safetext.Line(f.Cause)
	if strings.TrimSpace(f.Stderr) == "" {
		return message
	}
	return message + "\nits stderr:\n" + safetext.Indent(strings.ReplaceAll(f.Stderr, "\r\n", "\n"), "  | ")
}

// keptEnd is how many bytes an excerpt keeps of each end. Go names the cause of
// a crash first, and Python last.
const keptEnd = 2 << 10

// excerpt is a writer that keeps both ends of a stream of any length.
type excerpt struct {
	mutex      sync.Mutex
	head, tail []byte
	total      int64
}

func (e *excerpt) Write(data []byte) (int, error) {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	e.total += int64(len(data))
	inHead := min(len(data), keptEnd-len(e.head))
	e.head = append(e.head, data[:inHead]...)
	e.tail = append(e.tail, data[max(inHead, len(data)-keptEnd):]...)
	e.tail = e.tail[max(0, len(e.tail)-keptEnd):]
	return len(data), nil
}

func (e *excerpt) reset() {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	e.head, e.tail, e.total = nil, nil, 0
}

func (e *excerpt) String() string {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	if dropped := e.total - int64(len(e.head)+len(e.tail)); dropped > 0 {
		return fmt.Sprintf("%s\n[… %d bytes left out …]\n%s", e.head, dropped, e.tail)
	}
	return string(e.head) + string(e.tail)
}
