package slots

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// useHugePages spares a large table most of its misses in address translation.
func useHugePages(memory []Bucket) {
	const hugePage = 2 << 20
	if size := len(memory) * int(unsafe.Sizeof(Bucket{})); size >= hugePage {
		_ = unix.Madvise(unsafe.Slice((*byte)(unsafe.Pointer(&memory[0])), size), unix.MADV_HUGEPAGE) // only advice
	}
}
