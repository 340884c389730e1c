package main

import (
	"os"
	"path/filepath"
	"testing"
)

func TestItWritesTheFrozenInputs(t *testing.T) {
	for name, input := range inputs() {
		paths, err := filepath.Glob("../../vectors/canonicalize-v1/*/" + name)
		if err != nil || len(paths) != 1 {
			t.Fatalf("%s: want one vector, got %v, %v", name, paths, err)
		}
		if frozen, err := os.ReadFile(paths[0]); err != nil || string(frozen) != input {
			t.Errorf("%s is not what the program writes (%v): give a changed input a new name", paths[0], err)
		}
	}
}
