package app

import (
	"fmt"
	"image"
	"os"
	"os/signal"
	"syscall"

	"github.com/go-gl/glfw/v3.3/glfw"

	"grandmastergrid/internal/event"
	"grandmastergrid/internal/platform/speech"
	"grandmastergrid/internal/store"
	"grandmastergrid/internal/words"
)

// Wake does nothing once GLFW is gone, since a cancelled search may still be returning.
func (a *app) Wake() {
	a.mail.Lock()
	defer a.mail.Unlock()
	if a.running {
		glfw.PostEmptyEvent()
	}
}

func (a *app) setRunning(running bool) {
	a.mail.Lock()
	defer a.mail.Unlock()
	a.running = running
}

func (a *app) Post(notice string) {
	a.mail.Lock()
	a.notices = append(a.notices, notice)
	a.mail.Unlock()
	a.Wake()
}

func (a *app) takeNotices() (notices []string) {
	a.mail.Lock()
	defer a.mail.Unlock()
	notices, a.notices = a.notices, nil
	return notices
}

func (a *app) soundFailed(err error) {
	a.complain(err)
	a.Post(err.Error())
}

func (a *app) complain(err error) { _, _ = fmt.Fprintln(a.Stderr, words.Sentence(err.Error())) }

func (a *app) Announce(sentence string) {
	if a.Options.Announce != nil {
		_, _ = fmt.Fprintln(a.Options.Announce, sentence) // a reader that has gone is no reason to stop playing
	}
	a.voice.Say(sentence)
}

func (a *app) RequestPaste() {
	a.ui.Handle(event.Event{Kind: event.Paste, Text: glfw.GetClipboardString()})
}
func (a *app) SetClipboard(text string)          { glfw.SetClipboardString(text) }
func (a *app) Screenshot(take func(*image.RGBA)) { a.shots = append(a.shots, take) }

func (a *app) Quit() {
	a.quitting.Store(true)
	a.Wake()
}

// quitOnSignal makes Ctrl+C and a polite kill save the game. It returns what undoes that.
func (a *app) quitOnSignal() (stop func()) {
	signals := make(chan os.Signal, 1)
	for _, s := range []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP} {
		if !signal.Ignored(s) { // as under nohup
			signal.Notify(signals, s)
		}
	}
	go func() {
		if _, received := <-signals; received {
			a.Quit()
		}
	}()
	return func() {
		signal.Stop(signals)
		close(signals)
	}
}

func (a *app) Apply(s store.Settings) {
	if s.Fullscreen != a.settings.Fullscreen {
		a.window.setFullscreen(s.Fullscreen)
	}
	a.settings = s
	a.applySenses()
	a.file.Save(s)
}

func (a *app) applySenses() {
	a.player.SetVolume(float64(a.settings.Music)/100, float64(a.settings.Effects)/100)
	switch {
	case a.settings.Speech && a.voice == nil:
		a.voice = speech.New()
	case !a.settings.Speech:
		a.voice.Close()
		a.voice = nil
	}
}
