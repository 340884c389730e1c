package extract

import (
	"errors"

	"github.com/canoncheck/canoncheck/reference/v1/internal/limit"
	"github.com/canoncheck/canoncheck/reference/v1/internal/tree"
)

// ErrOutsideBody is the error for a page on which Readability climbs past the document, and throws.
var ErrOutsideBody = errors.New("the best candidate lies outside the body, which the protocol leaves unspecified")

// refusal carries an error from deep in a walk to Extract, so that the rules read without error paths.
type refusal struct{ err error }

func recoverRefusal(err *error) {
	switch caught := recover().(type) {
	case nil:
	case refusal:
		*err = caught.err
	default:
		panic(caught)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(refusal{err})
	}
	return value
}

// parentOf is one step of a climb that expects to meet the body.
func parentOf(n *tree.Node) *tree.Node {
	if n.Parent == nil {
		panic(refusal{ErrOutsideBody})
	}
	return n.Parent
}

// spend accounts for steps that no measure can spare, and that nesting multiplies.
func (x *extraction) spend(steps int) {
	x.work += int64(steps)
	if x.work > limit.Work {
		panic(refusal{limit.ErrWork})
	}
	x.checkContext()
}

// checkContext ends the extraction once its context is done. Each walk over the tree is followed by a call.
func (x *extraction) checkContext() {
	if err := x.ctx.Err(); err != nil {
		panic(refusal{err})
	}
}
