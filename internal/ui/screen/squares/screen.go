// Package squares is the screen of the timed drill for the squares' names.
package squares

import (
	"fmt"
	"time"
	"unicode"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/event"
	"grandmastergrid/internal/game"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/store/progress"
	"grandmastergrid/internal/train/lesson"
	"grandmastergrid/internal/train/squares"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/boardview"
	"grandmastergrid/internal/ui/gameview"
	"grandmastergrid/internal/ui/ruleset"
	"grandmastergrid/internal/ui/trainview"
	"grandmastergrid/internal/words"
	"grandmastergrid/rules"
)

// Name is the screen's.
const Name = "squares"

const (
	lowTime = 5 * time.Second
	// markTime is how long an answer stays marked on the board.
	markTime = 700 * time.Millisecond
	// doubleClick is how long after the start a press on the buttons is taken for the same one.
	doubleClick = 400 * time.Millisecond
	// lateTime is how long after the end a press is taken for a late answer, and ignored.
	lateTime = 800 * time.Millisecond
)

// Config is what the screen is handed.
type Config struct {
	Env      *ui.Env
	Board    *boardview.View
	Rules    *ruleset.Ruleset
	Progress *progress.Store
	Seed     func() uint64 // another at each call

	Exits trainview.Exits
	Back  ui.Option
}

// Screen asks for squares until the time is up.
type Screen struct {
	env    *ui.Env
	board  *boardview.View
	config Config
	panel  *trainview.Panel
	empty  gameview.Game // the board has no pieces

	profile string // whose scores are shown
	form    squares.Form
	run     *squares.Run // nil before the first
	toBeat  int          // the best score when the run began
	file    rune         // typed, and waiting for its rank
	counted time.Time    // the run's clock has been run until then
	began   time.Time
	ended   time.Time
	marks   []game.Shape
	unmark  time.Time
	texts   texts
	explain func(rules.Square) string // bound once, so that a frame allocates nothing
}

// New returns the screen, ready to start.
func New(config Config) *Screen {
	s := &Screen{env: config.Env, board: config.Board, config: config}
	s.panel = trainview.New(trainview.Config{
		Env: s.env, Board: s.board, Exits: config.Exits, Back: config.Back, Body: s.body, Buttons: s.buttons,
	})
	tree := game.New(lesson.EmptyBoard())
	s.empty = gameview.Game{Setup: &play.Setup{}, Rules: config.Rules, Tree: tree, Latest: tree.Root()}
	s.explain = s.reminder
	s.board.Reset(rules.White)
	s.choose(s.form)
	return s
}

func (s *Screen) running() bool { return s.run != nil && s.ended.IsZero() }

// late reports whether the run has only just ended.
func (s *Screen) late() bool { return !s.ended.IsZero() && s.env.Now.Before(s.ended.Add(lateTime)) }

func (s *Screen) best() int { return max(s.config.Progress.Profile().Drills.Squares[s.form.ID()], 0) }

func (s *Screen) choose(form squares.Form) {
	s.profile = s.config.Progress.Profile().ID
	s.form = form
	s.run = nil
	s.ended = time.Time{}
	if s.board.Camera.Side() != form.Side {
		s.board.Camera.Face(form.Side)
	}
	s.describe()
	s.env.Notices.Announce(s.texts.prompt.String())
}

func (s *Screen) start() {
	s.run = squares.New(s.config.Seed())
	s.toBeat = s.best()
	s.began = s.env.Now
	s.counted = s.env.Now
	s.ended = time.Time{}
	s.file = 0
	s.board.Camera.Face(s.form.Side)
	_, keyboard := s.env.Widgets.Focused()
	s.env.Widgets.SetFocus("")
	if keyboard && !s.form.Naming {
		s.board.Focus()
	}
	s.describe()
	s.env.Notices.Announce(s.question())
}

// question is what is asked, for a player who cannot see the board.
func (s *Screen) question() string {
	asked := s.run.Asked
	if !s.form.Naming {
		return "Find " + asked.String() + "."
	}
	if s.form.Side == rules.Black {
		asked = 63 - asked
	}
	return fmt.Sprintf("Column %d from the left, row %d from you.", asked.File()+1, asked.Rank()+1)
}

// reminder follows what the keyboard's cursor says of a square, which would otherwise talk over the question.
func (s *Screen) reminder(rules.Square) string {
	if !s.running() {
		return ""
	}
	return s.question()
}

func (s *Screen) answer(given rules.Square) {
	asked := s.run.Asked
	s.run.Answer(given)
	s.file = 0
	s.unmark = s.env.Now.Add(markTime)
	s.marks = append(s.marks[:0], game.Shape{Color: game.Green, From: asked, To: asked})
	verdict := "Right."
	if given == asked {
		s.env.Sound(cue.Move)
	} else {
		s.env.Sound(cue.Refused)
		s.marks = append(s.marks, game.Shape{Color: game.Red, From: given, To: given})
		verdict = s.correction(squares.Answer{Asked: asked, Given: given})
	}
	if s.form.Naming {
		s.marks = s.marks[:0] // they could be taken for the next question
	}
	if id, score := s.form.ID(), s.run.Score; score > s.best() {
		s.config.Progress.Change(func(p *progress.Profile) { p.Drills.Score(id, score) })
	}
	s.describe()
	s.env.Notices.Announce(words.Join(" ", verdict, s.question()))
}

func (s *Screen) end() {
	s.ended = s.env.Now
	sound := cue.Flag
	if s.run.Score > s.toBeat {
		sound = cue.Win
	}
	s.env.Sound(sound)
	s.board.Blur()
	s.describe()
	s.env.Notices.Announce(s.texts.prompt.String())
}

// Traits implements ui.Screen.
func (s *Screen) Traits() ui.Traits { return ui.Traits{Name: Name, Board: true} }

// Status implements gameview.Screen.
func (s *Screen) Status() gameview.Status {
	phase := play.Over
	if s.running() {
		phase = play.Player
	}
	return gameview.Status{Game: s.empty, Phase: string(phase)}
}

// Close implements ui.Screen. A best score is stored as it is made.
func (*Screen) Close() {}

// Update implements ui.Screen.
func (s *Screen) Update() {
	if s.config.Progress.Profile().ID != s.profile {
		s.choose(s.form)
	}
	if s.running() {
		s.runClock()
	}
	if s.late() {
		s.env.WakeAt(s.ended.Add(lateTime))
	}
	if !s.env.Stack.HasBoard(Name) {
		return
	}
	s.takeChoices()
	if side := s.board.Camera.Side(); side != s.form.Side && s.running() {
		s.board.Camera.Face(s.form.Side)
	} else if side != s.form.Side {
		s.choose(squares.Form{Naming: s.form.Naming, Side: side})
	}
	s.board.Set(s.state())
}

// runClock leaves out the time that a dialog is open for.
func (s *Screen) runClock() {
	now := s.env.Now
	before := s.run.Left
	if s.env.Stack.OnTop(Name) && !s.counted.IsZero() {
		s.run.Spend(now.Sub(s.counted))
	}
	s.counted = now
	switch {
	case s.run.Over():
		s.end()
		return
	case !s.env.Stack.OnTop(Name):
		s.counted = time.Time{}
		return
	case before > lowTime && s.run.Left <= lowTime:
		s.env.Sound(cue.LowTime)
	}
	s.env.WakeAt(now.Add(s.run.Left%time.Second + time.Millisecond))
}

func (s *Screen) state() boardview.State {
	state := boardview.State{Covered: s.env.Stack.Dialogs() > 0, Explain: s.explain}
	state.Marks.Unlabelled = s.running()
	if s.running() && s.form.Naming && !state.Covered {
		state.Marks.Lit.Add(s.run.Asked)
		state.Marks.Hint = rules.Move{From: s.run.Asked, To: rules.NoSquare}
	}
	if s.run != nil && !s.running() {
		for _, answer := range s.run.Answers {
			if !answer.Right() {
				state.Marks.Lit.Add(answer.Asked)
			}
		}
	}
	if s.env.Now.Before(s.unmark) {
		state.Shapes = s.marks
		s.env.WakeAt(s.unmark)
	}
	return state
}

// takeChoices takes a square that the keyboard's cursor has chosen. To the board that is a tap with no effect.
func (s *Screen) takeChoices() {
	for choice, ok := s.board.Next(); ok; choice, ok = s.board.Next() {
		if choice.Kind == boardview.Missed {
			s.point(choice.Move.To)
		}
	}
}

func (s *Screen) point(sq rules.Square) {
	if s.running() && !s.form.Naming && sq != rules.NoSquare {
		s.answer(sq)
	}
}

// Handle implements ui.Screen.
func (s *Screen) Handle(e event.Event) bool {
	switch {
	case s.running() && s.handleAnswer(e):
		return true
	case s.late() && (e.Kind == event.Text || e.Key == event.Space || e.Key == event.Enter):
		return true
	case !s.running() && s.panel.GoesOn(e, false):
		s.start()
		if !s.form.Naming {
			s.board.Focus()
		}
		return true
	}
	handled := s.panel.Handle(e)
	s.takeChoices()
	return handled
}

// handleAnswer takes a press as it comes down, so that a hasty tap that slides is not lost to the camera.
func (s *Screen) handleAnswer(e event.Event) bool {
	switch {
	case e.Kind == event.Press:
		s.board.Blur()
		s.point(s.board.Scene().Pick(e.At))
	case e.Kind == event.Tap, e.Kind == event.Drag, e.Kind == event.DragEnd:
	case e.Kind == event.Text:
		s.typeLetter(unicode.ToLower(e.Rune))
	case e.Key == event.Backspace:
		s.file = 0
		s.describe()
	case !s.form.Naming && e.Key != event.Escape && e.Kind == event.KeyDown && e.Key != event.Tab && !e.Ctrl:
		s.board.Focus() // so that the very first arrow moves the cursor
		return false
	default:
		return false
	}
	return true
}

// typeLetter takes a file and then a rank. No letter is a shortcut during a run, since f and h are files.
func (s *Screen) typeLetter(letter rune) {
	if !s.form.Naming {
		return
	}
	if letter >= 'a' && letter <= 'h' {
		s.file = letter
		s.describe()
	} else if sq, ok := rules.ParseSquare(string([]rune{s.file, letter})); ok {
		s.answer(sq)
	}
}
