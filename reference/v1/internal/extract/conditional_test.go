package extract

import (
	"testing"

	"github.com/canoncheck/canoncheck/reference/v1/internal/ecma"
	"github.com/canoncheck/canoncheck/reference/v1/internal/tree"
)

func TestCensusKeepsEveryFillerWord(t *testing.T) {
	longest := 0
	for _, word := range fillerWords {
		longest = max(longest, ecma.Length(word))
	}
	if longest != tree.LongestFiller {
		t.Errorf("the longest filler word has length %d, and tree.LongestFiller is %d", longest, tree.LongestFiller)
	}
}
