// Command scale writes the inputs of the groups scale and outsize into a folder. Each grows one thing past its
// largest size on the real pages, and has what decides its result at the far end (docs/spec/v1/sizes.md).
package main

import (
	"maps"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/canoncheck/canoncheck/internal/atomicfile"
	"github.com/canoncheck/canoncheck/tools/command"
)

func main() {
	command.Main(&cobra.Command{
		Use: "scale DIR", Short: "Write the inputs of the groups scale and outsize into DIR", Args: cobra.ExactArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			var files []atomicfile.File
			for name, input := range inputs() {
				files = append(files, atomicfile.File{Path: filepath.Join(args[0], name), Data: []byte(input)})
			}
			return atomicfile.WriteAll(files...)
		},
	})
}

// inputs are by file name.
func inputs() map[string]string {
	all := map[string]string{}
	for _, part := range []map[string]string{requests(), tokens(), trees(), extractions(), outputs()} {
		maps.Copy(all, part)
	}
	return all
}
