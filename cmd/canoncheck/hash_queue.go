package main

import (
	"context"
	"errors"
	"iter"
	"runtime"
	"time"
)

// headStart is how long a page may be worked on before its turn. Real pages need a few milliseconds.
const headStart = 200 * time.Millisecond

// A turn is closed when all earlier results have been taken.
type turn <-chan struct{}

// inOrder works on jobs on all cores, and yields their results in order.
func inOrder[Job, Result any](jobs iter.Seq[Job], work func(Job, turn) Result) iter.Seq[Result] {
	type ticket struct {
		called chan struct{}
		done   chan Result
	}
	return func(yield func(Result) bool) {
		// The size of the queue bounds the results held in memory.
		queue := make(chan ticket, 4*runtime.GOMAXPROCS(0))
		cores := make(chan struct{}, runtime.GOMAXPROCS(0))
		go func() {
			defer close(queue)
			for job := range jobs {
				t := ticket{make(chan struct{}), make(chan Result, 1)}
				queue <- t
				cores <- struct{}{}
				go func() {
					t.done <- work(job, t.called)
					<-cores
				}()
			}
		}()
		for t := range queue {
			close(t.called)
			if !yield(<-t.done) {
				return // the command ends, and the workers with it
			}
		}
	}
}

// costlyInTurn keeps the memory of many pages near that of the largest. A page's size does not tell
// what it will take, but memory takes time to fill. So work that outlasts its head start is
// dropped, and begun again in its turn.
func costlyInTurn[Result any](ctx context.Context, turn turn, work func(context.Context) (Result, error)) (Result, error) {
	early, drop := context.WithCancel(ctx)
	defer drop()
	defer time.AfterFunc(headStart, func() {
		select {
		case <-turn:
		default:
			drop()
		}
	}).Stop()
	if result, err := work(early); !errors.Is(err, context.Canceled) {
		return result, err
	}
	<-turn
	runtime.GC() // or the heap would grow to twice what the last costly page held
	return work(ctx)
}
