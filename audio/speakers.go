package audio

import (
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
	mixedAhead   = (period + blockFrames) * frameBytes     // a little over, as a device may round its period up
)

// speakers is the system's default sound device.
type speakers struct {
	*oto.Context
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
	player := ctx.NewPlayer(stream)
	player.(oto.BufferSizeSetter).SetBufferSize(mixedAhead)
	player.Play()
	return &speakers{ctx, player}, nil
}

// Close is as near as oto comes to releasing a device. Nothing could be done about a failure.
func (s *speakers) Close() {
	_ = s.player.Close()
	_ = s.Suspend()
}
