package gifenc

import "math/bits"

// The codes of GIF's LZW with 8 bits to a pixel. Those below clearCode are single pixels.
const (
	clearCode = 256
	endCode   = 257
	codeCount = 4096
)

// pixel is what may be written at one place.
type pixel struct {
	color     rgb
	tolerance int32 // any entry this near to the colour will do
	index     byte  // the best entry, and after compression the one that was written
	mayStay   bool  // it may be transparent
}

// phrase is an entry of the dictionary: its parent's pixels, and one more. Code 0 is nobody's child, so it means none.
type phrase struct {
	parent, firstChild, nextSibling uint16
	last                            byte
}

// match is a phrase that may stand for some pixels.
type match struct {
	code   uint16
	length int
}

// compressor is LZW that takes the longest phrase which is near enough, where the usual one takes the
// longest that is exact. Any decoder reads the result.
type compressor struct {
	pixels  []pixel
	colors  *[256]rgb
	phrases [codeCount]phrase
	next    int // the first unused code

	output      []byte
	pending     uint32 // bits that do not fill a byte yet
	pendingBits int
}

// compress returns bytes that are good until the next call, and sets each pixel's index to what they hold for it.
func (c *compressor) compress(pixels []pixel, colors *[256]rgb) []byte {
	c.pixels = pixels
	c.colors = colors
	c.output = c.output[:0]
	c.pending = 0
	c.pendingBits = 0
	c.next = endCode + 1
	c.restart()
	for at := 0; at < len(pixels); {
		m := c.longest(at)
		c.emit(m.code)
		c.settle(at, m)
		at += m.length
		c.grow(m.code, at)
	}
	c.emit(endCode)
	if c.pendingBits > 0 {
		c.output = append(c.output, byte(c.pending))
	}
	return c.output
}

// restart empties the dictionary.
func (c *compressor) restart() {
	c.emit(clearCode)
	for i := range clearCode {
		c.phrases[i] = phrase{last: byte(i)}
	}
	c.next = endCode + 1
}

// emit writes a code in as many bits as the highest code so far needs.
func (c *compressor) emit(code uint16) {
	c.pending |= uint32(code) << c.pendingBits
	c.pendingBits += bits.Len(uint(c.next - 1))
	for c.pendingBits >= 8 {
		c.output = append(c.output, byte(c.pending))
		c.pending >>= 8
		c.pendingBits -= 8
	}
}

// longest returns the longest match that begins with a pixel's index.
func (c *compressor) longest(at int) match {
	return c.extend(at, match{code: uint16(c.pixels[at].index), length: 1})
}

// extend returns the longest match at a pixel that begins with a shorter one.
func (c *compressor) extend(at int, m match) match {
	if at+m.length == len(c.pixels) {
		return m
	}
	p := &c.pixels[at+m.length]
	best := m
	for code := c.phrases[m.code].firstChild; code != 0; code = c.phrases[code].nextSibling {
		if !c.accepts(p, c.phrases[code].last) {
			continue
		}
		if longer := c.extend(at, match{code: code, length: m.length + 1}); longer.length > best.length {
			best = longer
		}
	}
	return best
}

func (c *compressor) accepts(p *pixel, index byte) bool {
	if index == transparent {
		return p.mayStay
	}
	return index == p.index || p.color.distance(c.colors[index]) <= p.tolerance
}

// settle gives the pixels of a match the indexes of its phrase.
func (c *compressor) settle(at int, m match) {
	code := m.code
	for i := at + m.length - 1; i >= at; i-- {
		c.pixels[i].index = c.phrases[code].last
		code = c.phrases[code].parent
	}
}

// grow adds the phrase that a decoder will: the one just written, and the first pixel of the next.
func (c *compressor) grow(parent uint16, at int) {
	if c.next == codeCount {
		c.restart()
		return
	}
	if at < len(c.pixels) {
		c.phrases[c.next] = phrase{parent: parent, nextSibling: c.phrases[parent].firstChild, last: c.chooseFirst(at)}
		c.phrases[parent].firstChild = uint16(c.next)
	}
	c.next++
}

// chooseFirst fixes the index of a pixel that begins a phrase: its own, or transparent if that leads as far.
func (c *compressor) chooseFirst(at int) byte {
	p := &c.pixels[at]
	if p.mayStay && c.extend(at, match{code: transparent, length: 1}).length >= c.longest(at).length {
		p.index = transparent
	}
	return p.index
}
