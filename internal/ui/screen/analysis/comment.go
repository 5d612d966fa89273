package analysis

import (
	"slices"
	"strconv"
	"time"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/event"
	"grandmastergrid/internal/game"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/gameview"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/words"
)

const (
	commentField   = "comment-text"
	longestComment = 4000 // letters
	leastField     = 84   // high
	// leastHeightForDone leaves a low dialog only its close button, since the glyphs need the room.
	leastHeightForDone = 480
	// typingPause is how long typed text waits to be saved, so that not every letter writes the file.
	typingPause = 300 * time.Millisecond
)

// commentDialog edits the comment and the glyphs of the move shown. There is nothing to confirm:
// each change is made as it is typed or pressed.
type commentDialog struct {
	*ui.Dialog
	env   *ui.Env
	study *study
	panel *panel

	preface, text string
	hasPreface    bool // the move came with a comment before it, as a variation's first can

	// room is the height that the body may fill. It is not the body's own, which in a low window
	// follows the content, and so would never settle.
	room float32

	saveAt  time.Time // zero while all is saved
	typedAt int       // the editor's version after the last change of the text, or -1
}

func newCommentDialog(env *ui.Env, study *study, panel *panel) *commentDialog {
	node := study.cursor()
	d := &commentDialog{env: env, study: study, panel: panel, text: game.Prose(node.Comment), typedAt: -1}
	d.preface = game.Prose(node.Preface)
	d.hasPreface = d.preface != ""
	title := "Comment on the game"
	if node.Parent() != nil {
		title = "Comment on " + numbered(node)
	}
	d.Dialog = ui.NewDialog(env, ui.Dialog{Name: "comment", Title: title, Place: ui.Docked, Focus: commentField, Body: d.body})
	d.Accept = d.Leave // a stored comment is one paragraph
	return d
}

// Update implements ui.Screen.
func (d *commentDialog) Update() {
	if !d.saveAt.IsZero() && !d.env.Now.Before(d.saveAt) {
		d.saveText()
	}
	d.env.WakeAt(d.saveAt)
}

// Close implements ui.Screen.
func (d *commentDialog) Close() { d.saveText() }

// Handle implements ui.Screen. Text that is pasted here is never a game to open.
func (d *commentDialog) Handle(e event.Event) bool {
	return e.Kind == event.Paste || d.Dialog.Handle(e)
}

// saveText makes all the typing between two other edits one step to undo.
func (d *commentDialog) saveText() {
	if d.saveAt.IsZero() {
		return
	}
	d.saveAt = time.Time{}
	d.store(d.study.editor.SetPreface, d.preface)
	d.store(d.study.editor.SetComment, d.text)
	d.study.save()
}

func (d *commentDialog) store(set func(text string, amend bool), text string) {
	editor := d.study.editor
	before := editor.Version()
	set(text, d.typedAt == before)
	if editor.Version() != before {
		d.typedAt = editor.Version()
	}
}

// Layout implements ui.Screen. The dialog stands where the panel did, so that the board keeps still.
func (d *commentDialog) Layout(window draw.Rect) {
	area := d.panel.layoutBoard(window)
	d.Buttons = nil
	if area.H >= leastHeightForDone {
		d.Buttons = d.buttons
	}
	d.room = d.BodyRoom(area)
	d.LayoutCard(area)
}

func (d *commentDialog) body(r *draw.Rect) {
	onMove := d.study.cursor().Parent() != nil
	var glyphsHeight float32
	if onMove {
		glyphsHeight = 4*(touch+gap/2) + 2*24 + gap
	}
	top := r.Y
	if d.hasPreface {
		d.env.Heading(r, "Before the move")
		d.field(r.CutTop(leastField, gap/2), "preface-text", "What leads up to this move?", &d.preface)
		d.env.Heading(r, "After it")
	}
	height := d.room - (r.Y - top) - glyphsHeight - gap
	d.field(r.CutTop(max(leastField, min(height, 320)), gap), commentField, "What should be remembered here?", &d.text)
	if !onMove {
		return
	}
	d.env.Heading(r, "The move")
	d.glyphs(r, gameview.Judgements, 3)
	r.CutTop(0, gap/2)
	assessment, _ := gameview.Assessment(d.study.cursor())
	d.env.Heading(r, words.Join(": ", "The position", assessment.Name))
	d.glyphs(r, gameview.Assessments, 4)
	r.CutTop(0, gap/2)
}

func (d *commentDialog) field(r draw.Rect, id, prompt string, text *string) {
	before := *text
	d.env.Widgets.WrappedField(r, id, prompt, longestComment, text)
	if *text != before && d.saveAt.IsZero() {
		d.saveAt = d.env.Now.Add(typingPause)
	}
}

func (d *commentDialog) glyphs(r *draw.Rect, glyphs []gameview.Glyph, columns int) {
	for group := range slices.Chunk(glyphs, columns) {
		row := r.CutTop(touch, gap/2)
		for i, glyph := range group {
			b := widget.Button{ID: "glyph-" + strconv.Itoa(int(glyph.Number)), Label: glyph.Sign, Says: glyph.Name}
			if glyph.Color.A > 0 {
				b.Label += " " + glyph.Name
			}
			if d.env.Widgets.Option(row.Column(i, columns, gap/2), b, slices.Contains(d.study.cursor().Glyphs, glyph.Number)) {
				d.saveText()
				d.study.toggleGlyph(glyph)
			}
		}
	}
}

func (d *commentDialog) buttons(r draw.Rect) {
	d.env.Button(r, widget.Button{ID: "done", Label: "Done", Tone: widget.Primary}, d.Leave)
}
