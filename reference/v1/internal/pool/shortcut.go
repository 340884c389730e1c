// Package pool hands out small values from blocks, and uses the blocks again for the next page.
// To allocate and collect each node by itself would cost as much as to parse it.
package pool

import "sync"

const (
	blockSize = 256
	// mostBlocks bounds what a Bin keeps alive. It is enough for a page of some 100,000 nodes.
	mostBlocks = 1024
)

// A Pool hands out zero values. One value in use keeps its whole block alive, so each tree has pools of its own.
type Pool[T any] struct {
	free []T
	size int // of the last block. They start small, so that a small fragment stays cheap.
}

// One returns a value that is valid until bin is emptied.
func (p *Pool[T]) One(bin *Bin) *T {
	if len(p.free) == 0 {
		p.refill(bin, 1)
	}
	one := &p.free[0]
	p.free = p.free[1:]
	return one
}

// Copy returns a copy of values that is valid until bin is emptied.
func (p *Pool[T]) Copy(bin *Bin, values []T) []T {
	n := len(values)
	if len(p.free) < n {
		p.refill(bin, n)
	}
	taken := p.free[:n:n]
	p.free = p.free[n:]
	copy(taken, values)
	return taken
}

func (p *Pool[T]) refill(bin *Bin, n int) {
	if p.size = 4*p.size + 2; p.size > blockSize/2 {
		p.size = blockSize
	}
	if p.size < blockSize || n > blockSize || !bin.hasRoom() {
		p.free = make([]T, max(n, p.size))
		return
	}
	b, _ := stockOf[T]().Get().(*block[T])
	if b == nil {
		b = new(block[T])
	} else {
		clear(b[:]) // only now, so that the processor's cache has it when it is filled
	}
	p.free, bin.blocks = b[:], append(bin.blocks, b)
}

type block[T any] [blockSize]T

func (b *block[T]) giveBack() { stockOf[T]().Put(b) }

// stocks has a sync.Pool of blocks for each type.
var stocks sync.Map

func stockOf[T any]() *sync.Pool {
	stock, known := stocks.Load((*T)(nil))
	if !known {
		stock, _ = stocks.LoadOrStore((*T)(nil), new(sync.Pool))
	}
	return stock.(*sync.Pool)
}

// A Bin collects the blocks of one step of the procedure. A nil Bin leaves them to the collector.
type Bin struct {
	blocks     []interface{ giveBack() }
	overflowed bool
}

// hasRoom lets go of every block once there are too many, since they would keep a huge tree alive after its use.
func (b *Bin) hasRoom() bool {
	if b != nil && len(b.blocks) == mostBlocks {
		b.blocks, b.overflowed = nil, true
	}
	return b != nil && !b.overflowed
}

// IsSmall reports whether the bin has had room for all blocks so far.
func (b *Bin) IsSmall() bool { return !b.overflowed }

// Empty gives the blocks back. No value from them may be used afterwards: a step returns only strings.
func (b *Bin) Empty() {
	for _, block := range b.blocks {
		block.giveBack()
	}
	*b = Bin{}
}
