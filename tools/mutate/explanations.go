package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// separator ends the key in a line of explanation.
const separator = " ::"

// explain gives mutants their explanations, and returns a message for each line
// that names no mutant. Only a wholly selected package can have such lines.
func explain(folder string, files selection, mutants []*mutant) (stale []string, err error) {
	byKey := map[[2]string]*mutant{}
	for _, m := range mutants {
		byKey[[2]string{packageOf(m.File), m.Key}] = m
	}
	paths, err := filepath.Glob(filepath.Join(folder, "*.txt"))
	if err != nil {
		return nil, err
	}
	for _, path := range paths {
		pkg := strings.TrimSuffix(filepath.Base(path), ".txt")
		whole := !slices.ContainsFunc(files.all, func(file string) bool { return packageOf(file) == pkg && !files.has(file) })
		content, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		for i, line := range strings.Split(strings.TrimPrefix(string(content), "\uFEFF"), "\n") {
			if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
				continue
			}
			key, reason, _ := strings.Cut(line, separator)
			switch m := byKey[[2]string{pkg, key}]; {
			case strings.TrimSpace(reason) == "":
				return nil, fmt.Errorf("%s:%d: want a key, %q and a reason", path, i+1, separator)
			case m == nil && whole:
				stale = append(stale, fmt.Sprintf("%s:%d: no such mutant: %s", path, i+1, key))
			case m == nil:
			case m.explanation != "":
				return nil, fmt.Errorf("%s:%d: a second explanation for %s", path, i+1, key)
			default:
				m.explanation = strings.TrimSpace(reason)
			}
		}
	}
	return stale, nil
}
