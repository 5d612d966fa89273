package ui

import (
	"context"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/online"
	"grandmastergrid/internal/ui/widget"
)

// feedback is the dialog's state. The draft outlives the dialog, until it has been sent.
type feedback struct {
	*UI
	dialog   *dialog
	category online.Category
	message  string
}

func (u *UI) openFeedback() {
	f := &u.feedback
	f.dialog = &dialog{name: "feedback", title: "Feedback", width: 520, focus: "message", body: f.body, buttons: f.buttons}
	u.open(f.dialog)
	u.c.KeepText()
}

func (f *feedback) body(r *draw.Rect) {
	const room = 5 * online.LongestMessage // so that a long paste is counted, and not cut
	c := f.c
	widget.Choose(c, row(r), &f.category,
		choice(online.Bug, "category-bug", "A bug", nil), choice(online.Idea, "category-idea", "An idea", nil), choice(online.Other, "category-other", "Other", nil))
	sent := f.message
	if c.Area(r.CutTop(min(168, c.Size[1]/4), gap/2), "message", "What happened, or what would you like?", room, &f.message); f.dialog.work.Running() {
		f.message = sent
	}
	length, style := utf8.RuneCountInString(strings.TrimSpace(f.message)), c.Quiet()
	if style.Align = 1; length > online.LongestMessage {
		style.Color = c.Theme.Alarm()
	}
	c.Text(r.CutTop(18, gap/2), fmt.Sprint(length, " of ", online.LongestMessage), style)
	if f.server() == "" {
		c.Paragraph(r, "No server is named in Settings, under System, so nothing is sent. Save or copy the text, and pass it on as you like.", c.Quiet())
	} else {
		c.Paragraph(r, "The category and this text go to "+f.server()+". Nothing else is sent.", c.Quiet())
	}
}

func (f *feedback) buttons(r draw.Rect) {
	if f.server() == "" {
		f.button(r.Column(0, 2, gap), widget.Button{ID: "feedback-save", Label: "Save", Icon: icons.ContentSave}, f.checked(func(text string) {
			f.saveFile("feedback.txt", []byte(text))
		}))
		f.button(r.Column(1, 2, gap), widget.Button{ID: "feedback-copy", Label: "Copy", Icon: icons.ContentContentCopy, Tone: widget.Primary}, f.checked(func(text string) {
			f.host.SetClipboard(text)
			f.reply("The feedback is copied")
		}))
		return
	}
	send := widget.Button{ID: "feedback-send", Label: "Send", Icon: icons.ContentSend, Tone: widget.Primary}
	if f.dialog.work.Running() {
		send.Label = "Sending…"
	}
	f.button(r, send, f.checked(func(string) { f.send() }))
}

// checked passes the feedback on as text, if a server would take it.
func (f *feedback) checked(use func(text string)) func() {
	return func() {
		message, err := online.CheckFeedback(f.category, f.message)
		if err != nil {
			f.reply(err.Error())
			return
		}
		use(fmt.Sprintf("%s feedback (%s)\n\n%s\n", title, f.category, message))
	}
}

// send ignores a second press. Closing the dialog cancels it.
func (f *feedback) send() {
	if f.dialog.work.Running() {
		return
	}
	address, category, message := f.server(), f.category, f.message
	f.withdraw(f.notices.reply)
	f.dialog.work.Start(f.host.Wake, func(ctx context.Context) func() {
		err := online.SendFeedback(ctx, address, category, message)
		return func() {
			if err != nil {
				f.reply("Not sent, and your text is kept: " + err.Error())
				return
			}
			f.message = ""
			f.closeNamed(f.dialog.name)
			f.reply("Thank you. Your feedback has been sent")
		}
	})
}
