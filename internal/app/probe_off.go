//go:build !probe

package app

import "grandmastergrid/internal/event"

// probe is nothing in a build for players: see probe.go.
type probe struct{}

func (probe) probeEvent(*event.Event) bool { return true }
func (probe) probeFrame(bool)              {}
func (probe) probeEnd()                    {}
