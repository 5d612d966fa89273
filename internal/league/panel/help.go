package panel

import (
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/league/sentences"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/widget"
)

// layoutRules sets the page of help, each paragraph beside its emblem.
func (e *emblems) layoutRules(env *ui.Env, r *draw.Rect) {
	c := env.Widgets
	c.Paragraph(r, sentences.Introduction, widget.Body)
	for _, section := range sentences.Rules {
		c.Paragraph(r, section.Heading, widget.Strong.In(c.Theme.Accent))
		for _, paragraph := range section.Paragraphs {
			e.paint(env, env.Illustrated(r, paragraph.Text), paragraph.Thing)
		}
	}
}
