package report

import (
	"bytes"
	"fmt"
	"io"

	"github.com/canoncheck/canoncheck/internal/outputs"
	"github.com/canoncheck/canoncheck/internal/safetext"
)

// writeJSON writes the results one by one, since their text is larger than all else that an audit holds.
func writeJSON(out io.Writer, r *Report, _ outputs.Medium) error {
	rest := *r
	rest.Results = []Result{}
	data, err := safetext.JSON(rest)
	if err != nil {
		return err
	}
	end := bytes.LastIndexByte(data, ']')
	_, _ = out.Write(data[:end]) // the last write has the first error
	before, after := "\n", ""
	for i := range r.Results {
		result, err := safetext.JSON(&r.Results[i])
		if err != nil {
			return err
		}
		_, _ = fmt.Fprintf(out, "%s    %s", before, bytes.ReplaceAll(bytes.TrimSpace(result), []byte("\n"), []byte("\n    ")))
		before, after = ",\n", "\n  "
	}
	_, err = fmt.Fprintf(out, "%s%s", after, data[end:])
	return err
}
