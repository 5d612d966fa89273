package lesson

import (
	"errors"
	"fmt"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/game"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

// State is how an attempt stands.
type State uint8

// The states.
const (
	Asking State = iota
	Failed       // a wrong move stands on the board until Retry
	Solved
)

// Attempt is one go at a step. The player has White. Black's answers join the game at once, and it is
// for the screen to show them one by one.
type Attempt struct {
	Step   *Step
	Game   *game.Game // its cursor is the screen's to move
	Latest *game.Node
	State  State
	Reason string // why it has Failed
	Moves  int    // the player's, without the wrong ones

	stars    draw.Squares // at the start
	task     int
	asked    *game.Node // where the player last had to move
	slips    int
	answered bool // the answer has been given away
}

// Begin starts an attempt. An error is a fault in the lesson's file.
func Begin(step *Step) (*Attempt, error) {
	start, err := step.start()
	if err != nil {
		return nil, err
	}
	stars, err := readSquares(step.Stars)
	if err != nil {
		return nil, err
	}
	a := &Attempt{Step: step, Game: game.New(start), stars: stars}
	a.Latest = a.Game.Root()
	return a, a.reply(step.First)
}

// Task returns what is being asked, or was asked last.
func (a *Attempt) Task() *Task { return a.Step.task(a.task) }

// StarsAt returns the stars that are left on the board at a node.
func (a *Attempt) StarsAt(node *game.Node) draw.Squares {
	stars := a.stars
	for ; node.Parent() != nil; node = node.Parent() {
		if node.Parent().After.Actor() == rules.White {
			stars &^= 1 << node.Action.Move().To
		}
	}
	return stars
}

// Play takes the player's action, and judges it.
func (a *Attempt) Play(action variant.Action) error {
	if a.State != Asking {
		return errors.New("no move is asked for now")
	}
	a.asked = a.Latest
	if err := a.add(action); err != nil {
		return err
	}
	task := a.Task()
	if task.Goal.gathers() {
		return a.gather()
	}
	if !task.accepts(a.asked.After, a.Latest.Step) {
		return a.fail(task.blame(a.asked.After, a.Latest.Step))
	}
	a.Moves++
	if a.task == len(a.Step.Then) {
		a.State = Solved
	} else {
		a.task++
	}
	return a.reply(task.Reply)
}

func (a *Attempt) gather() error {
	position := a.Latest.After
	now := a.gathering()
	if position.Actor() == rules.Black {
		answer := position.Actions()[0]
		m := answer.Move()
		return a.fail(fault{fmt.Sprintf("Black's %s guards %s, and takes your %s.", now.board[m.From].Kind, m.To, now.board[m.To].Kind), answer})
	}
	if now.done(a.Step.Goal) {
		a.State = Solved
	} else if _, possible := now.shortest(a.Step.Goal); !possible {
		return a.fail(fault{text: "From there you can no longer finish."})
	}
	a.Moves++
	return nil
}

func (a *Attempt) gathering() gathering {
	return gathering{a.Latest.After.Board(), a.StarsAt(a.Latest)}
}

func (a *Attempt) fail(f fault) error {
	a.State = Failed
	a.Reason = f.text
	a.slips++
	if f.answer == "" {
		return nil
	}
	return a.add(f.answer)
}

// reply plays a move that the lesson's file names, unless that is empty.
func (a *Attempt) reply(text string) error {
	if text == "" {
		return nil
	}
	action, err := a.Latest.After.Parse(text)
	if err != nil {
		return err
	}
	return a.add(action)
}

func (a *Attempt) add(action variant.Action) error {
	node, err := a.Game.Add(a.Latest.Path(), action)
	if err != nil {
		return err
	}
	a.Latest = node
	return nil
}

// Retry takes a wrong move back.
func (a *Attempt) Retry() {
	if a.State == Failed {
		a.State = Asking
		a.Latest = a.asked
	}
}

// Answer returns a right action for the task in hand, or "" if none is asked for.
func (a *Attempt) Answer() variant.Action {
	task := a.Task()
	position := a.Latest.After
	if a.State != Asking {
		return ""
	}
	if task.Goal.gathers() {
		way, _ := a.gathering().shortest(task.Goal)
		return actionOf(way.first)
	}
	if len(task.Moves) > 0 {
		if action, err := position.Parse(task.Moves[0]); err == nil {
			return action
		}
	}
	for _, action := range position.Actions() {
		step, err := position.Play(action)
		if err == nil && task.accepts(position, step) {
			return action
		}
	}
	return ""
}

// GiveAway notes that the player has been shown an answer.
func (a *Attempt) GiveAway() { a.answered = true }

// Score is the stars that a solved attempt earns. Each wrong move costs one, as do being shown an answer
// and going over par; but one always remains.
func (a *Attempt) Score() int {
	score := MostStars - a.slips
	if a.answered {
		score--
	}
	if a.OverPar() {
		score--
	}
	return max(1, score)
}

// OverPar reports whether the step has a par, and the player has made more moves.
func (a *Attempt) OverPar() bool { return a.Step.Par > 0 && a.Moves > a.Step.Par }

// Marks returns the task's arrows and circles. They go once a gathering has begun.
func (a *Attempt) Marks() (marks []rules.Move) {
	task := a.Task()
	if a.State != Asking || task.Goal.gathers() && a.Moves > 0 {
		return nil
	}
	for _, text := range task.Arrows {
		if len(text) == len("e4") {
			text += text
		}
		marks = append(marks, variant.Action(text).Move())
	}
	return marks
}
