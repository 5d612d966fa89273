package puzzle

import (
	"context"
	"slices"

	"grandmastergrid/internal/coach"
	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/game"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/task"
	"grandmastergrid/internal/train/lesson"
	"grandmastergrid/internal/train/practice"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/boardview"
	"grandmastergrid/internal/ui/coachview"
	"grandmastergrid/internal/ui/gameview"
	"grandmastergrid/internal/ui/trainview"
	"grandmastergrid/internal/variant"
	"grandmastergrid/internal/words"
	"grandmastergrid/rules"
)

// solver plays an attempt out on the board, and says how it goes.
type solver struct {
	env     *ui.Env
	board   *boardview.View
	trainer *practice.Trainer
	coach   *coach.Coach

	prompt  trainview.Prompt
	results []trainview.Step // of the first tries in this mode
	news    string           // of the rating, until it has been announced
	active  bool             // the attempt still takes moves

	setup     play.Setup
	playback  playback
	positions gameview.Positions
	refuting  task.Task[refutation]
	awaiting  bool // a wrong move is on the board, and its refutation has yet to come
	badge     badge
	faced     bool // the camera has been turned to a solver before
	finaleDue bool
}

type refutation struct {
	coach.Refutation
	err error
}

// badge labels the solver's move for as long as it is the last on the board.
type badge struct {
	node  *game.Node
	label coach.Label
}

func (s *solver) inRun() bool { return s.trainer.Mode == practice.Timed }

// pending reports whether the board has yet to catch up with the attempt.
func (s *solver) pending() bool { return !s.playback.idle() || s.awaiting }

// asking reports whether the player is to move.
func (s *solver) asking() bool { return s.active && !s.pending() && !s.trainer.Attempt.Done() }

// begin sets the trainer's puzzle up, and has the opponent move.
func (s *solver) begin() {
	a := s.trainer.Attempt
	s.leave()
	s.board.Finish()
	s.board.Deselect()
	s.active = true
	s.news = ""
	s.setup.Side = a.Side
	s.playback.show(beat{tree: a.Game, node: a.Game.Root()})
	wait := startRest
	switch {
	case s.inRun():
		wait = runRest
	case s.faced && a.Side != s.board.Camera.Side():
		wait = 0 // the camera's turn is pause enough
	}
	s.turn(a.Side) // before the pieces change, or the camera would wait for them
	s.playback.addLine(a.Game, a.Game.Root(), wait)
	s.prompt = question(s.trainer)
}

// leave drops all that is still to come of the attempt. Its position stays on the board.
func (s *solver) leave() {
	s.refuting.Stop()
	s.playback.queue = nil
	s.active = false
	s.awaiting = false
	s.finaleDue = false
}

// clear empties the board, so that no position is taken for a puzzle while there is none.
func (s *solver) clear() {
	empty := game.New(lesson.EmptyBoard())
	s.playback.show(beat{tree: empty, node: empty.Root()})
}

func (s *solver) say(prompt trainview.Prompt) {
	s.prompt = prompt
	s.announce()
}

func (s *solver) announce() { s.env.Notices.Announce(s.prompt.String()) }

// announceShown says the move that has just been shown, and once the board has caught up, the prompt.
func (s *solver) announceShown() {
	node := s.playback.shown.node
	text := words.Sentence(words.Step(node.Parent().After, node.Step))
	switch {
	case !s.active || s.inRun() && s.trainer.Judged:
		return
	case s.pending():
	case s.prompt.Tone == trainview.Wrong:
		text = "Taken back. " + s.prompt.String()
	case s.trainer.Attempt.Done():
		text = s.verdict()
	case node.Ply() == 1:
		text = words.Join(" ", text, s.prompt.String(), trainview.Pieces(node.After.Board()))
	default:
		text += " " + s.prompt.String()
	}
	s.env.Notices.Announce(text)
}

// verdict is the prompt, and any change of rating that has not been announced yet.
func (s *solver) verdict() string {
	news := s.news
	s.news = ""
	return words.Join(" ", s.prompt.String(), news)
}

// skip shows where the attempt stands, at once.
func (s *solver) skip() {
	if !s.pending() {
		return
	}
	a := s.trainer.Attempt
	s.awaiting = false
	s.playback.show(beat{tree: a.Game, node: a.At()})
	s.announceShown()
}

// judging runs what may end the first try, and notes its result if it does.
func (s *solver) judging(act func()) {
	judged := s.trainer.Judged
	act()
	if judged || !s.trainer.Judged {
		return
	}
	result := trainview.Passed
	if s.trainer.Attempt.Missed {
		result = trainview.Failed
	}
	s.results = append(s.results, result)
	s.news = ratingNews(s.trainer)
}

func (s *solver) try(action variant.Action) {
	a := s.trainer.Attempt
	from := a.At()
	var right bool
	s.refuting.Stop()
	s.judging(func() { right = s.trainer.Try(action.Move(), s.env.Now) })
	if right {
		s.accept(from.Next())
	} else {
		s.refuse(action)
	}
}

func (s *solver) accept(played *game.Node) {
	a := s.trainer.Attempt
	s.playback.show(beat{tree: a.Game, node: played})
	s.badge = badge{played, coach.Best}
	if !a.Done() {
		wait := replyRest
		if s.inRun() {
			wait = runRest
		}
		s.playback.addLine(a.Game, played, wait)
		s.prompt = trainview.Prompt{Tone: trainview.Right, Head: played.Name + " is right", Text: "Keep going."}
		return
	}
	s.env.Sound(cue.Promote)
	if s.inRun() {
		s.playback.add(beat{tree: a.Game, node: played, wait: runRest})
		s.say(trainview.Prompt{Tone: trainview.Right, Head: "Solved"})
		return
	}
	s.finaleDue = true
	s.prompt = trainview.Prompt{Tone: trainview.Right, Head: praise(a), Text: s.advice().Sentence}
	s.env.Notices.Announce(s.verdict())
}

// refuse shows a wrong move, on a copy of the game, and asks the coach what punishes it.
func (s *solver) refuse(action variant.Action) {
	a := s.trainer.Attempt
	s.env.Sound(cue.Refused)
	tree := a.Game.Until(a.At())
	wrong, err := tree.Add(tree.End().Path(), action)
	if err != nil {
		return
	}
	s.playback.show(beat{tree: tree, node: wrong})
	if s.inRun() {
		s.badge = badge{wrong, coach.Mistake}
		s.playback.add(beat{tree: tree, node: wrong, wait: 2 * runRest})
		s.say(trainview.Prompt{Tone: trainview.Wrong, Head: "Missed", Text: penaltyRule})
		return
	}
	s.awaiting = true
	teacher, before, answer := s.coach, a.Game.PGN(), a.Answer()
	s.refuting.Start(s.env.Host.Wake, func(ctx context.Context) refutation {
		r, err := teacher.Refute(ctx, before, action.Move(), answer)
		return refutation{r, err}
	})
}

// punish says what is wrong with a move. Unless the player has hurried on, it plays that out and takes all back.
func (s *solver) punish(r refutation) {
	if r.err != nil {
		r.Sentence = "That is not the move."
	}
	s.prompt = trainview.Prompt{Tone: trainview.Wrong, Head: "Try again", Text: r.Sentence}
	s.env.Notices.Announce(s.verdict())
	if !s.awaiting {
		return
	}
	s.awaiting = false
	tree := s.playback.shown.tree
	s.badge = badge{s.playback.shown.node, coach.Mistake}
	if r.Good {
		s.badge.label = coach.Good
	}
	for _, reply := range r.Replies {
		node, err := tree.Add(tree.End().Path(), variant.Action(reply.Move.String()))
		if err != nil {
			break
		}
		s.playback.add(beat{tree: tree, node: node, wait: punishRest, marks: reply.Marks})
	}
	a := s.trainer.Attempt
	s.playback.add(beat{tree: a.Game, node: a.At(), wait: takeBackRest})
}

func (s *solver) advice() coach.Hint {
	hint, err := s.trainer.Attempt.Advice()
	if err != nil {
		s.env.Notices.Reply(err.Error())
	}
	return hint
}

func (s *solver) hint() {
	s.refuting.Stop()
	s.judging(func() { s.trainer.AskHint(s.env.Now) })
	s.prompt = hintPrompt(s.trainer, s.advice())
	s.env.Notices.Announce(s.verdict())
}

func (s *solver) reveal() {
	a := s.trainer.Attempt
	from := a.At()
	s.refuting.Stop()
	s.board.Deselect()
	s.judging(func() { s.trainer.Reveal(s.env.Now) })
	s.playback.addLine(a.Game, from, answerRest)
	s.playback.queue[0].wait = replyRest
	s.prompt = trainview.Prompt{Tone: trainview.Hinting, Head: "The answer", Text: s.advice().Sentence}
}

func (s *solver) concede() {
	s.judging(func() { s.trainer.Concede(s.env.Now) })
}

func (s *solver) update() {
	if r, done := s.refuting.Poll(); done {
		s.punish(r)
	}
	if s.playback.update(s.env, s.board.Busy() && !s.inRun()) {
		s.announceShown()
	}
}

// state is the board's.
func (s *solver) state(autoQueen, covered bool) boardview.State {
	shown := s.playback.shown
	state := s.positions.State(shown.node, &s.env.Widgets.Theme)
	state.Covered = covered
	state.Marks.Sketches = shown.marks
	state.Replaying = !s.asking() // Space then skips the whole line, or goes on
	if outcome := s.positions.Outcome(shown.node); outcome.Reason == rules.Checkmate && shown.node == s.badge.node {
		gameview.FinaleOf(&s.setup, outcome).Stage(&state)
	}
	if !s.asking() {
		return state
	}
	a := s.trainer.Attempt
	answer := a.Answer()
	state.Actions = s.positions.Actions(shown.node)
	state.Sides[a.Side] = true
	state.AutoQueen = autoQueen && slices.Contains([]rules.Kind{rules.NoKind, rules.Queen}, answer.Promotion)
	switch a.Hint {
	case practice.HintPiece:
		state.Marks.Hint = rules.Move{From: answer.From, To: rules.NoSquare}
	case practice.HintMove:
		state.Marks.Hint = answer
	}
	return state
}

// celebrate honours the last move of a solution, once the board has been given it.
func (s *solver) celebrate() {
	if !s.finaleDue {
		return
	}
	last := s.playback.shown.node
	switch {
	case s.positions.Outcome(last).Reason != rules.Checkmate:
		s.board.Scene().Flourish(last.Action.Move().To, s.env.Widgets.Gold())
	case s.board.Busy():
		return
	default:
		s.env.Sound(cue.Checkmate)
	}
	s.finaleDue = false
}

func (s *solver) turn(side rules.Color) {
	switch {
	case !s.faced:
		s.board.Camera.Face(side)
	case side != s.board.Camera.Side():
		s.board.Camera.Swing(side)
	}
	s.faced = true
}

func (s *solver) layoutBadge() {
	if node := s.playback.shown.node; node == s.badge.node && s.env.Stack.HasBoard(Name) {
		coachview.BoardBadge(s.env, s.board, node.Action.Move().To, s.badge.label)
	}
}
