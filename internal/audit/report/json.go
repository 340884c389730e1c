package report

import (
	"bytes"

	"github.com/canoncheck/canoncheck/internal/outputs"
	"github.com/canoncheck/canoncheck/internal/safetext"
)

// json writes the results one by one, since their text is larger than all else that an audit holds.
func (r *Report) json(w outputs.Writer) error {
	rest := *r
	rest.Results = []Result{}
	data, err := safetext.JSON(rest)
	if err != nil {
		return err
	}
	end := bytes.LastIndexByte(data, ']')
	w.Printf("%s", data[:end])
	before, after := "\n", ""
	for i := range r.Results {
		result, err := safetext.JSON(&r.Results[i])
		if err != nil {
			return err
		}
		w.Printf("%s    %s", before, bytes.ReplaceAll(bytes.TrimSpace(result), []byte("\n"), []byte("\n    ")))
		before, after = ",\n", "\n  "
	}
	w.Printf("%s%s", after, data[end:])
	return nil
}
