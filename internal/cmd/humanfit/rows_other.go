//go:build !amd64

package main

var (
	addRows  = addRowsPlainly
	stepRows = stepRowsPlainly
)
