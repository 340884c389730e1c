// Command scale writes the inputs of the groups scale and outsize into a folder. Each grows one thing past its
// largest size on the real pages, and has what decides its result at the far end (docs/spec/v1/sizes.md).
package main

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"

	"github.com/canoncheck/canoncheck/internal/atomicfile"
)

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: scale FOLDER")
		os.Exit(2)
	}
	for name, input := range inputs() {
		if err := atomicfile.Write(filepath.Join(os.Args[1], name), []byte(input)); err != nil {
			fmt.Fprintln(os.Stderr, "scale:", err)
			os.Exit(2)
		}
	}
}

// inputs are by file name.
func inputs() map[string]string {
	all := map[string]string{}
	for _, part := range []map[string]string{requests(), tokens(), trees(), extractions(), outputs()} {
		maps.Copy(all, part)
	}
	return all
}
