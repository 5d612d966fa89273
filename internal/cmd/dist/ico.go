package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image/png"
	"io"

	"grandmastergrid/internal/glyph"
)

type icoEntry struct {
	Width, Height, _, _ uint8 // 0 stands for 256
	Planes, Depth       uint16
	Length, Offset      uint32
}

// writeICO writes a directory, and then a PNG of each size.
func writeICO(out io.Writer, sizes ...int) error {
	header := [3]uint16{0, 1, uint16(len(sizes))}
	entries := make([]icoEntry, len(sizes))
	var pictures bytes.Buffer
	for i, size := range sizes {
		start := pictures.Len()
		if err := png.Encode(&pictures, glyph.Logo(size)); err != nil {
			return err
		}
		entries[i] = icoEntry{
			Width: uint8(size), Height: uint8(size), Planes: 1, Depth: 32,
			Length: uint32(pictures.Len() - start), Offset: uint32(binary.Size(header) + binary.Size(entries) + start),
		}
	}
	order := binary.LittleEndian
	return errors.Join(binary.Write(out, order, header), binary.Write(out, order, entries), binary.Write(out, order, pictures.Bytes()))
}
