package main

import "grandmastergrid/internal/engine/human"

// row is a feature's weights, or a sum of several features'.
type row [human.Width]float32

// addRowsPlainly adds the features' rows to sum.
func addRowsPlainly(sum *row, rows []row, features []human.Feature) {
	for _, f := range features {
		for j, weight := range &rows[f] {
			sum[j] += weight
		}
	}
}

// stepRowsPlainly adds step to the features' rows, each at its own rate.
func stepRowsPlainly(step *row, rows []row, features []human.Feature, rates []float32) {
	for _, f := range features {
		for j, change := range step {
			rows[f][j] += float32(change * rates[f]) // the conversion forbids a fused multiply-add
		}
	}
}
