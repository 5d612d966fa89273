package main

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"grandmastergrid/internal/online"
	"grandmastergrid/internal/variant"
)

// With this variable set, the test binary is the server.
const beServer = "GRID_TEST_BE_SERVER"

func TestMain(m *testing.M) {
	if os.Getenv(beServer) != "" {
		main()
	}
	os.Exit(m.Run())
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// process is a server of the test's own, on loopback.
type process struct {
	*exec.Cmd
	t       testing.TB
	address string
	client  *http.Client
}

func launch(t testing.TB, dir string, args ...string) *process {
	t.Helper()
	cmd := exec.Command(cmp.Or(*otherServer, os.Args[0]), append(args, "--addr", "127.0.0.1:0", "--data-dir", dir)...)
	cmd.Env = append(os.Environ(), beServer+"=1")
	cmd.Stderr = os.Stderr
	out, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	p := &process{Cmd: cmd, t: t, client: &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 1000}}}
	t.Cleanup(p.stop)
	if _, err := fmt.Fscanf(bufio.NewReader(out), "Listening on %s", &p.address); err != nil {
		t.Fatal(err)
	}
	return p
}

// kill may be called again, and from any goroutine.
func (p *process) kill() {
	if err := p.Process.Kill(); err != nil && !errors.Is(err, os.ErrProcessDone) {
		p.t.Log(err)
	}
}

// stop kills the server and waits for its end, unless that has been waited for already.
func (p *process) stop() {
	if p.ProcessState != nil {
		return
	}
	p.kill()
	err := p.Wait()
	if _, exited := errors.AsType[*exec.ExitError](err); !exited {
		must(p.t, err)
	}
}

func (p *process) request(method, path, token, body string) (*http.Response, error) {
	req, err := http.NewRequest(method, "http://"+p.address+path, strings.NewReader(body))
	if err != nil {
		return nil, err
	}
	req.Header.Set(online.FeaturesHeader, online.AllFeatures.String())
	if token != "" {
		req.Header.Set("Authorization", "Bearer "+token)
	}
	res, err := p.client.Do(req)
	if err == nil && res.StatusCode/100 != 2 {
		defer res.Body.Close()
		text, err := io.ReadAll(res.Body)
		return nil, errors.Join(fmt.Errorf("%s %s: %s %s", method, path, res.Status, text), err)
	}
	return res, err
}

func call[T online.Grant | online.State](p *process, method, path, token, body string) (v T, err error) {
	res, err := p.request(method, path, token, body)
	if err != nil {
		return v, err
	}
	defer res.Body.Close()
	data, err := io.ReadAll(res.Body)
	if err != nil {
		return v, err
	}
	return v, json.Unmarshal(data, &v)
}

// seats are a game's grants, White's first.
type seats [2]online.Grant

func (p *process) pair(t testing.TB, clock string) (s seats) {
	t.Helper()
	var err error
	s[0], err = call[online.Grant](p, "POST", "/api/games", "", fmt.Sprintf(`{"clock": %q}`, clock))
	if err == nil {
		s[1], err = call[online.Grant](p, "POST", "/api/games/"+s[0].ID+"/join", "", `{"name": "Bo"}`)
	}
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func (p *process) play(s seats, ply int, action variant.Action) error {
	_, err := call[online.State](p, "POST", "/api/games/"+s[0].ID+"/actions", s[ply%2].Token, fmt.Sprintf(`{"ply": %d, "action": %q}`, ply, action))
	return err
}

// script returns random moves that do not end the game.
func script(t testing.TB, seed uint64, plies int) (moves []variant.Action) {
	random := rand.New(rand.NewPCG(seed, 0))
	position, err := variant.Standard.Start(0)
	must(t, err)
	for len(moves) < plies {
		actions := position.Actions()
		step, err := position.Play(actions[random.IntN(len(actions))])
		must(t, err)
		if step.After.Outcome().Over() {
			return script(t, seed+1<<32, plies)
		}
		moves = append(moves, step.Action)
		position = step.After
	}
	return moves
}

func TestKillingTheServerLosesNothingAcknowledged(t *testing.T) {
	type table struct {
		seats
		moves        []variant.Action
		acknowledged int
	}
	dir := t.TempDir()
	lift := "--requests-per-second=1000000"
	p := launch(t, dir, lift)
	tables := make([]table, 8)
	for i := range tables {
		tables[i] = table{seats: p.pair(t, "10+5"), moves: script(t, uint64(i), 200)}
	}
	for range 3 {
		var played atomic.Int32
		var players sync.WaitGroup
		for i := range tables {
			players.Go(func() {
				g := &tables[i]
				for g.acknowledged < len(g.moves) {
					if p.play(g.seats, g.acknowledged, g.moves[g.acknowledged]) != nil {
						return // the server has been killed
					}
					g.acknowledged++
					if played.Add(1) == 100 {
						p.kill() // with the other games' moves in flight
					}
				}
			})
		}
		players.Wait()
		if played.Load() < 100 {
			t.Fatalf("only %d moves were accepted", played.Load())
		}
		p.stop()
		p = launch(t, dir, lift)
		for _, g := range tables {
			s, err := call[online.State](p, "GET", "/api/games/"+g.seats[0].ID, "", "")
			if n := len(s.Actions); err != nil || n < g.acknowledged || n > g.acknowledged+1 || !slices.Equal(s.Actions, g.moves[:n]) || s.Running != "" {
				t.Fatalf("after %d acknowledged: %+v, %v", g.acknowledged, s, err)
			}
		}
	}
	expect(t, 0, "ok\ngames 8\n", "check", "--data-dir", dir)
}

func TestASignalEndsTheServerAndItsStreamsCleanly(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows cannot send a process a signal")
	}
	p := launch(t, t.TempDir())
	s := p.pair(t, "10+5")
	stream, err := p.request("GET", "/api/games/"+s[0].ID+"/events", s[0].Token, "")
	if err != nil {
		t.Fatal(err)
	}
	defer stream.Body.Close()
	defer time.AfterFunc(30*time.Second, p.kill).Stop()
	must(t, p.Process.Signal(syscall.SIGTERM))
	if _, err := io.ReadAll(stream.Body); err != nil {
		t.Errorf("the stream ended with %v", err)
	}
	if err := p.Wait(); err != nil {
		t.Error(err)
	}
}

// expect checks a command's status and the start of its output, or else part of its one line of error.
func expect(t *testing.T, status int, want string, args ...string) {
	t.Helper()
	var out, errs bytes.Buffer
	got := run(args, &out, &errs)
	fits := strings.HasPrefix(out.String(), want) && errs.Len() == 0
	if status != 0 {
		fits = strings.Contains(errs.String(), want) && strings.Count(errs.String(), "\n") == 1 && out.Len() == 0
	}
	if got != status || !fits {
		t.Errorf("%q: got %d, %q, %q; want %d, %q", args, got, &out, &errs, status, want)
	}
}

func TestHostCommandsWorkWhileServing(t *testing.T) {
	dir := t.TempDir()
	restored := t.TempDir()
	in := "--data-dir=" + dir
	p := launch(t, dir, "--feedback-per-hour", "1")
	if err := online.SendFeedback(t.Context(), p.address, online.Idea, "More themes."); err != nil {
		t.Fatal(err)
	}
	if err := online.SendFeedback(t.Context(), p.address, online.Idea, "And more."); !strings.Contains(fmt.Sprint(err), "Too much feedback") {
		t.Errorf("got %v", err)
	}
	expect(t, 0, "1\n", "feedback", "count", in)
	expect(t, 0, `{"id":1,"received":"20`, in, "feedback", "export")
	expect(t, 0, "", "backup", in, filepath.Join(restored, "server.db"))
	expect(t, 1, "exists already", "backup", filepath.Join(restored, "server.db"), in)
	expect(t, 1, "Cannot write", "backup", filepath.Join(restored, "no", "such"), in)
	expect(t, 0, "removed 0\n", "feedback", "prune", in)
	expect(t, 0, "removed 1\n", "feedback", "prune", "--days", "0", in)
	expect(t, 0, "ok\ngames 0\nfeedback 0\n", "check", in)
	expect(t, 0, "ok\ngames 0\nfeedback 1\n", "check", "--data-dir", restored)
	expect(t, 1, "Another server", in, "--addr", "127.0.0.1:0")
	expect(t, 1, "Cannot listen", "--data-dir", restored, "--addr", p.address)
}

func TestTheCommandLine(t *testing.T) {
	expect(t, 0, "Usage:", "--help")
	expect(t, 0, "Grandmaster Grid server ", "--version")
	in := "--data-dir=" + t.TempDir()
	expect(t, 1, "no server's data", "check", in)
	for args, want := range map[string]string{
		"dance": "not a command", "feedback": "count, export or prune", "backup": "Name one file",
		"check --dance": "no flag --dance", "check --addr 8080": "not an address", "check --addr": "needs an argument",
		"check --max-games 0": "whole number", "check --keep-games 3": "such as 90s", "check --trusted-proxy nginx": "or a range",
		"feedback prune --days -1": "out of range",
	} {
		expect(t, 2, want, append([]string{in}, strings.Fields(args)...)...)
	}
	f, _, err := parseFlags([]string{"--trusted-proxy", "127.0.0.1, 10.0.0.0/8", "--trusted-proxy", "::1"})
	if got := fmt.Sprint(f.Addr, f.TrustedProxies, err); got != "127.0.0.1:8080[127.0.0.1/32 10.0.0.0/8 ::1/128] <nil>" {
		t.Errorf("got %s", got)
	}
}
