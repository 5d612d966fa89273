package profile

import (
	"fmt"
	"strconv"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/memo"
	"grandmastergrid/internal/store/progress"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/tiles"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/words"
)

// The names of the dialog that lists the players, and of the one that asks for a name.
const (
	PlayersName = "players"
	NamingName  = "player-name"
)

// players lists the profiles, to switch, add, rename and delete them.
type players struct {
	env    *ui.Env
	store  *progress.Store
	atHome bool
	rows   memo.Last[int, []playerRow]
}

// playerRow is a profile as the list shows it.
type playerRow struct {
	id, name, label, detail string
	current                 bool
	choose, rename, remove  widget.Button
}

func openPlayers(config Config) {
	env := config.Env
	p := &players{env: env, store: config.Progress, atHome: config.AtHome}
	d := ui.NewDialog(env, ui.Dialog{Name: PlayersName, Title: "Who is playing?", Width: 440, Body: p.list, Buttons: p.addButton})
	for _, row := range p.describe(0) {
		if row.current {
			d.Focus = row.choose.ID
		}
	}
	env.Stack.Open(d)
}

// describe is given the store's revision only so that its answer can be kept.
func (p *players) describe(int) (rows []playerRow) {
	for i, profile := range p.store.Profiles() {
		n := strconv.Itoa(i)
		row := playerRow{id: profile.ID, name: profile.Name, label: profile.Label(), current: profile.ID == p.store.Profile().ID}
		row.detail = words.Join("  ·  ", ratingOf(&profile), count(profile.Total.Games(), "game"))
		row.choose = widget.Button{ID: "player-" + n, Label: row.label + ", " + row.detail, Tone: widget.Plain}
		if row.current {
			row.choose.Label += ", chosen"
			row.choose.Tone = widget.Primary
		}
		row.rename = widget.Button{ID: "rename-" + n, Label: "Rename " + row.label, Icon: icons.ImageEdit, Terse: true, Tone: widget.Flat}
		row.remove = widget.Button{ID: "delete-" + n, Label: "Delete " + row.label, Icon: icons.ActionDelete, Terse: true, Tone: widget.Flat}
		rows = append(rows, row)
	}
	return rows
}

func (p *players) list(r *draw.Rect) {
	c := p.env.Widgets
	for _, row := range p.rows.Of(p.store.Revision(), p.describe) {
		box := r.CutTop(ui.ListRowHeight, gap)
		remove := box.CutRight(touch, 0)
		rename := box.CutRight(touch, gap/2)
		if c.Cell(box, row.choose.ID, row.choose.Label, row.choose.Tone) {
			p.store.Switch(row.id)
			p.welcome()
		}
		box = box.Inset(gap, gap)
		tiles.Avatar(p.env, box.CutLeft(box.H, 12), row.name)
		if row.current {
			c.Icon(box.CutRight(24, gap/2), icons.NavigationCheck, 22, c.Theme.Text)
		}
		c.Text(box.CutTop(22, 0), row.label, widget.Strong)
		c.Text(box, row.detail, widget.Small.In(c.Theme.Text.Fade(.78)))
		if c.Button(rename, row.rename) {
			askToRename(p.env, p.store, row.id)
		}
		if c.Button(remove, row.remove) {
			p.askToDelete(row)
		}
	}
}

// welcome goes back to where the player came from, to play as the profile that is now the current one.
func (p *players) welcome() {
	p.env.Stack.Close(Name)
	news := "New games now count for " + p.store.Profile().Label()
	if p.atHome {
		p.env.Notices.Announce(news)
		return
	}
	p.env.Notices.Reply(news)
}

func (p *players) addButton(r draw.Rect) {
	button := widget.Button{ID: "add-player", Label: "Add a player", Icon: icons.SocialPersonAdd}
	if len(p.store.Profiles()) >= progress.MostProfiles {
		button = widget.Button{ID: button.ID, Label: "No room for more players", Disabled: true}
	}
	if p.env.Widgets.Button(r, button) {
		askForName(p.env, naming{title: "Add a player", verb: "Add", try: p.store.Add, then: p.welcome})
	}
}

func (p *players) askToDelete(row playerRow) {
	question := fmt.Sprintf("The rating, stars and training of %s will be gone for good. Their games stay in My games.", row.label)
	p.env.Confirm("Delete this player?", question, widget.Button{Label: "Delete", Icon: icons.ActionDelete, Tone: widget.Danger}, func() {
		p.store.Delete(row.id)
		p.env.Widgets.SetFocus("player-0")
		p.env.Notices.Announce(row.label + " is deleted")
	})
}

// naming is one use of the dialog that asks for a name.
type naming struct {
	title, verb, name string
	try               func(name string) error
	then              func()
}

func askToRename(env *ui.Env, store *progress.Store, id string) {
	askForName(env, naming{
		title: "Your name", verb: "Save", name: store.Find(id).Name,
		try:  func(name string) error { return store.Rename(id, name) },
		then: func() { env.Notices.Announce("The name is saved") },
	})
}

func askForName(env *ui.Env, n naming) {
	c := env.Widgets
	limit := fmt.Sprintf("Up to %d letters.", progress.MaxName)
	refusal := ""
	d := ui.NewDialog(env, ui.Dialog{Name: NamingName, Title: n.title, Says: limit, Width: 400, Focus: "name", Passing: true})
	d.Accept = func() {
		if err := n.try(n.name); err != nil {
			refusal = words.Sentence(err.Error())
			env.Notices.Announce(refusal)
			return
		}
		d.Leave()
		n.then()
	}
	d.Body = func(r *draw.Rect) {
		if c.Field(ui.Row(r), "name", "Name", progress.MaxName, &n.name) {
			refusal = ""
		}
		if refusal != "" {
			c.Paragraph(r, refusal, widget.Small.In(c.Theme.Alarm()))
			return
		}
		c.Paragraph(r, limit, c.Quiet())
	}
	d.Buttons = func(r draw.Rect) {
		env.Button(r.Column(0, 2, gap), widget.Button{ID: "cancel", Label: "Cancel"}, d.Leave)
		env.Button(r.Column(1, 2, gap), widget.Button{ID: "save", Label: n.verb, Tone: widget.Primary}, d.Accept)
	}
	env.Stack.Open(d)
}
