package e2e

import (
	"strings"
	"testing"

	"grandmastergrid/internal/e2e/rig"
)

func waitAnnounced(g *rig.Game, part string) rig.State {
	return g.WaitFor(part, func(s rig.State) bool { return strings.Contains(s.Announcement, part) })
}

func TestALessonThatWasDoneSurvivesQuitting(t *testing.T) {
	g := rig.Options{DataDir: t.TempDir()}.Start(t, quick("--mode", "learn")...)
	s := waitAnnounced(g, "Your first move")
	expect(t, s, "the lesson", s.Screen == "lesson")
	g.ClickSquare("c2")
	g.ClickSquare("c6")
	waitAnnounced(g, "collects a star. Perfect.")

	g.Restart(quick("--mode", "learn")...)
	waitAnnounced(g, "Round the corner")
	g.Enter("Rb6", "Rg6")
	waitAnnounced(g, "3 of 3 stars")
	g.Key("Return")
	waitAnnounced(g, "The shortest way")
}

func TestPictureOfLessons(t *testing.T) {
	path := picturePath(t, "lesson.png")
	g := rig.Start(t, "--mute", "--reduced-motion", "--size", "1280x720", "--mode", "learn")
	for _, moves := range [][]string{{"Rc6"}, {"Rb6", "Rg6"}, {"Rd7", "Rg7", "Rg2", "Rb2"}, {"Rxe4", "Re7"}} {
		g.Enter(moves...)
		g.Press("next")
	}
	g.Press("learn", "chapter-knight")
	g.Enter("Ne6")
	g.Press("next")
	g.ClickSquare("b1")
	savePicture(g, path)
	g.Press("learn")
	savePicture(g, picturePath(t, "learn.png"))
}
