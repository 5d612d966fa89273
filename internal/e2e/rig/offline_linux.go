package rig

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"sync"
	"syscall"
	"testing"
	"unsafe"

	"golang.org/x/sys/unix"
)

// A test's binary that is started under one of these names cuts itself off, and then becomes the
// program that its arguments name.
const (
	withLoopback = "with-private-loopback"
	withNoSocket = "with-no-network-socket"
)

// privateNetwork is how to start a process in a network of its own, or nil where that is not allowed.
var privateNetwork = sync.OnceValue(func() *syscall.SysProcAttr {
	how := syscall.SysProcAttr{Cloneflags: syscall.CLONE_NEWNET}
	if os.Geteuid() != 0 {
		how.Cloneflags |= syscall.CLONE_NEWUSER
		how.UidMappings = []syscall.SysProcIDMap{{HostID: os.Geteuid(), Size: 1}}
		how.GidMappings = []syscall.SysProcIDMap{{HostID: os.Getegid(), Size: 1}}
	}
	trial := exec.Cmd{Path: "/proc/self/exe", Args: []string{withLoopback, "/bin/true"}, SysProcAttr: &how}
	if trial.Run() != nil {
		return nil
	}
	return &how
})

// takeOffline gives a command a network in which there is only itself, or with none, no network at all.
func takeOffline(t testing.TB, cmd *exec.Cmd, network *syscall.SysProcAttr) {
	t.Helper()
	self, err := os.Executable()
	must(t, err)
	cmd.Args = append([]string{withNoSocket, cmd.Path}, cmd.Args[1:]...)
	cmd.Path = self
	if network != nil {
		cmd.Args[0] = withLoopback
		cmd.SysProcAttr = new(*network)
	}
	cmd.Env = append(cmd.Env, "GODEBUG=netdns=go") // the C library could pass a name to a daemon outside
}

// becomeOffline returns only in a test's own process.
func becomeOffline() {
	cutOff, ok := map[string]func() error{withLoopback: raiseLoopback, withNoSocket: refuseSockets}[os.Args[0]]
	if !ok {
		return
	}
	runtime.LockOSThread() // a filter binds the thread that sets it
	err := cutOff()
	if err == nil && os.Args[0] == withLoopback && os.Getenv(neighbourVariable) != "" {
		err = startNeighbour()
	}
	if err == nil {
		err = syscall.Exec(os.Args[1], os.Args[1:], os.Environ())
	}
	fmt.Fprintln(os.Stderr, os.Args, err)
	os.Exit(1)
}

// startNeighbour must be called on the thread that becomes the game, since its end is the neighbour's.
func startNeighbour() error {
	cmd := &exec.Cmd{Path: "/proc/self/exe", Args: []string{neighbourName}, Stdout: os.Stdout, Stderr: os.Stderr}
	dieWithParent(cmd)
	return cmd.Start()
}

func raiseLoopback() error {
	socket, err := unix.Socket(unix.AF_INET, unix.SOCK_DGRAM|unix.SOCK_CLOEXEC, 0)
	request, nameErr := unix.NewIfreq("lo")
	err = errors.Join(err, nameErr)
	if err != nil {
		return err
	}
	request.SetUint16(unix.IFF_UP)
	return unix.IoctlIfreq(socket, unix.SIOCSIFFLAGS, request)
}

// refuseSockets leaves only Unix sockets, which the display and the sound need. It takes no privilege.
func refuseSockets() error {
	const (
		load    = unix.BPF_LD | unix.BPF_W | unix.BPF_ABS
		ifEqual = unix.BPF_JMP | unix.BPF_JEQ | unix.BPF_K
		answer  = unix.BPF_RET | unix.BPF_K

		// Offsets in struct seccomp_data.
		call          = 0
		firstArgument = 16
	)
	filter := []unix.SockFilter{
		{Code: load, K: call},
		{Code: ifEqual, K: unix.SYS_SOCKET, Jf: 3},
		{Code: load, K: firstArgument},
		{Code: ifEqual, K: unix.AF_UNIX, Jt: 1},
		{Code: answer, K: unix.SECCOMP_RET_ERRNO | uint32(unix.EACCES)},
		{Code: answer, K: unix.SECCOMP_RET_ALLOW},
	}
	if err := unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0); err != nil {
		return err
	}
	program := unix.SockFprog{Len: uint16(len(filter)), Filter: &filter[0]}
	if _, _, errno := unix.Syscall(unix.SYS_PRCTL, unix.PR_SET_SECCOMP, unix.SECCOMP_MODE_FILTER, uintptr(unsafe.Pointer(&program))); errno != 0 {
		return errno
	}
	return nil
}
