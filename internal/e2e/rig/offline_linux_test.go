package rig

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"strings"
	"testing"
)

func TestMain(m *testing.M) { Main(m) }

func TestOfflineProgramReachesOnlyItself(t *testing.T) {
	reaches := func(address string) bool {
		conn, err := net.Dial("tcp", address)
		return err == nil && conn.Close() == nil
	}
	own, err := net.Listen("tcp", "127.0.0.1:0")
	if parent := os.Getenv("RIG_PARENT"); parent != "" {
		fmt.Printf("parent %v, itself %v\n", reaches(parent), err == nil && reaches(own.Addr().String()))
		return
	}
	must(t, err)
	defer own.Close()
	self, err := os.Executable()
	must(t, err)

	try := func(want string, prepare func(*exec.Cmd)) {
		t.Helper()
		cmd := exec.Command(self, "-test.run", t.Name())
		cmd.Env = []string{"RIG_PARENT=" + own.Addr().String()}
		prepare(cmd)
		if out, err := cmd.CombinedOutput(); err != nil || !strings.HasPrefix(string(out), want) {
			t.Errorf("want %q, got %v: %s", want, err, out)
		}
	}
	try("parent true, itself true", func(*exec.Cmd) {})
	try("parent false, itself false", func(cmd *exec.Cmd) { takeOffline(t, cmd, nil) })
	if privateNetwork() == nil {
		t.Skip("this system allows no private network")
	}
	try("parent false, itself true", func(cmd *exec.Cmd) { takeOffline(t, cmd, privateNetwork()) })
}
