package play

import (
	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/session"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/widget"
)

const invitationName = "invitation"

var reachAdvice = map[session.Reach]string{
	session.Confined:     " It works only on this computer, as host_address in the settings file asks.",
	session.Offline:      " For now it works only on this computer, which has no network to offer it on.",
	session.LocalNetwork: " You must be on the same network, and keep the game open.",
}

// openInvitation is for the friend who is to take the free seat.
func (f *friend) openInvitation() {
	callOff := ui.Option{Button: widget.Button{ID: "call-off", Label: "Call it off"}, Press: f.callOff}
	f.showInvitation("Invite your friend", "Send all of this to your friend, who pastes it under With a friend, Online, Join.", callOff)
}

// openWatcherInvitation shows the same invitation once both seats are taken.
func (f *friend) openWatcherInvitation() {
	f.env.Stack.CloseDialogs()
	back := ui.Option{Button: widget.Button{ID: "back", Label: "Back to the game"}, Press: f.env.Stack.CloseDialogs}
	f.showInvitation("Invite someone to watch", "Whoever pastes this into their game can watch, but not play.", back)
}

func (f *friend) showInvitation(title, advice string, other ui.Option) {
	env := f.env
	c := env.Widgets
	invitation, reach := f.invite(f.table.Game().Ticket)
	advice += reachAdvice[reach]

	d := ui.NewDialog(env, ui.Dialog{
		Name: invitationName, Title: title, Says: invitation.String(), Focus: "copy-invitation",
		Place: ui.OverBoard, Width: 420, Gentle: true,
	})
	d.Body = func(r *draw.Rect) {
		box := r.CutTop(76, 12)
		c.Fill(box, widget.Radius, c.Theme.Control.Fade(.6))
		c.Lines(box.Inset(ui.Gap, 10), invitation.String(), widget.Title.In(c.Theme.Accent).Centered())
		c.Paragraph(r, advice, widget.Body)
	}
	d.Buttons = func(r draw.Rect) {
		env.Button(r.Column(0, 2, ui.Gap), other.Button, other.Press)
		copyButton := widget.Button{ID: "copy-invitation", Label: "Copy", Says: "Copy the invitation", Icon: icons.ContentContentCopy, Tone: widget.Primary}
		if c.Button(r.Column(1, 2, ui.Gap), copyButton) {
			env.Host.SetClipboard(invitation.String())
			env.Notices.Reply("The invitation is copied")
		}
	}
	env.Stack.Open(d)
}
