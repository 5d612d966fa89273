//go:build !linux

package rig

import (
	"os/exec"
	"testing"
)

func takeOffline(t testing.TB, _ *exec.Cmd, _ *struct{}) {
	t.Skip("only Linux can take a program offline")
}
func privateNetwork() *struct{} { return nil }
func becomeOffline()            {}
