//go:build !amd64 || purego

package slots

func store(s *Slot, check, value uint64) {
	s.value.Store(value)
	s.check.Store(check)
}

func prefetch(*Bucket) {}
