// Package feedback is the dialog in which the player writes to the makers.
package feedback

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/online"
	"grandmastergrid/internal/session"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/widget"
)

// Draft is what has been written. It outlives the dialog, until it has been sent.
type Draft struct {
	Category online.Category
	Message  string
}

type screen struct {
	*ui.Dialog
	env     *ui.Env
	network *session.Network
	draft   *Draft
	save    func(name string, text []byte)
}

// Open opens the dialog. With no server to send to, it offers to copy the text or hand it to save.
func Open(env *ui.Env, network *session.Network, draft *Draft, save func(name string, text []byte)) {
	draft.Category = cmp.Or(draft.Category, online.Bug)
	s := &screen{env: env, network: network, draft: draft, save: save}
	s.Dialog = ui.NewDialog(env, ui.Dialog{Name: "feedback", Title: "Feedback", Width: 520, Body: s.body, Buttons: s.buttons})
	env.Stack.Open(s)
	s.resumeWriting()
}

// resumeWriting puts the caret at the end of the message.
func (s *screen) resumeWriting() {
	s.env.Widgets.SetFocus("message")
	s.env.Widgets.KeepText()
}

func (s *screen) body(r *draw.Rect) {
	const room = 5 * online.LongestMessage // so that a long paste is counted, and not cut
	c := s.env.Widgets
	chosen := widget.Choose(c, ui.Row(r), &s.draft.Category,
		ui.Choice(online.Bug, "category-bug", "A bug"),
		ui.Choice(online.Idea, "category-idea", "An idea"),
		ui.Choice(online.Other, "category-other", "Other"))
	if chosen {
		s.resumeWriting()
	}

	message := s.draft.Message
	c.Area(r.CutTop(min(168, c.Size[1]/4), ui.Gap/2), "message", "What happened, or what would you like?", room, &message)
	if !s.Working() { // what is being sent cannot be changed
		s.draft.Message = message
	}

	length := utf8.RuneCountInString(strings.TrimSpace(s.draft.Message))
	style := c.Quiet()
	style.Align = 1
	if length > online.LongestMessage {
		style.Color = c.Theme.Alarm()
	}
	c.Text(r.CutTop(18, ui.Gap/2), fmt.Sprint(length, " of ", online.LongestMessage), style)

	if server := s.network.Server(); server != "" {
		c.Paragraph(r, "The category and this text go to "+server+". Nothing else is sent.", c.Quiet())
	} else {
		c.Paragraph(r, "No server is named in Settings, under System, so nothing is sent. Save or copy the text, and pass it on as you like.", c.Quiet())
	}
}

func (s *screen) buttons(r draw.Rect) {
	c := s.env.Widgets
	if s.network.Server() != "" {
		send := widget.Button{ID: "feedback-send", Label: "Send", Icon: icons.ContentSend, Tone: widget.Primary}
		if s.Working() {
			send.Label = "Sending…"
		}
		s.env.Button(r, send, s.send)
		return
	}
	if c.Button(r.Column(0, 2, ui.Gap), widget.Button{ID: "feedback-save", Label: "Save", Icon: icons.ContentSave}) {
		if text, ok := s.text(); ok {
			s.save("feedback.txt", []byte(text))
		}
	}
	if c.Button(r.Column(1, 2, ui.Gap), widget.Button{ID: "feedback-copy", Label: "Copy", Icon: icons.ContentContentCopy, Tone: widget.Primary}) {
		if text, ok := s.text(); ok {
			s.env.Host.SetClipboard(text)
			s.env.Notices.Reply("The feedback is copied")
		}
	}
}

// text returns the feedback as text. If a server would refuse it, it tells the player why instead.
func (s *screen) text() (string, bool) {
	message, err := online.CheckFeedback(s.draft.Category, s.draft.Message)
	if err != nil {
		s.env.Notices.Reply(err.Error())
		s.resumeWriting()
		return "", false
	}
	return fmt.Sprintf("%s feedback (%s)\n\n%s\n", ui.Title, s.draft.Category, message), true
}

// send ignores a second press. Closing the dialog cancels it.
func (s *screen) send() {
	if _, ok := s.text(); !ok || s.Working() {
		return
	}
	s.env.Notices.WithdrawReply()
	send := s.network.SendFeedback(s.draft.Category, s.draft.Message)
	s.Start(func(ctx context.Context) func() {
		if err := send(ctx); err != nil {
			return func() { s.env.Notices.Reply("Not sent, and your text is kept: " + err.Error()) }
		}
		return func() {
			s.draft.Message = ""
			s.Leave()
			s.env.Notices.Reply("Thank you. Your feedback has been sent")
		}
	})
}
