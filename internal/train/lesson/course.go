// Package lesson teaches by doing. Lessons are data: a course has chapters, a chapter has steps, and a
// step is a position with a task or several. An Attempt judges what the player does in one step.
package lesson

import (
	"embed"
	"fmt"
	"io/fs"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"grandmastergrid/internal/variant"
)

//go:embed chess/*.toml league/*.toml
var files embed.FS

// Course is the lessons of one variant, in their order. It never changes.
type Course struct {
	Variant  variant.Name
	Chapters []*Chapter
	Steps    []*Step // of all the chapters
}

// Chapter is a few steps on one subject.
type Chapter struct {
	ID, Title string
	Part      string  // the heading that it stands under
	Picture   string  // a piece's name, or that of an icon or an emblem
	Values    bool    // the pieces' values are shown beside it
	Steps     []*Step `toml:"step"`
}

// Step is one position, and what is to be done in it. The player has White.
type Step struct {
	ID, Title string // once loaded, the ID is unique among all courses; progress is stored under it

	FEN    string // only the placement, for League and for a gathering goal
	League *leagueSetup
	First  string // Black's move, shown before the first task
	Stars  []string
	Par    int // the fewest moves that meet a gathering goal

	Task
	Then []Task // further tasks, each after Black's Reply
	Done string // said when the last task is done

	Chapter *Chapter `toml:"-"`
}

// Task is one thing that is asked. Only a gathering goal takes more than one move.
type Task struct {
	Say   string
	Goal  Goal
	Moves []string // those that Play and Win accept; with another goal, the one that the hint shows
	Event string   // that Cause and Avoid look for, from events
	Reply string   // Black's answer to the right move

	Arrows  []string // shown from the start, as e2e4, or as e4 for a circle; red from a black piece
	Hint    string
	Wrong   string            // why a move is wrong, where no general rule says more
	Reasons map[string]string // the same for one move, or for all moves of a piece, by its letter
}

// Goal is the way in which a task is judged.
type Goal string

// The goals.
const (
	Stars  Goal = "stars"  // land on every star
	Clear  Goal = "clear"  // take every black piece
	Check  Goal = "check"  // give check, and lose nothing by it
	Escape Goal = "escape" // make any legal move
	Mate   Goal = "mate"
	Defend Goal = "defend" // lose nothing, and allow no mate
	Win    Goal = "win"    // make one of Moves, which win the most
	Play   Goal = "play"   // make one of Moves, which the task describes
	Cause  Goal = "cause"  // make Event happen
	Avoid  Goal = "avoid"  // keep it from happening
)

// gathers reports whether the goal is played on a Sandbox, for as many moves as it takes.
func (g Goal) gathers() bool { return g == Stars || g == Clear }

var (
	// Chess returns the course that takes a newcomer to a first game.
	Chess = builtIn(variant.Standard, "chess")
	// League returns the course on what League changes.
	League = builtIn(variant.League, "league")
)

func builtIn(rules variant.Name, folder string) func() *Course {
	return sync.OnceValue(func() *Course {
		course, err := load(files, rules, folder)
		if err != nil {
			panic(err) // the files are part of the program, and its tests read them
		}
		return course
	})
}

// load reads a folder's chapters, in the order of their files' names.
func load(from fs.FS, rules variant.Name, folder string) (*Course, error) {
	names, err := fs.Glob(from, folder+"/*.toml")
	if err != nil {
		return nil, err
	}
	course := &Course{Variant: rules}
	for _, name := range names {
		chapter, err := readChapter(from, name)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		course.Chapters = append(course.Chapters, chapter)
		course.Steps = append(course.Steps, chapter.Steps...)
	}
	return course, nil
}

func readChapter(from fs.FS, name string) (*Chapter, error) {
	file, err := from.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	chapter := &Chapter{}
	if err := toml.NewDecoder(file).DisallowUnknownFields().Decode(chapter); err != nil {
		return nil, err
	}
	for _, step := range chapter.Steps {
		step.ID = chapter.ID + "/" + step.ID
		step.Chapter = chapter
	}
	return chapter, nil
}

// task returns the step's nth task, from 0.
func (s *Step) task(n int) *Task {
	if n == 0 {
		return &s.Task
	}
	return &s.Then[n-1]
}

// start returns the position in which the step begins.
func (s *Step) start() (variant.Position, error) {
	switch {
	case s.League != nil:
		return s.League.position(s.FEN)
	case s.Goal.gathers():
		return newSandbox(s.FEN)
	}
	return chessPosition(s.FEN)
}
