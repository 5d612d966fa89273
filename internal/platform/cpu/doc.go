// Package cpu reads the processor time of this process, which other programs barely sway.
package cpu
