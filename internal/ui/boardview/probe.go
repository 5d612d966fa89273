//go:build probe

package boardview

import (
	"grandmastergrid/scene"
)

// Under the race detector, finding where best to aim would be most of the soak test's work.
func init() { findAim = (*scene.Scene).Locate }
