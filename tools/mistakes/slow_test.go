//go:build slow

package main

import (
	"slices"
	"testing"

	"github.com/canoncheck/canoncheck/tools/mistakes/catalogue"
)

// The mistakes in JavaScript need npm, so `make check-measurements` runs those.
func TestEveryMistakeFailsTheSuite(t *testing.T) {
	inGo := slices.DeleteFunc(catalogue.All(), func(m catalogue.Mistake) bool { return m.JavaScript })
	if err := checkout(t).confirm(t.Context(), t.TempDir(), inGo); err != nil {
		t.Error(err)
	}
}
