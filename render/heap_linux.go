package render

/*
#include <malloc.h>

static void keepHeap(void) {
#ifdef __GLIBC__
	mallopt(M_TRIM_THRESHOLD, 8 << 20);
	mallopt(M_MMAP_THRESHOLD, 2 << 20);
#endif
}

static void trimHeap(void) {
#ifdef __GLIBC__
	malloc_trim(0);
#endif
}
*/
import "C"

// keepHeap stops the C library from giving small blocks back to the system. Mesa's software driver
// frees over a megabyte of them after each frame, and would fault every page in again for the next.
func keepHeap() { C.keepHeap() }

// trimHeap gives back what the C library holds unused.
func trimHeap() { C.trimHeap() }
