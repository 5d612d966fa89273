package engine

import (
	"syscall"
	"unsafe"
)

// preferHugePages spares most of the address translations that random probes of
// a large table would miss. It is only advice, and the kernel may decline.
func preferHugePages(buckets []bucket) (accepted bool) {
	memory := unsafe.Slice((*byte)(unsafe.Pointer(&buckets[0])), len(buckets)*bucketBytes)
	return syscall.Madvise(memory, syscall.MADV_HUGEPAGE) == nil
}
