//go:build (linux || windows) && !symbols

package main

// A third of the binary would be tables for debuggers, and "go install" takes no linker flags from
// anywhere but here. Panics and profiles name their lines without them. The tag "symbols" keeps them.

// #cgo LDFLAGS: -Wl,-s
import "C"
