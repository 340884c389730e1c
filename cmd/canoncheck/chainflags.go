package main

import (
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/canoncheck/canoncheck/internal/eas"
	"github.com/canoncheck/canoncheck/internal/records/chain"
	"github.com/canoncheck/canoncheck/internal/verify"
)

// chainFlags are the flags by which verify and audit name a chain, and who must have attested.
type chainFlags struct {
	chain, rpc string
	attesters  []string
}

func (f *chainFlags) add(command *cobra.Command) {
	flags := command.Flags()
	flags.StringVar(&f.chain, "chain", "", "look records up on the chain `NAME`: "+strings.Join(chain.Names(), " or "))
	flags.StringVar(&f.rpc, "rpc", "", "ask the node at `URL`, and not the chain's public endpoint")
	flags.StringArrayVar(&f.attesters, "attester", nil, "require that this `ADDRESS` attested; may be repeated, for any of several")
	completeFlag(command, "chain", chain.Names()...)
}

func (f chainFlags) named() bool { return f.chain != "" || f.rpc != "" }

// rules also refuses an empty value: an unset variable must not lift a check, nor turn to the public endpoint.
func (f chainFlags) rules(command *cobra.Command) (verify.Rules, error) {
	rules := verify.Rules{Now: time.Now()}
	for _, name := range []string{"chain", "rpc"} {
		if flag := command.Flag(name); flag.Changed && flag.Value.String() == "" {
			return rules, fmt.Errorf("--%s is empty", name)
		}
	}
	for _, list := range f.attesters {
		for text := range strings.SplitSeq(list, ",") {
			address, ok := eas.ParseAddress(text)
			if !ok {
				return rules, fmt.Errorf("--attester: %s is not an address, which is 0x and 40 hex digits", chain.Quote(text))
			}
			rules.Attesters = append(rules.Attesters, address)
		}
	}
	return rules, nil
}

// node returns nil if no chain is named.
func (f chainFlags) node(timeout time.Duration) *chain.Options {
	if !f.named() {
		return nil
	}
	return &chain.Options{Chain: f.chain, URL: f.rpc, Timeout: timeout}
}
