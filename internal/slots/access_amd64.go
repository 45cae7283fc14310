//go:build !purego

package slots

//go:generate go run ./internal/accessgen access_amd64.s

// store does not wait for memory, as Go's atomic stores do.
//
//go:noescape
func store(s *Slot, check, value uint64)

//go:noescape
func prefetch(b *Bucket)
