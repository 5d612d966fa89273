package reel

import (
	"context"
	"image"

	"grandmastergrid/internal/ease"
	"grandmastergrid/internal/gifenc"
)

const mostBytes = 8_000_000

// drawnFrame is a frame on its way to the encoder. Nobody changes its picture.
type drawnFrame struct {
	picture *image.RGBA
	cut     bool // it begins another shot
}

// edit encodes frames until there are no more, or it is cancelled and returns nil. It dissolves each
// shot into the next, and the last into the first. It calls wake whenever there is room for a frame.
func edit(ctx context.Context, frames <-chan drawnFrame, wake func()) []byte {
	encoder := gifenc.New(frameSize, frameTime, gifenc.Limit{Bytes: mostBytes, Frames: mostFrames})
	var first, last *image.RGBA
	for {
		var frame drawnFrame
		select {
		case <-ctx.Done():
			return nil
		case frame = <-frames:
		}
		wake()
		switch {
		case frame.picture == nil:
			dissolve(encoder, last, first)
			return encoder.Finish()
		case first == nil:
			first = frame.picture
		case frame.cut:
			dissolve(encoder, last, frame.picture)
		}
		quality := gifenc.Moving
		if frame.cut {
			quality = gifenc.Lasting
		}
		encoder.Add(frame.picture, quality)
		last = frame.picture
	}
}

// dissolve adds the frames that lie between two pictures.
func dissolve(encoder *gifenc.Encoder, from, to *image.RGBA) {
	between := image.NewRGBA(from.Rect)
	for step := range dissolveFrames {
		share := float32(step+1) / (dissolveFrames + 1)
		for i := range between.Pix {
			between.Pix[i] = byte(ease.Mix(float32(from.Pix[i]), float32(to.Pix[i]), share) + .5)
		}
		encoder.Add(between, gifenc.Fleeting)
	}
}
