package main

import (
	"github.com/canoncheck/canoncheck/tools/mutate/schema/testdata/sample"
	"github.com/canoncheck/canoncheck/tools/mutate/trial"
)

var sink []byte

func main() {
	trial.Serve(func(c trial.Case) string {
		for c.Format == "greedy" {
			sink = make([]byte, 1<<20)
		}
		text, err := sample.Describe(string(c.Body), nil)
		if err != nil {
			return "refusal"
		}
		return text
	})
}
