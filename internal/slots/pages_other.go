//go:build !linux

package slots

func useHugePages([]Bucket) {}
