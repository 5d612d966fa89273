//go:build !linux && !windows && !(darwin && cgo)

package haptic

func findMotor() motor { return nil }
