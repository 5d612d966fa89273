package shell

import (
	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/play"
	"grandmastergrid/internal/rival"
	"grandmastergrid/internal/train/lesson"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/ruleset"
	drillscreen "grandmastergrid/internal/ui/screen/drill"
	"grandmastergrid/internal/ui/screen/learn"
	lessonscreen "grandmastergrid/internal/ui/screen/lesson"
	squaresscreen "grandmastergrid/internal/ui/screen/squares"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/variant"
)

// BeginLessons opens a variant's lessons at the first step that has not been done. Once all are done,
// it shows the map over the first.
func (s *Shell) BeginLessons(name variant.Name) {
	l := lessons{s.screens}
	rules := s.screens.rulesets.Named(name)
	steps := rules.Lessons().Steps
	s.screens.showHome()
	if step := l.earned().FirstUndone(steps); step != nil {
		l.show(rules, step)
	} else {
		l.show(rules, steps[0])
		l.openMap()
	}
	s.arrive()
}

// lessons opens the map and the lessons.
type lessons struct{ screens *screens }

// link lets each variant's page of rules lead to its lessons.
func (l lessons) link() {
	for _, rules := range l.screens.rulesets {
		rules.Learn = func() { l.openMapAt(string(rules.Name)) }
	}
}

func (l lessons) earned() lesson.Earned { return l.screens.session.Progress.Profile().Lessons.Stars }

// openMap opens at the page that goes with what is in the window.
func (l lessons) openMap() {
	switch l.screens.env.Stack.Bottom().Traits().Name {
	case drillscreen.Name, squaresscreen.Name:
		l.openMapAt(learn.DrillsPage)
	default:
		l.openMapAt(string(l.screens.status().Game.Rules.Name))
	}
}

func (l lessons) openMapAt(page string) {
	s := l.screens
	config := learn.Config{Env: s.env, Earned: l.earned(), Drills: drillEntries(s), Page: page}
	for _, rules := range s.rulesets {
		course := learn.Course{Rules: rules, Open: func(step *lesson.Step) { l.show(rules, step) }}
		course.Finish, course.Rival = l.finish(rules)
		config.Courses = append(config.Courses, course)
	}
	s.env.Stack.Open(learn.New(config))
}

// finish is where a course leads: chess to the first rival, and any other to a game of its own.
func (l lessons) finish(rules *ruleset.Ruleset) (ui.Option, *rival.Rival) {
	s := l.screens
	option := ui.Option{Button: widget.Button{Label: "Play " + rules.Label, Icon: icons.AVPlayArrow}}
	if rules.Name != variant.Standard {
		option.Press = func() { s.offerGame(play.Computer, rules.Name) }
		return option, nil
	}
	first := rival.All[0]
	option.Label = "Play " + first.Name
	option.Press = func() { s.offerRival(first) }
	return option, first
}

func (l lessons) show(rules *ruleset.Ruleset, step *lesson.Step) {
	s := l.screens
	config := lessonscreen.Config{
		Env: s.env, Board: s.board, Rules: rules, Settings: s.settings, Progress: s.session.Progress,
		Exits: trainingExits(s), Back: s.command(learn.Name),
	}
	config.Finish, config.Rival = l.finish(rules)
	attempt, err := lesson.Begin(step)
	if err != nil {
		s.env.Notices.Reply(err.Error())
		return
	}
	s.leaveGame()
	s.session.Leave(s.env.Now)
	s.env.Stack.SetBottom(lessonscreen.New(config, attempt))
}
