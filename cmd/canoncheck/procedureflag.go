package main

import (
	"strconv"

	"github.com/spf13/cobra"

	"github.com/canoncheck/canoncheck/reference"
)

// procedureFlag is --protocol-version. Its procedure is set by find.
type procedureFlag struct {
	reference.Procedure
	asked int
}

func (p *procedureFlag) add(command *cobra.Command) {
	command.Flags().IntVar(&p.asked, "protocol-version", reference.DefaultVersion, "use the procedure of protocol version `N`")
	versions, _ := reference.Versions() // completion has nowhere to show an error
	var names []string
	for _, known := range versions {
		names = append(names, strconv.Itoa(known))
	}
	completeFlag(command, "protocol-version", names...)
}

func (p *procedureFlag) find() (err error) {
	p.Procedure, err = reference.ForVersion(p.asked)
	return err
}
