//go:build !linux

package othello

func useHugePages([]bucket) {}
