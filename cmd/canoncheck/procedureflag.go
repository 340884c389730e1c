package main

import (
	"strconv"

	"github.com/spf13/cobra"

	"github.com/canoncheck/canoncheck/reference"
)

// procedureFlag is --protocol-version. Its procedure is set before the command runs.
type procedureFlag struct{ reference.Procedure }

func (p *procedureFlag) add(command *cobra.Command) {
	version := command.Flags().Int("protocol-version", reference.DefaultVersion, "use the procedure of protocol version `N`")
	command.PreRunE = func(*cobra.Command, []string) (err error) {
		p.Procedure, err = reference.ForVersion(*version)
		return err
	}
	versions, _ := reference.Versions() // completion has nowhere to show an error
	var names []string
	for _, known := range versions {
		names = append(names, strconv.Itoa(known))
	}
	completeFlag(command, "protocol-version", names...)
}
