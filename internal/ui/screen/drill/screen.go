// Package drill is the screen of an endgame drill.
package drill

import (
	"time"

	"grandmastergrid/internal/event"
	"grandmastergrid/internal/game"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/store"
	"grandmastergrid/internal/store/progress"
	"grandmastergrid/internal/train/drill"
	"grandmastergrid/internal/train/lesson"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/boardview"
	"grandmastergrid/internal/ui/gameview"
	"grandmastergrid/internal/ui/ruleset"
	"grandmastergrid/internal/ui/trainview"
	"grandmastergrid/internal/variant"
	"grandmastergrid/internal/words"
	"grandmastergrid/rules"
)

// Name is the screen's.
const Name = "drill"

// replyPause lets the player's move be seen before the answer, even where it is not animated.
const replyPause = 350 * time.Millisecond

// Config is what the screen is handed.
type Config struct {
	Env      *ui.Env
	Board    *boardview.View
	Rules    *ruleset.Ruleset
	Settings *store.Settings
	Progress *progress.Store
	Drill    *drill.Drill
	Seed     func() uint64 // another at each call

	Exits trainview.Exits
	Back  ui.Option
}

// Screen plays one start of a drill after another.
type Screen struct {
	env    *ui.Env
	board  *boardview.View
	config Config

	panel  *trainview.Panel
	stage  stage
	dealer dealer
	sheet  sheet

	profile  string                   // whose attempt it is
	attempt  *drill.Attempt           // nil while a start is awaited
	noGame   *game.Game               // the empty board that is shown until then
	resume   progress.UnfinishedDrill // for the first start
	replyAt  time.Time
	hint     drill.Hint
	hintStep int // how much of the hint shows: none, its idea, its piece or its move
	prompt   trainview.Prompt
}

// The steps of a hint.
const (
	hintIdea = 1 + iota
	hintPiece
	hintMove
)

// New returns the screen, which waits for its first start.
func New(config Config) *Screen {
	s := &Screen{env: config.Env, board: config.Board, config: config}
	s.noGame = game.New(lesson.EmptyBoard())
	s.stage = stage{env: s.env, board: s.board, settings: config.Settings, setup: play.Setup{Mode: play.Computer}}
	s.dealer = dealer{drill: config.Drill, seed: config.Seed, wake: s.env.Host.Wake}
	s.sheet = sheet{env: s.env, drill: config.Drill}
	s.panel = trainview.New(trainview.Config{
		Env: s.env, Board: s.board, Exits: config.Exits, Back: config.Back,
		Body: s.sheet.layout, Buttons: s.buttons, Hint: s.advise, Again: s.takeBack, Shortcuts: s.shortcut,
	})
	s.board.Reset(rules.White)
	s.takeUp()
	return s
}

// takeUp asks for the start of the current profile's unfinished attempt, or else for a new one.
func (s *Screen) takeUp() {
	s.profile = s.config.Progress.Profile().ID
	s.resume = s.standing().Unfinished
	if s.resume.IsZero() {
		s.resume.Seed = s.config.Seed()
	}
	s.dealer.prepare(s.resume.Seed, nil)
	s.await()
}

func (s *Screen) standing() progress.Endgame {
	return s.config.Progress.Profile().Drills.Endgames[s.config.Drill.ID]
}

// await clears the board until the dealer has a start.
func (s *Screen) await() {
	s.attempt = nil
	s.prompt = trainview.Prompt{Head: "Setting up…", Text: s.config.Drill.Method}
	s.sheet.describe(nil, s.standing())
}

// another gives up the attempt, if it is unfinished, for a new start.
func (s *Screen) another() {
	if s.attempt == nil {
		return
	}
	s.keep(progress.UnfinishedDrill{})
	s.await()
	s.env.Widgets.Stale = true
}

func (s *Screen) begin(attempt *drill.Attempt) {
	s.attempt = attempt
	s.hintStep = 0
	if attempt.Verdict().State == drill.Done { // the game was quit just before the last reply
		s.save()
	}
	s.stage.begin(attempt)
	s.refresh()
	s.env.Notices.Announce(words.Join(" ", s.prompt.String(), trainview.Pieces(attempt.Latest().After.Board())))
}

func (s *Screen) repeat() { s.begin(s.attempt.Begin()) }

// refresh follows each change of the attempt.
func (s *Screen) refresh() {
	s.prompt = promptFor(s.attempt)
	s.sheet.describe(s.attempt, s.standing())
	s.env.Widgets.Stale = true
}

// save stores the attempt as it stands: as a result if it is done, and otherwise to be taken up again.
func (s *Screen) save() {
	a := s.attempt
	if a.Verdict().State != drill.Done {
		s.keep(progress.UnfinishedDrill{Seed: a.Seed, Moves: a.Moves(), Helps: a.Helps})
		return
	}
	id := a.Drill.ID
	stars := a.Stars()
	extra := a.Extra()
	unaided := a.Helps == 0
	s.config.Progress.Change(func(p *progress.Profile) { p.Drills.Finish(id, stars, extra, unaided) })
}

func (s *Screen) keep(attempt progress.UnfinishedDrill) {
	id := s.config.Drill.ID
	s.config.Progress.Change(func(p *progress.Profile) { p.Drills.Keep(id, attempt) })
}

func (s *Screen) play(action variant.Action) {
	if s.attempt == nil || s.attempt.Play(action) != nil {
		return
	}
	s.hintStep = 0
	s.replyAt = s.env.Now.Add(replyPause)
	s.save()
	s.showMove(true)
}

func (s *Screen) reply() {
	wasGoing := s.attempt.Verdict().State == drill.Going
	s.attempt.Reply()
	if s.attempt.Verdict().State == drill.Done {
		s.save()
	}
	s.showMove(false)
	if !wasGoing { // the reason is what must be heard, and it names this move
		s.env.Notices.Announce(s.prompt.String())
	}
}

func (s *Screen) showMove(byPlayer bool) {
	s.stage.showMove(s.attempt)
	s.refresh()
	text := words.Sentence(s.game().Move(s.attempt.Latest()))
	switch {
	case s.attempt.Verdict().State != drill.Going:
		text += " " + s.prompt.String()
	case byPlayer:
		text += " " + words.Sentence(s.prompt.Head)
	}
	s.env.Notices.Announce(text)
}

func (s *Screen) takeBack() {
	if s.attempt == nil || !s.attempt.CanTakeBack() {
		return
	}
	s.attempt.TakeBack()
	s.hintStep = 0
	s.stage.takeBack()
	s.save()
	s.refresh()
	s.prompt.Head = "Try another move"
	s.env.Notices.Announce("Taken back. " + s.game().Arrival())
}

// advise shows one more step of the hint.
func (s *Screen) advise() {
	s.hurry()
	if s.attempt == nil || !s.attempt.Open() {
		return
	}
	if s.hintStep == 0 {
		s.hint = s.attempt.Hint()
		s.save()
		s.refresh()
	}
	s.hintStep = min(s.hintStep+1, hintMove)
	s.prompt = hintPrompt(s.attempt, s.hint, s.hintStep)
	s.env.Notices.Announce(s.prompt.String())
}

// hurry makes a reply that is due at once, so that a press meets the position that it was meant for.
func (s *Screen) hurry() {
	if s.attempt != nil && s.attempt.ReplyDue() {
		s.reply()
	}
}

// Traits implements ui.Screen.
func (s *Screen) Traits() ui.Traits {
	return ui.Traits{Name: Name, Board: true, Working: s.dealer.working(), Moving: s.panel.HintDue()}
}

// Close implements ui.Screen.
func (s *Screen) Close() {
	if s.attempt != nil && s.attempt.ReplyDue() {
		s.attempt.Reply() // it may be the move that finishes the attempt
		s.save()
	}
	s.attempt = nil
	s.dealer.close()
}

// Update implements ui.Screen.
func (s *Screen) Update() {
	if s.config.Progress.Profile().ID != s.profile {
		s.takeUp()
	}
	s.dealer.poll()
	if !s.env.Stack.HasBoard(Name) {
		return
	}
	if s.attempt == nil && s.dealer.ready() {
		s.begin(s.dealer.take().Resume(s.resume.Moves, s.resume.Helps))
		s.resume = progress.UnfinishedDrill{}
	}
	s.takeChoices()
	s.panel.Update()
	if s.attempt != nil && s.attempt.ReplyDue() && !s.board.Busy() && s.env.Stack.OnTop(Name) {
		if s.env.Now.Before(s.replyAt) {
			s.env.WakeAt(s.replyAt)
		} else {
			s.reply()
		}
	}
	s.stage.update(s.attempt, s.hintMark())
}

func (s *Screen) hintMark() rules.Move {
	switch s.hintStep {
	case hintPiece:
		return rules.Move{From: s.hint.Move.From, To: rules.NoSquare}
	case hintMove:
		return s.hint.Move
	}
	return rules.Move{}
}

func (s *Screen) takeChoices() {
	for choice, ok := s.board.Next(); ok; choice, ok = s.board.Next() {
		if choice.Kind == boardview.Acted {
			s.play(choice.Action)
		}
	}
}

// Handle implements ui.Screen.
func (s *Screen) Handle(e event.Event) bool {
	s.board.Interrupt(e)
	unseen := s.attempt != nil && s.attempt.ReplyDue() // the reply that a verdict speaks of
	if e.Kind == event.Press || e.Kind == event.Text || e.Kind == event.KeyDown {
		s.hurry()
		s.board.Interrupt(e)
		s.stage.update(s.attempt, s.hintMark())
	}
	if s.proceeds(e) {
		if !unseen {
			s.proceed()
		}
		return true
	}
	handled := s.panel.Handle(e)
	s.takeChoices()
	return handled
}

// proceeds reports whether an event is a key that presses the leading button, which a verdict brings.
func (s *Screen) proceeds(e event.Event) bool {
	if s.attempt == nil {
		return false
	}
	state := s.attempt.Verdict().State
	return state != drill.Going && s.panel.GoesOn(e, state == drill.Done)
}

func (s *Screen) proceed() {
	if s.attempt.Verdict().State == drill.Thrown {
		s.takeBack()
		return
	}
	s.another()
}

func (s *Screen) shortcut(letter rune) func() {
	if letter == 's' {
		return s.another
	}
	return nil
}

func (s *Screen) game() gameview.Game {
	tree := s.noGame
	if s.attempt != nil {
		tree = s.attempt.Tree
	}
	latest := tree.Cursor()
	return gameview.Game{Setup: &s.stage.setup, Rules: s.config.Rules, Tree: tree, Latest: latest, Outcome: s.stage.positions.Outcome(latest)}
}

// Status implements gameview.Screen.
func (s *Screen) Status() gameview.Status {
	phase := play.Player
	switch {
	case s.attempt == nil || s.attempt.ReplyDue():
		phase = play.Thinking
	case s.board.Busy():
		phase = play.Animating
	case !s.attempt.Open():
		phase = play.Over
	}
	g := s.game()
	return gameview.Status{Game: g, Phase: string(phase), Music: s.stage.positions.Music(g.Latest)}
}

// Record returns a copy of the game, as it would be saved or copied. No file can hold the empty board.
func (s *Screen) Record() *game.Game {
	if s.attempt == nil {
		return game.New(variant.ChessPosition{Position: rules.Start()})
	}
	return s.attempt.Tree.Clone()
}
