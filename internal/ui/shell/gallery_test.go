package shell

import (
	"slices"
	"strings"
	"testing"
	"time"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/event"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/rival"
	"grandmastergrid/internal/store"
	"grandmastergrid/internal/store/progress"
	"grandmastergrid/internal/ui/screen/replay"
	"grandmastergrid/rules"
)

func lastChose(id rival.ID) func(*store.Settings) {
	return func(s *store.Settings) { s.Rival = id }
}

// inFront returns the rival that the gallery has chosen, or "".
func inFront(r *rig) rival.ID {
	for _, control := range r.u.env.Widgets.Controls {
		if id, ok := strings.CutPrefix(control.ID, "rival-"); ok && strings.HasSuffix(control.Label, ", chosen") {
			return rival.ID(id)
		}
	}
	return ""
}

func opponentOf(r *rig) play.Strength {
	strength := r.u.session.Table().Game().Strength
	strength.Seed = 0
	return strength
}

func setRecord(r *rig, id rival.ID, record progress.Record) {
	r.u.session.Progress.Change(func(p *progress.Profile) {
		p.Rivals = map[string]progress.Standing{string(id): {Record: record}}
	})
}

func TestWhoStandsInFront(t *testing.T) {
	for name, test := range map[string]struct {
		last   rival.ID
		record progress.Record
		front  rival.ID
	}{
		"the first at first":          {"pip", progress.Record{}, "pip"},
		"the next after a win":        {"pip", progress.Record{Wins: 1}, "tansy"},
		"the same after a loss":       {"fenn", progress.Record{Losses: 1}, "fenn"},
		"not another player's choice": {"fenn", progress.Record{}, "pip"},
		"the last once all are beat":  {"aldric", progress.Record{Wins: 1}, "aldric"},
	} {
		t.Run(name, func(t *testing.T) {
			r := atHome(t, lastChose(test.last))
			setRecord(r, test.last, test.record)
			r.click("new")
			want(t, "in front", inFront(r), test.front)
			wantIn(t, "said", strings.Join(r.said, " "), rival.ByID(test.front).About)
			r.click("start")
			want(t, "opponent", opponentOf(r).Rival, test.front)
		})
	}
}

func TestTapsArrowsAndTheWheelChooseARival(t *testing.T) {
	r := atHome(t, lastChose("pip"))
	r.click("new")
	r.press(event.Left)
	want(t, "before the first", inFront(r), "pip")
	r.press(event.Right, event.Right)
	want(t, "two to the right", inFront(r), rival.All[2].ID)
	wantIn(t, "announcement", r.report().Announcement, "Estimated rating")

	over, _ := r.control("rival-otto")
	for _, notches := range []float32{-.5, -.5, -3, 1} {
		r.send(event.Event{Kind: event.Wheel, At: over.Rect.Center(), Delta: draw.Point{0, notches}})
	}
	want(t, "after the wheel", inFront(r), rival.All[5].ID)

	r.u.env.Widgets.SetFocus("close")
	r.press(event.Tab, event.Down, event.Right)
	want(t, "a row down, and no further", inFront(r), "aldric")
	want(t, "focus", r.report().Focus, "rival-aldric")
	r.press(event.Tab)
	want(t, "one stop for Tab", r.report().Focus, "mode-ai")

	r.click("rival-jinx", "start")
	want(t, "stored", r.stored.Rival, "jinx")
	r.click("new")
	want(t, "in front during the game", inFront(r), "jinx")
}

func TestAStoredLevelOrEngineIsKept(t *testing.T) {
	r := atHome(t, func(s *store.Settings) { s.Level = 7 })
	r.click("new", "start")
	want(t, "opponent", opponentOf(r), play.Strength{Engine: play.BuiltIn, Level: 7})
	r.click("new", "rival-bram", "start")
	r.click("new", "more", "engine-built-in", "start")
	want(t, "opponent after a rival", opponentOf(r), play.Strength{Engine: play.BuiltIn, Level: 7})

	r = atHome(t, func(s *store.Settings) { s.EnginePath, s.Engine, s.EngineElo = "engine", play.Stockfish, 1500 })
	r.click("new", "start")
	want(t, "engine", opponentOf(r), play.Strength{Engine: play.Stockfish, Level: 1, Depth: 10, Elo: 1500})
}

func TestMoreSwitchesBetweenARivalAndALevel(t *testing.T) {
	r := atHome(t, lastChose("pip"))
	r.click("new", "rival-hilda", "more", "clock-5+3", "more")
	want(t, "after choosing a clock", inFront(r), "hilda")
	r.click("more", "level-more", "more")
	want(t, "after choosing a level", inFront(r), "")
	r.click("more", "engine-rival", "start")
	want(t, "opponent", opponentOf(r).Rival, "hilda")
}

func TestLeagueKeepsItsOwnComputer(t *testing.T) {
	r := atHome(t, lastChose("pip"))
	r.click("variant-league")
	want(t, "the gallery shows", r.has("rival-pip"), false)
	r.click("level-easy", "start")
	want(t, "opponent", opponentOf(r), play.Strength{Engine: play.LeagueEngine, Level: 2})
}

func TestARivalPlaysFromAPositionUnrated(t *testing.T) {
	const fen = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"
	r := atHome(t, lastChose("pip"))
	r.paste(fen)
	r.click("rival-vesper")
	wantIn(t, "announcement", r.report().Announcement, "unrated")
	r.click("start")
	want(t, "opponent", opponentOf(r).Rival, "vesper")
	want(t, "position", r.report().FEN, fen)
}

func resignAfterAMove(r *rig) {
	r.play("e4")
	r.answer()
	r.click("pause", "resign", "confirm")
}

func TestARivalHasALastWordAndStaysForARematchOrASecondTry(t *testing.T) {
	r := computer(t, lastChose("otto"))
	greeting := r.report().Remark
	resignAfterAMove(r)
	want(t, "dialog", r.dialog(), "game-over")
	word := r.u.session.Table().Remark().Text
	want(t, "it has a last word", word != greeting, true)
	wantIn(t, "said", strings.Join(r.said, " "), "Otto says: "+word)

	r.click("view-board", "first", "play-on", "confirm")
	want(t, "opponent on playing on", opponentOf(r).Rival, "otto")
	resignAfterAMove(r)
	r.click("rematch")
	want(t, "opponent in a rematch", opponentOf(r).Rival, "otto")
}

func TestEveryRivalsWordsFit(t *testing.T) {
	r := atHome(t, lastChose("pip"))
	r.click("new")
	for _, size := range []draw.Point{{400, 720}, {720, 400}, {800, 480}, {960, 600}, {720, 1280}} {
		r.resize(size, 1)
		for _, who := range rival.All {
			r.click("rival-" + string(who.ID))
			want(t, who.Name, strings.Join(controlFaults(r), "; "), "")
		}
	}
}

func TestARemarkIsAnnouncedAfterTheMoveAndFadesToSleep(t *testing.T) {
	r := computer(t, lastChose("zaza"))
	greeting := r.report().Remark
	want(t, "it greets", greeting != "", true)
	wakes := 0
	for ; !r.u.Due().IsZero() && wakes < 100; wakes++ {
		r.pass(r.u.Due().Sub(r.now))
	}
	want(t, "it wakes only to fade", wakes < 20, true)
	want(t, "remark", r.report().Remark, "")
	said := "Zaza says: " + greeting
	want(t, "first said as the last thing", slices.Index(r.said, said), len(r.said)-1)
	want(t, "announcement", r.report().Announcement, "White to move.")
}

func TestRemarksCanBeTurnedOff(t *testing.T) {
	r := computer(t, lastChose("zaza"))
	r.click("pause", "settings", "tab-play", "remarks", "close", "resume")
	want(t, "stored", r.stored.Remarks, false)
	r.click("new", "start")
	want(t, "remark", r.report().Remark, "")
	r.pass(2 * time.Second)
	want(t, "said", strings.Contains(strings.Join(r.said, " "), "Zaza says"), false)
}

func TestARivalsCardAndBubbleAllocateNothing(t *testing.T) {
	r := computer(t, lastChose("zaza"))
	r.book()
	want(t, "it speaks", r.report().Remark != "", true)
	wantNoAllocations(r, func() { frame(r) })
}

func TestAPortraitWaitsForTheSecondFrame(t *testing.T) {
	r := launch(t, t.TempDir(), lastChose("zaza"), func(s *store.Settings) { s.ReducedMotion = true })
	r.u.Begin(r.stored.Choices, nil, "")
	want(t, "pictures at first", len(r.u.Frame().Pictures), 0)
	want(t, "another frame is asked for", r.u.Moving(), true)
	r.pass(0)
	want(t, "pictures then", len(r.u.Frame().Pictures), 1)
	want(t, "moving then", r.u.Moving(), false)
}

func TestAStoredGameShowsItsRival(t *testing.T) {
	r := computer(t, lastChose("zaza"), func(s *store.Settings) { s.Color = "black" })
	r.answer()
	who, side := play.StoredRival(r.u.screens.record().Tags)
	want(t, "rival", who, rival.ByID("zaza"))
	want(t, "side", side, rules.White)
	r.press('g')
	r.click("game-0", "replay")
	want(t, "screen", screenOf(r), replay.Name)
	want(t, "portraits", len(r.u.Frame().Pictures), 1)
}
