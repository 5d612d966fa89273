package rig

import (
	"encoding/binary"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

const (
	sampleRate = 48000
	frameBytes = 8 // two 32-bit floats
)

// Sound is a private PulseAudio server that records whatever is played to it.
type Sound struct {
	t        testing.TB
	dir      string
	server   *Process
	recorder *Process
}

// NewSound starts the server and its recorder.
func NewSound(t testing.TB) *Sound {
	t.Helper()
	need(t, "pulseaudio", "parec")
	s := &Sound{t: t, dir: scratchDir(t)}
	socket := filepath.Join(s.dir, "socket")
	// Without rewinds the sink works at most 50 ms ahead, rather than 2 s.
	s.server = s.spawn("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--realtime=no", "--high-priority=no",
		"-L", "module-null-sink sink_name=out rate=48000 format=float32le norewinds=1",
		"-L", "module-native-protocol-unix auth-anonymous=1 socket="+socket)
	s.server.await("a socket", func() bool {
		_, err := os.Stat(socket)
		return err == nil
	})
	s.recorder = s.spawn("parec", "--device=out.monitor", "--format=float32le", "--rate=48000", "--channels=2", "--latency-msec=10")
	s.recorder.await("a recording", func() bool { return s.Now() > 0 })
	return s
}

func (s *Sound) spawn(name string, args ...string) *Process {
	s.t.Helper()
	cmd := exec.Command(name, args...)
	cmd.Env = s.Env()
	return Spawn(s.t, cmd)
}

// Env is a whole environment in which a program's only sound device is this server.
func (s *Sound) Env() []string { return sealedEnv(s.dir, s.route()...) }

func (s *Sound) route() []string {
	s.t.Helper()
	return append(alsaConfig(s.t, "pcm.default { type pulse }\n"), "PULSE_SERVER=unix:"+filepath.Join(s.dir, "socket"))
}

// NoSound is a whole environment in which a program finds no sound device.
func NoSound(t testing.TB) []string {
	t.Helper()
	return sealedEnv(scratchDir(t), alsaConfig(t, "")...)
}

// alsaConfig returns the variables that replace the whole of ALSA's configuration, and so hide any real device.
func alsaConfig(t testing.TB, config string) []string {
	t.Helper()
	path := filepath.Join(scratchDir(t), "alsa.conf")
	must(t, os.WriteFile(path, []byte(config), 0o600))
	return []string{"ALSA_CONFIG_PATH=" + path}
}

// Kill makes the server vanish, as if it had crashed.
func (s *Sound) Kill() { s.server.Kill() }

// Now is the length of the recording so far.
func (s *Sound) Now() time.Duration {
	return time.Duration(s.recorder.stdout.size()/frameBytes) * time.Second / sampleRate
}

// Since returns what has been recorded after a moment given by Now.
func (s *Sound) Since(mark time.Duration) Clip {
	raw := []byte(s.recorder.stdout.from(frames(mark) * frameBytes))
	clip := make(Clip, len(raw)/frameBytes)
	for i := range clip {
		for channel := range clip[i] {
			clip[i][channel] = float64(math.Float32frombits(binary.LittleEndian.Uint32(raw[i*frameBytes+4*channel:])))
		}
	}
	return clip
}

// Record listens for the given time from now.
func (s *Sound) Record(length time.Duration) Clip {
	s.t.Helper()
	return s.WaitFor("more sound", s.Now(), func(c Clip) bool { return len(c) >= frames(length) })[:frames(length)]
}

// WaitFor waits until what has been recorded since mark satisfies heard, and returns it.
func (s *Sound) WaitFor(what string, mark time.Duration, heard func(Clip) bool) (clip Clip) {
	s.t.Helper()
	s.recorder.await(what, func() bool {
		time.Sleep(40 * time.Millisecond) // each look decodes the whole clip
		clip = s.Since(mark)
		return heard(clip)
	})
	return clip
}

func frames(d time.Duration) int { return int(d * sampleRate / time.Second) }

// A Clip is recorded sound: left and right samples at 48 kHz, with a full scale of 1.
type Clip [][2]float64

// Peak is the size of the largest sample.
func (c Clip) Peak() (peak float64) {
	for _, f := range c {
		peak = max(peak, math.Abs(f[0]), math.Abs(f[1]))
	}
	return peak
}

// RMS is the root mean square of the samples.
func (c Clip) RMS() float64 {
	var sum float64
	for _, f := range c {
		sum += f[0]*f[0] + f[1]*f[1]
	}
	return math.Sqrt(sum / float64(max(1, 2*len(c))))
}

// Onset is the time of the first sample above the level, if there is one.
func (c Clip) Onset(level float64) (time.Duration, bool) {
	for i := range c {
		if c[i:i+1].Peak() > level {
			return time.Duration(i) * time.Second / sampleRate, true
		}
	}
	return 0, false
}
