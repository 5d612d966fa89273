//go:build !linux

package engine

func preferHugePages([]bucket) (accepted bool) { return false }
