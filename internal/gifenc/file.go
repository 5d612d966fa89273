package gifenc

import (
	"encoding/binary"
	"image"
	"slices"
)

// The fixed parts of the format. Each frame covers the whole picture, and has a palette of its own.
const (
	noGlobalPalette = "\x70\x00\x00"
	loopForEver     = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	paintOver       = "\x21\xf9\x04\x05\x00\x00\xff\x00" // keeps the last frame, under the index transparent
	delayOffset     = 4                                  // within paintOver
	atCorner        = ",\x00\x00\x00\x00"
	localPalette    = 0x87 // of 256 entries
	bitsPerPixel    = 8
	longestBlock    = 255
	trailer         = ';'
)

// file is the GIF89a container.
type file struct {
	size    image.Point
	bytes   []byte
	delayAt int // where the last frame says how long it is shown
}

func (f *file) appendSize() {
	f.bytes = binary.LittleEndian.AppendUint16(f.bytes, uint16(f.size.X))
	f.bytes = binary.LittleEndian.AppendUint16(f.bytes, uint16(f.size.Y))
}

func (f *file) begin(size image.Point) {
	f.size = size
	f.bytes = []byte("GIF89a")
	f.appendSize()
	f.bytes = append(f.bytes, noGlobalPalette+loopForEver...)
}

// addFrame appends compressed pixels, and reports whether the ended file would then be within a limit.
// If not, it adds nothing. The frame has no duration until it is prolonged.
func (f *file) addFrame(colors *[256]rgb, codes []byte, limit int) bool {
	start := len(f.bytes)
	f.bytes = append(f.bytes, paintOver+atCorner...)
	f.appendSize()
	f.bytes = append(f.bytes, localPalette)
	for _, color := range colors {
		f.bytes = append(f.bytes, byte(color.r), byte(color.g), byte(color.b))
	}
	f.bytes = append(f.bytes, bitsPerPixel)
	for block := range slices.Chunk(codes, longestBlock) {
		f.bytes = append(f.bytes, byte(len(block)))
		f.bytes = append(f.bytes, block...)
	}
	f.bytes = append(f.bytes, 0)
	if len(f.bytes) >= limit {
		f.bytes = f.bytes[:start]
		return false
	}
	f.delayAt = start + delayOffset
	return true
}

// prolong shows the last frame for some more hundredths of a second.
func (f *file) prolong(delay int) {
	field := f.bytes[f.delayAt:]
	binary.LittleEndian.PutUint16(field, binary.LittleEndian.Uint16(field)+uint16(delay))
}

func (f *file) end() []byte { return append(f.bytes, trailer) }
