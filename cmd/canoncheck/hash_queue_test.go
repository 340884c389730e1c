package main

import (
	"context"
	"runtime"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func TestCostlyPagesTakeTurns(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(4))
	synctest.Test(t, func(t *testing.T) {
		var costly atomic.Int32
		jobs := []int{0, 1, 2, 3, 4, 5, 6, 7, 8}
		results := inOrder(slices.Values(jobs), func(job int, turn turn) int {
			result, err := costlyInTurn(t.Context(), turn, func(ctx context.Context) (int, error) {
				if job%3 == 2 {
					return job, nil
				}
				time.Sleep(headStart + time.Millisecond)
				if ctx.Err() != nil {
					return -1, ctx.Err()
				}
				if costly.Add(1) > 1 {
					t.Errorf("job %d goes on beside another costly one", job)
				}
				defer costly.Add(-1)
				time.Sleep(time.Minute)
				return job, nil
			})
			if err != nil {
				t.Error(err)
			}
			return result
		})
		if got := slices.Collect(results); !slices.Equal(got, jobs) {
			t.Errorf("got the results %v", got)
		}
	})
}
