package main

import (
	"golang.org/x/sys/cpu"

	"grandmastergrid/internal/engine/human"
)

// Nearly all of a fit is spent in these two. The vector versions give the same bits, many times sooner.
var (
	addRows  = addRowsPlainly
	stepRows = stepRowsPlainly
)

func init() {
	if cpu.X86.HasAVX2 {
		addRows = addRowsAVX
		stepRows = stepRowsAVX
	}
}

//go:noescape
func addRowsAVX(sum *row, rows []row, features []human.Feature)

//go:noescape
func stepRowsAVX(step *row, rows []row, features []human.Feature, rates []float32)
