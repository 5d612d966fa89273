package audio

import (
	"errors"
	"io"
	"time"

	"github.com/hajimehoshi/oto/v2"

	"grandmastergrid/audio/internal/dsp"
)

// The device takes a period at a time and holds two. Waking for each costs more
// than the synthesis does, so the period is as long as prompt effects allow.
const (
	period       = 1024                                    // frames
	deviceBuffer = (2*period + 1) * time.Second / dsp.Rate // oto rounds the odd frame away
	firstGulp    = 3 * period * frameBytes                 // the two that it holds, and the one that waits for room
	mixedAhead   = (period + blockFrames) * frameBytes     // a little over, as a device may round its period up
)

// speakers is the system's default sound device.
type speakers struct {
	*oto.Context
	stream io.Reader
	player oto.Player // oto silences a player that nothing refers to
}

func openSpeakers(stream io.Reader) (device, error) {
	hushDrivers()
	ctx, ready, err := oto.NewContextWithOptions(&oto.NewContextOptions{
		SampleRate:   dsp.Rate,
		ChannelCount: 2,
		Format:       oto.FormatFloat32LE,
		BufferSize:   deviceBuffer,
	})
	if err != nil {
		return nil, err
	}
	// A missing device shows only now.
	<-ready
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if err := ctx.Suspend(); err != nil {
		return nil, err
	}
	return &speakers{Context: ctx, stream: stream}, nil
}

// Resume mixes further ahead than usual before it starts the device. An empty
// device fills itself in one gulp, and oto pads what is not ready with silence,
// which would cut into the attack of the very sound that woke it.
func (s *speakers) Resume() error {
	s.player = s.NewPlayer(s.stream)
	buffer := s.player.(oto.BufferSizeSetter)
	buffer.SetBufferSize(firstGulp + mixedAhead)
	s.player.Play()
	for s.player.UnplayedBufferSize() < firstGulp+mixedAhead {
		time.Sleep(time.Millisecond)
	}
	buffer.SetBufferSize(mixedAhead)
	return s.Context.Resume()
}

// Suspend is as near as oto comes to releasing a device.
func (s *speakers) Suspend() error {
	return errors.Join(s.Context.Suspend(), s.player.Close())
}
