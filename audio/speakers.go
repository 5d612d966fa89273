package audio

import (
	"errors"
	"io"
	"time"

	"github.com/hajimehoshi/oto/v2"

	"grandmastergrid/audio/internal/dsp"
)

// openOutlets connects to the system's default sound device.
func openOutlets() ([]*outlet, error) {
	hushDrivers()
	routes := []route{sharedRoute}
	if mixesStreams() {
		routes = []route{effectsRoute, musicRoute}
	}
	var outlets []*outlet
	for _, r := range routes {
		s, err := openSpeakers(r.period)
		if err != nil {
			return nil, err
		}
		outlets = append(outlets, &outlet{route: r, device: s})
	}
	return outlets, nil
}

// speakers is a stream through oto. The device holds two periods, and a third waits for room.
type speakers struct {
	context *oto.Context
	player  oto.Player // oto silences a player that nothing refers to
	period  int
}

func openSpeakers(period int) (*speakers, error) {
	context, ready, err := oto.NewContextWithOptions(&oto.NewContextOptions{
		SampleRate:   dsp.Rate,
		ChannelCount: 2,
		Format:       oto.FormatFloat32LE,
		BufferSize:   time.Duration(2*period+1) * time.Second / dsp.Rate, // oto rounds the odd frame away
	})
	if err != nil {
		return nil, err
	}
	// A missing device shows only now.
	<-ready
	if err := context.Err(); err != nil {
		return nil, err
	}
	return &speakers{context: context, period: period}, context.Suspend()
}

// Resume mixes further ahead than usual before it starts the device. An empty
// device fills itself in one gulp, and oto pads what is not ready with silence,
// which would cut into the attack of the very sound that woke it.
func (s *speakers) Resume(stream io.Reader) error {
	usual := (s.period + blockFrames) * frameBytes // a little over, as a device may round its period up
	first := usual + 3*s.period*frameBytes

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
func (s *speakers) Suspend() error { return errors.Join(s.context.Suspend(), s.player.Close()) }

func (s *speakers) Err() error { return s.context.Err() }
