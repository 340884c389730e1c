package sample

// Trace collects notes.
type Trace struct{ notes []any }

func (t *Trace) note(text string, n int) {
	if t != nil {
		t.notes = append(t.notes, text, n)
	}
}
