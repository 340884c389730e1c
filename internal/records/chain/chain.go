// Package chain reads attestations from the EAS contract on Base, through a node's JSON-RPC.
package chain

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/canoncheck/canoncheck/internal/eas"
	"github.com/canoncheck/canoncheck/internal/records"
)

const easAddress = "0x4200000000000000000000000000000000000021"

// Chain is a chain that Wuzzy's records can be on.
type Chain struct {
	Name string
	ID   uint64

	endpoint, explorer string
	registered         uint64 // the block in which Wuzzy's schema was, if it has been
}

var chains = []Chain{
	{"base", 8453, "https://mainnet.base.org", "base.easscan.org", 51018240},
	{"base-sepolia", 84532, "https://sepolia.base.org", "base-sepolia.easscan.org", 0},
}

// Names lists the chains.
func Names() (names []string) {
	for _, chain := range chains {
		names = append(names, chain.Name)
	}
	return names
}

func find(matches func(Chain) bool) (Chain, bool) {
	if i := slices.IndexFunc(chains, matches); i >= 0 {
		return chains[i], true
	}
	return Chain{}, false
}

// ParseReference reads a UID, or an explorer's URL, which also names its chain.
func ParseReference(text string) (uid, chainName string, err error) {
	if uid, ok := eas.ParseUID(text); ok {
		return uid, "", nil
	}
	uid, host, ok := records.ParseExplorerURL(text)
	chain, known := find(func(c Chain) bool { return c.explorer == host })
	switch {
	case ok && known:
		return uid, chain.Name, nil
	case ok:
		return "", "", fmt.Errorf("%.100q is not the explorer of %s", host, strings.Join(Names(), " or "))
	case strings.Contains(text, "/offchain/"):
		return "", "", errors.New("that is an off-chain attestation, which no chain holds: download it, and give it to --attestation")
	}
	return "", "", fmt.Errorf("%s is neither a UID of 64 hex digits nor an explorer's URL for one. A file goes after --attestation, and a node after --rpc", Quote(text))
}

// Options say which node to ask. At least one of Chain and URL is set.
type Options struct {
	Chain    string        // the name of the chain that the node must be on
	URL      string        // by default, the chain's public endpoint
	Timeout  time.Duration // for one request
	Patience time.Duration // by default, DefaultPatience
}

// Node is a node whose chain is known. It is for one goroutine at a time.
type Node struct {
	Chain Chain
	rpc   *client

	patience time.Duration
	answered bool // some request has succeeded
	givenUp  bool // the last request failed for as long as we wait
}

// Dial asks the node which chain it is on. Other chains have EAS at the same address.
func Dial(ctx context.Context, options Options) (*Node, error) {
	wanted, known := find(func(c Chain) bool { return strings.EqualFold(c.Name, options.Chain) })
	if !known && options.Chain != "" {
		return nil, fmt.Errorf("unknown chain: %s is not %s. A node goes after --rpc", Quote(options.Chain), strings.Join(Names(), " or "))
	}
	rpc, err := newClient(cmp.Or(options.URL, wanted.endpoint), options.Timeout)
	if err != nil {
		return nil, err
	}
	node := &Node{rpc: rpc, patience: cmp.Or(options.Patience, DefaultPatience)}
	id, err := node.number(ctx, "eth_chainId")
	if err != nil {
		return nil, err
	}
	node.Chain, known = find(func(c Chain) bool { return c.ID == id })
	switch {
	case options.Chain != "" && id != wanted.ID:
		return nil, fmt.Errorf("the node is on the chain with ID %d, and %s has the ID %d", id, wanted.Name, wanted.ID)
	case !known:
		return nil, fmt.Errorf("the node is on the chain with ID %d, which is not %s", id, strings.Join(Names(), " or "))
	}
	return node, nil
}

func (n *Node) number(ctx context.Context, method string) (uint64, error) {
	var number quantity
	if err := n.persist(ctx, insist, func() error { return n.rpc.call(ctx, call{Method: method, Params: []any{}}, &number) }); err != nil {
		return 0, fmt.Errorf("%s: %w", method, err)
	}
	return uint64(number), nil
}

// quantity is a number as JSON-RPC spells it.
type quantity uint64

func (q quantity) MarshalText() ([]byte, error) { return fmt.Appendf(nil, "%#x", uint64(q)), nil }

func (q *quantity) UnmarshalText(text []byte) error {
	number, err := strconv.ParseUint(string(text), 0, 63)
	*q = quantity(number)
	return err
}
