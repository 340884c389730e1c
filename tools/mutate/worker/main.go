// Command worker runs reference/v1 for the mutation tool, which builds and starts it.
package main

import (
	v1 "github.com/canoncheck/canoncheck/reference/v1"
	"github.com/canoncheck/canoncheck/tools/mutate/trial"
)

func main() {
	trial.Serve(func(c trial.Case) string {
		result, err := v1.Canonicalize(c.Body, c.URL, v1.Format(c.Format))
		if err != nil {
			return trial.Refused
		}
		return trial.Outcome(result.RawHash, result.ContentHash, result.Markdown, result.Thin)
	})
}
