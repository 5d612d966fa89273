package audio

import (
	"errors"
	"io"
	"runtime"
	"time"

	"github.com/hajimehoshi/oto/v2"

	"grandmastergrid/audio/internal/dsp"
)

// openOutputs connects to the system's default sound device.
func openOutputs() ([]*output, error) {
	muteDriverErrors()
	routes := []route{sharedRoute}
	if mixesStreams() {
		routes = []route{effectsRoute, musicRoute}
	}
	var outputs []*output
	for _, r := range routes {
		s, err := openOto(r.period)
		if err != nil {
			return nil, err
		}
		outputs = append(outputs, &output{route: r, device: s})
	}
	return outputs, nil
}

// otoDevice is a stream through oto.
type otoDevice struct {
	context *oto.Context
	player  oto.Player // oto silences a player that nothing refers to
	buffers buffers
}

func openOto(period int) (*otoDevice, error) {
	buffers := buffersFor(runtime.GOOS, period)
	context, ready, err := oto.NewContextWithOptions(&oto.NewContextOptions{
		SampleRate:   dsp.Rate,
		ChannelCount: 2,
		Format:       oto.FormatFloat32LE,
		BufferSize:   time.Duration(buffers.size) * time.Second / dsp.Rate,
	})
	if err != nil {
		return nil, err
	}
	// A missing device shows only now.
	<-ready
	if err := context.Err(); err != nil {
		return nil, err
	}
	if deviceMissing() {
		return nil, errors.Join(errors.New("the system lists no sound device"), context.Suspend())
	}
	return &otoDevice{context: context, buffers: buffers}, context.Suspend()
}

// Resume mixes further ahead than usual before it starts the device. An empty
// device fills itself all at once, and oto pads what is not ready with silence,
// which would cut into the attack of the very sound that woke it.
func (s *otoDevice) Resume(stream io.Reader) error {
	usual := s.buffers.ahead() * frameBytes
	first := usual + s.buffers.empty*frameBytes

	s.player = s.context.NewPlayer(stream)
	buffer := s.player.(oto.BufferSizeSetter)
	buffer.SetBufferSize(first)
	s.player.Play()
	for s.player.UnplayedBufferSize() < first {
		time.Sleep(time.Millisecond)
	}
	buffer.SetBufferSize(usual)
	return s.context.Resume()
}

// Suspend is as near as oto comes to releasing a device.
func (s *otoDevice) Suspend() error { return errors.Join(s.context.Suspend(), s.player.Close()) }

func (s *otoDevice) Err() error { return s.context.Err() }

func (s *otoDevice) Unplugged() bool { return deviceMissing() }
