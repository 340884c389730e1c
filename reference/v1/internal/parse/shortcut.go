package parse

// recent stands before the map of a glossary, since hashing is a large part of the cost of parsing.
type recent[T any] [64]spelled[T]

type spelled[T any] struct {
	spelling string
	value    *T
}

// slot takes a name that is not empty.
func (r *recent[T]) slot(name string) *spelled[T] {
	return &r[(len(name)+3*int(name[0])+7*int(name[len(name)-1]))%len(r)]
}

// A pool hands out zero values from blocks.
type pool[T any] struct {
	free []T
	size int // of the last block. They double, so that a small fragment stays cheap.
}

const blockSize = 64

func (p *pool[T]) take(n int) []T {
	if len(p.free) < n {
		p.size = min(2*p.size+1, blockSize)
		p.free = make([]T, max(n, p.size))
	}
	taken := p.free[:n:n]
	p.free = p.free[n:]
	return taken
}
