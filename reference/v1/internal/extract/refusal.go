package extract

import "github.com/canoncheck/canoncheck/reference/v1/internal/limit"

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

// spend accounts for steps that no measure can spare, and that nesting multiplies.
func (x *extraction) spend(steps int) {
	x.work += int64(steps)
	if x.work > limit.Work {
		panic(refusal{limit.ErrWork})
	}
}
