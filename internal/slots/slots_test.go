package slots

import (
	"sync"
	"testing"
)

func TestAKeyIsNeverFoundWithAnotherKeysValue(t *testing.T) {
	var table Table
	table.Resize(0)
	valueOf := func(key uint64) uint64 { return key * key * 0x9e3779b97f4a7c15 }
	var threads sync.WaitGroup
	for thread := range uint64(4) {
		threads.Go(func() {
			for range 50_000 {
				table.Bucket(0)[0].Store(1+thread, valueOf(1+thread))
				for key := uint64(1); key <= 4; key++ {
					if value, ok := table.Bucket(0).Find(key); ok && value != valueOf(key) {
						t.Errorf("key %d has the value %#x", key, value)
						return
					}
				}
			}
		})
	}
	threads.Wait()
	table.Bucket(0)[3].Store(9, 81)
	if value, ok := table.Bucket(0).Find(9); !ok || value != 81 {
		t.Errorf("found %d, %t", value, ok)
	}
	table.Clear()
	if _, ok := table.Bucket(0).Find(9); ok {
		t.Error("a key outlived Clear")
	}
}
