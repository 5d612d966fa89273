//go:build !probe

package app

import "grandmastergrid/internal/event"

// These do nothing in a build for players: see probe.go.

func (*app) probeEvent(*event.Event) bool { return true }
func (*app) probeFrame(bool)              {}
func (*app) probeEnd()                    {}
