package main

import (
	"bufio"
	"bytes"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"grandmastergrid/internal/variant"
)

var (
	loadGames   = flag.Int("games", 500, "simultaneous games in BenchmarkLoad")
	loadSeconds = flag.Int("seconds", 60, "how long they last")
	otherServer = flag.String("server", "", "run this program, such as an earlier release, instead of this build")
)

// BenchmarkLoad plays a move a second in each game, with both players' streams open. A move is timed
// from when it was due, so that a stall counts against every move that it holds up, until it is
// acknowledged and until the opponent's stream has it.
func BenchmarkLoad(b *testing.B) {
	games := *loadGames
	plies := *loadSeconds
	p := launch(b, b.TempDir(), "--requests-per-second=100000", "--games-per-minute=100000", "--streams-per-address=100000", fmt.Sprint("--max-streams=", 4*games))
	defer time.AfterFunc(time.Duration(plies)*time.Second+3*time.Minute, p.kill).Stop()
	tables := make([]seats, games)
	scripts := make([][]variant.Action, games)
	acknowledged := make([]time.Time, games*plies)
	delivered := make([]time.Time, games*plies)
	var work sync.WaitGroup
	for i := range games {
		tables[i] = p.pair(b, "10+5")
		scripts[i] = script(b, uint64(i), plies)
		for side, seat := range tables[i] {
			stream, err := p.request("GET", "/api/games/"+seat.ID+"/events", seat.Token, "")
			if err != nil {
				b.Fatal(err)
			}
			b.Cleanup(func() { must(b, stream.Body.Close()) })
			work.Go(func() { noteArrivals(stream.Body, 1-side, delivered[i*plies:][:plies]) })
		}
	}
	start := time.Now().Add(time.Second)
	due := func(game, ply int) time.Time {
		return start.Add(time.Duration(ply*games+game) * time.Second / time.Duration(games))
	}
	for i := range games {
		work.Go(func() {
			for ply, move := range scripts[i] {
				time.Sleep(time.Until(due(i, ply)))
				if err := p.play(tables[i], ply, move); err != nil {
					b.Error(err)
					p.kill() // which ends the streams
					return
				}
				acknowledged[i*plies+ply] = time.Now()
			}
		})
	}
	work.Wait()
	report := func(name string, times []time.Time) {
		var ms []float64
		for i, at := range times {
			if at.IsZero() {
				b.Fatalf("move %d of game %d has no %s", i%plies, i/plies, name)
			}
			ms = append(ms, at.Sub(due(i/plies, i%plies)).Seconds()*1000)
		}
		slices.Sort(ms)
		b.ReportMetric(ms[len(ms)/2], name+"-p50-ms")
		b.ReportMetric(ms[len(ms)*99/100], name+"-p99-ms")
	}
	report("ack", acknowledged)
	report("delivery", delivered)
	if megabytes, known := peakMemory(p.Process.Pid); known {
		b.ReportMetric(megabytes, "server-peak-MB")
	}
	p.stop()
	b.ReportMetric((p.ProcessState.UserTime()+p.ProcessState.SystemTime()).Seconds()*1000/float64(games*plies), "server-cpu-ms/move")
	b.ReportMetric(0, "ns/op")
}

// noteArrivals records when a stream first shows each ply of one side.
func noteArrivals(stream io.Reader, side int, arrivals []time.Time) {
	lines := bufio.NewScanner(stream)
	for seen := 0; seen < len(arrivals) && lines.Scan(); {
		_, list, _ := bytes.Cut(lines.Bytes(), []byte(`"actions":[`))
		list, _, _ = bytes.Cut(list, []byte("]"))
		for ; seen < bytes.Count(list, []byte(`"`))/2; seen++ {
			if seen%2 == side {
				arrivals[seen] = time.Now()
			}
		}
	}
}

// peakMemory returns a process's largest resident size, where Linux reports it.
func peakMemory(pid int) (megabytes float64, known bool) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	if err != nil {
		return 0, false
	}
	_, rest, _ := strings.Cut(string(status), "VmHWM:")
	var kibibytes float64
	_, err = fmt.Sscan(rest, &kibibytes)
	return kibibytes * 1024 / 1e6, err == nil
}
