//go:build !windows

package main

import "os"

// withConsole gives run the standard streams, and returns its exit status.
func withConsole(run func(streams) int) int { return run(streams{os.Stdin, os.Stdout, os.Stderr}) }
