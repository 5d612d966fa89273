//go:build !probe

package app

import "grandmastergrid/internal/event"

// probe is nothing in a build for players: see probe.go.
type probe struct{}

func (*app) probeEvent(*event.Event) bool { return true }
func (*app) probeFrame(bool)              {}
func (*app) probeEnd()                    {}
