package harness

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
)

// Threads returns requested, or the number of usable cores if requested is not positive.
func Threads(requested int) int {
	if requested > 0 {
		return requested
	}
	return runtime.GOMAXPROCS(0)
}

// Workers returns one worker's state for each of Threads(threads).
func Workers[W any](threads int, newWorker func() W) []W {
	workers := make([]W, Threads(threads))
	for i := range workers {
		workers[i] = newWorker()
	}
	return workers
}

// Map is MapWith on Threads(threads) workers that have no state.
func Map[T any](ctx context.Context, n, threads int, do func(index int) (T, error)) ([]T, error) {
	return MapWith(ctx, n, make([]struct{}, Threads(threads)), func(_ struct{}, index int) (T, error) {
		return do(index)
	})
}

// MapWith calls do for each index below n, on one goroutine for each worker (at least one),
// and returns the results in index order. A failure, or the end of ctx, stops further items
// from starting. The error returned is that of the lowest index that failed.
func MapWith[W, T any](ctx context.Context, n int, workers []W, do func(worker W, index int) (T, error)) ([]T, error) {
	results, errs := make([]T, n), make([]error, n)
	var next atomic.Int64
	var failed atomic.Bool
	var group sync.WaitGroup
	for _, worker := range workers {
		group.Go(func() {
			for !failed.Load() {
				index := int(next.Add(1)) - 1
				if index >= n {
					return
				}
				if errs[index] = ctx.Err(); errs[index] == nil {
					results[index], errs[index] = do(worker, index)
				}
				if errs[index] != nil {
					failed.Store(true)
				}
			}
		})
	}
	group.Wait()
	for _, err := range errs {
		if err != nil {
			return nil, err
		}
	}
	return results, nil
}
