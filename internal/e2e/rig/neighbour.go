package rig

import "os"

const (
	neighbourName     = "neighbour"     // under which the tests' program is started
	neighbourVariable = "RIG_NEIGHBOUR" // holds the game's data folder
)

// AsNeighbour reports whether this process was started beside a game, and with which data folder that
// runs. It shares the game's output and private network, and ends with it. TestMain asks before it calls Main.
func AsNeighbour() (dataDir string, is bool) {
	return os.Getenv(neighbourVariable), os.Args[0] == neighbourName
}

// HasPrivateNetwork reports whether an offline game can reach itself, and so can have a neighbour.
func HasPrivateNetwork() bool { return privateNetwork() != nil }
