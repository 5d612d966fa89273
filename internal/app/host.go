package app

import (
	"image"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/store"
)

// host is what the interface may ask of the program. Each method passes a request to the part that
// carries it out, and none waits.
type host struct {
	mail      *mailbox
	window    *window
	painter   *painter
	sound     *sound
	announcer *announcer
	clipboard *clipboardRequests

	file     *store.File
	settings store.Settings // as last applied
}

func (h *host) Wake()                             { h.mail.wake() }
func (h *host) Post(notice string)                { h.mail.post(notice) }
func (h *host) Quit()                             { h.mail.quit() }
func (h *host) Sound(c cue.Cue)                   { h.sound.play(c) }
func (h *host) Announce(sentence string)          { h.announcer.say(sentence) }
func (h *host) RequestPaste()                     { h.clipboard.requestPaste() }
func (h *host) SetClipboard(text string)          { h.clipboard.copy(text) }
func (h *host) Screenshot(take func(*image.RGBA)) { h.painter.screenshot(take) }

func (h *host) Apply(s store.Settings) {
	if s.Fullscreen != h.settings.Fullscreen {
		h.window.setFullscreen(s.Fullscreen)
	}
	h.settings = s
	h.applySound()
	h.file.Save(s)
}

func (h *host) applySound() {
	h.sound.setVolume(h.settings.Music, h.settings.Effects)
	h.announcer.setSpeech(h.settings.Speech)
}
