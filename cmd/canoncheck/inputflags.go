package main

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// inputFlags name an input. Where one takes a single value, a repeat would drop the first without a word.
var inputFlags = []string{
	"attestation", "base", "base-url", "body", "chain", "known-failures", "manifest",
	"pages", "rpc", "snapshot", "store", "url", "vectors", "warc",
}

type countedValue struct {
	pflag.Value
	uses int
}

func (v *countedValue) Set(value string) error {
	v.uses++
	return v.Value.Set(value)
}

// refuseRepeatedInputs checks after parsing, because an error from Set would print the value, which may hold a key.
func refuseRepeatedInputs(root *cobra.Command) {
	for _, command := range root.Commands() {
		command.Flags().VisitAll(func(flag *pflag.Flag) {
			if flag.Value.Type() == "string" && slices.Contains(inputFlags, flag.Name) {
				flag.Value = &countedValue{Value: flag.Value}
			}
		})
	}
	root.PersistentPreRunE = func(command *cobra.Command, _ []string) (err error) {
		command.Flags().Visit(func(flag *pflag.Flag) {
			if value, ok := flag.Value.(*countedValue); ok && value.uses > 1 {
				err = fmt.Errorf("--%s is given more than once, and %s takes only one", flag.Name, command.Name())
			}
		})
		return err
	}
}
