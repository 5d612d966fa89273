package app

import (
	"grandmastergrid/audio"
	"grandmastergrid/internal/cue"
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
}

func (a *app) Sound(c cue.Cue) {
	a.player.Play(audio.Effect{Sound: sounds[c.Kind], Weight: float64(c.Weight), Pan: float64(c.Pan), Delay: c.Delay})
	if landing := c.Kind == cue.Move || c.Kind == cue.Capture || c.Kind == cue.Castle; landing && a.settings.Effects > 0 {
		a.haptic.Tick()
	}
}

func (a *app) followMusic() {
	m := a.ui.Music()
	a.player.SetMood(audio.Mood{Tension: m.Tension, Check: m.Check, Ending: sounds[m.Verdict], Paused: m.Paused || a.window.hidden()})
}
