package app

import (
	"grandmastergrid/audio"
	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/platform/haptic"
)

var sounds = [...]audio.Sound{
	cue.Select: audio.Select, cue.Move: audio.Move, cue.Capture: audio.Capture, cue.Castle: audio.Castle,
	cue.Promote: audio.Promote, cue.Check: audio.Check, cue.Checkmate: audio.Checkmate, cue.Win: audio.Win,
	cue.Loss: audio.Loss, cue.Draw: audio.Draw, cue.LowTime: audio.LowTime, cue.Refused: audio.Refused,
	cue.Button: audio.Button, cue.Flag: audio.Flag, cue.Arrive: audio.Arrive, cue.Swing: audio.Swing,
	cue.Thrust: audio.Thrust, cue.Charge: audio.Charge, cue.Zap: audio.Zap, cue.Crush: audio.Crush,
	cue.Slash: audio.Slash, cue.Cleave: audio.Cleave, cue.Shatter: audio.Shatter, cue.Topple: audio.Topple,
	cue.Spawn: audio.Spawn, cue.Hit: audio.Hit, cue.Bite: audio.Bite, cue.Slay: audio.Slay, cue.Heal: audio.Heal,
	cue.Sword: audio.Sword, cue.Unsheathe: audio.Unsheathe, cue.Purchase: audio.Purchase, cue.Stun: audio.Stun,
	cue.Mark: audio.Mark, cue.Execute: audio.Execute, cue.Surrender: audio.Surrender, cue.Shield: audio.Shield,
	cue.Ready: audio.Ready, cue.Flinch: audio.Flinch, cue.Rear: audio.Rear, cue.Ward: audio.Ward,
	cue.Brace: audio.Brace, cue.Parry: audio.Parry, cue.Crumble: audio.Crumble, cue.Rest: audio.Rest,
	cue.Line: audio.Line, cue.Barred: audio.Barred, cue.Toll: audio.Toll, cue.Cheer: audio.Cheer,
	cue.Star: audio.Star, cue.Roar: audio.Roar, cue.Prize: audio.Prize,
}

var places = map[string]audio.Place{"garden": audio.Garden, "study": audio.Study, "tower": audio.Tower}

// sound turns the interface's cues into sounds and ticks. The zero value is mute.
type sound struct {
	player    *audio.Player
	haptic    *haptic.Device
	effectsOn bool
}

func openSound(seed uint64, failed func(error)) *sound {
	return &sound{player: audio.Open(seed, failed), haptic: haptic.Open()}
}

// setVolume takes percentages.
func (s *sound) setVolume(music, effects int) {
	s.effectsOn = effects > 0
	s.player.SetVolume(float64(music)/100, float64(effects)/100)
}

func (s *sound) play(c cue.Cue) {
	s.player.Play(audio.Effect{Sound: sounds[c.Kind], Weight: float64(c.Weight), Pan: float64(c.Pan), Delay: c.Delay})
	landing := c.Kind == cue.Move || c.Kind == cue.Capture || c.Kind == cue.Castle
	if landing && s.effectsOn {
		s.haptic.Tick()
	}
}

// follow tells the music how the game stands. A hidden window has none.
func (s *sound) follow(m cue.Music, hidden bool) {
	s.player.SetMood(audio.Mood{
		Tension: m.Tension, Check: m.Check, Suspense: m.Suspense, Ending: sounds[m.Verdict],
		Paused: m.Paused || hidden, Place: places[m.Place],
	})
}

func (s *sound) close() {
	s.player.Close()
	s.haptic.Close()
}
