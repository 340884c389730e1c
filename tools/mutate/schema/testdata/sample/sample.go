// Package sample holds one of each construct that is mutated, or exempt.
package sample

import (
	"errors"
	"fmt"
	"strings"
	"sync"
)

type flags uint8

const (
	bold flags = 1 << iota
	wide
)

const least = 3

var (
	keywords = strings.Fields("alpha beta")
	styles   = [...]flags{1: bold | wide}
	nested   = map[string][]string{"list": {"one", "two"}}
	lazy     = sync.OnceValue(func() []string { return []string{"late"} })
)

func among(word string, words ...string) bool {
	for _, w := range words {
		if w == word {
			return true
		}
	}
	return false
}

func check(word string) error {
	if word == "bad" {
		return errors.New("a bad word")
	}
	return nil
}

// Describe says something different for each word that it knows.
func Describe(word string, trace *Trace) (string, error) {
	if err := check(word); err != nil {
		return "", fmt.Errorf("describing %s: %w", word, err)
	}
	trace.note("started", len(word)+1)
	switch strings.TrimSpace(word) {
	case "red", "green":
		return "colour", nil
	case "grow":
		text := word
		for len(text) < 10 {
			text += text
		}
		return text, nil
	}
	parts := make([]any, 0, 8)
	parts = append(parts, among(word, keywords...), among(word, "x", "y"), among(word, nested["list"]...), among(word, lazy()...))
	share := float64(len(word)) * 0.25
	return fmt.Sprintf("%v %v %v %v", parts, styles[1], len(word) >= least && word != "none", share > 1), nil
}
