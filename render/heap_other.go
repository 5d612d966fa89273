//go:build !linux

package render

func keepHeap() {}

func trimHeap() {}
