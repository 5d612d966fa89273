package audio

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
	"sync"

	"grandmastergrid/audio/internal/ambience"
	"grandmastergrid/audio/internal/dsp"
	"grandmastergrid/audio/internal/music"
)

const (
	blockFrames = 128      // the most that is mixed between two looks at the requests
	frameBytes  = 8        // two 32-bit floats
	effectsGain = 1.55     // balances the effects against the music
	roomDecay   = 0.7      // seconds that the effects' echoes last
	tailFrames  = dsp.Rate // after the last voice, for its echoes to die and leave the device
)

// A mixer is an endless stream of what one route carries.
type mixer struct {
	mu       sync.Mutex // a device's last read before a pause can overlap its first after
	requests *requests
	route    route
	rng      *rand.Rand
	music    *music.Music
	ambience *ambience.Ambience
	effects  dsp.Track
	room     *dsp.Reverb
	master   dsp.Master

	moodFader, musicFader, effectsFader dsp.Fader
	musicTail, effectsTail              int // frames until each counts as silent

	dry, bus, out [blockFrames]dsp.Frame
}

func newMixer(seed uint64, q *requests, r route) *mixer {
	return &mixer{
		requests:  q,
		route:     r,
		master:    dsp.Master{Ceiling: r.ceiling},
		rng:       rand.New(rand.NewPCG(seed, 2)),
		music:     music.New(seed),
		ambience:  ambience.New(seed),
		moodFader: dsp.Fader{Time: moodTime},
		room:      dsp.NewReverb(0.3, roomDecay, 0.075),
	}
}

// Read gives at most one block, as interleaved little-endian floats. It never fails.
func (m *mixer) Read(p []byte) (int, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	out := m.out[:min(blockFrames, len(p)/frameBytes)]
	m.mix(out)
	for i, f := range out {
		binary.LittleEndian.PutUint32(p[i*frameBytes:], math.Float32bits(float32(f.L)))
		binary.LittleEndian.PutUint32(p[i*frameBytes+4:], math.Float32bits(float32(f.R)))
	}
	return len(out) * frameBytes, nil
}

func (m *mixer) mix(out []dsp.Frame) {
	gains, mood, effects := m.requests.take(m.route, m.musicTail > 0 || m.effectsTail > 0)
	for _, e := range effects {
		if m.effects.Len() < maxEffects {
			m.effects.Add(e.Delay.Seconds(), e.voice(m.rng))
		}
	}
	clear(out)
	m.mixMusic(out, gains.music, mood)
	m.mixEffects(out, effectsGain*gains.effects)
	m.master.Apply(out)
}

// mixMusic holds the music's place while it cannot be heard.
func (m *mixer) mixMusic(out []dsp.Frame, gain float64, mood Mood) {
	// While one fader is shut, the other can jump unheard.
	level := mood.level()
	if m.musicFader.Gain == 0 {
		m.moodFader.Gain = level
	}
	if m.moodFader.Gain == 0 {
		m.musicFader.Gain = gain
	}
	if gain*level == 0 && m.musicFader.Gain*m.moodFader.Gain == 0 {
		m.musicTail = max(0, m.musicTail-len(out))
		return
	}
	m.musicTail = tailFrames
	m.music.Tension = clamp(mood.Tension, 0)
	m.music.Ending = mood.ending()
	dry := m.dry[:len(out)]
	bus := m.bus[:len(out)]
	m.music.Render(dry)
	m.ambience.Mix(dry, ambience.Place(mood.Place))
	clear(bus)
	m.moodFader.Mix(bus, dry, level)
	m.musicFader.Mix(out, bus, gain)
}

func (m *mixer) mixEffects(out []dsp.Frame, gain float64) {
	if m.effectsTail == 0 {
		// In silence the fader can jump, and must: a slide would blunt the next attack.
		m.effectsFader.Gain = gain
	}
	if m.effects.Len() > 0 {
		m.effectsTail = tailFrames
	}
	if m.effectsTail == 0 {
		return
	}
	m.effectsTail = max(0, m.effectsTail-len(out))
	bus := m.bus[:len(out)]
	clear(bus)
	m.effects.Mix(bus)
	m.room.Apply(bus)
	m.effectsFader.Mix(out, bus, gain)
}
