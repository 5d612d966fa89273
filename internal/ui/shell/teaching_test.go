package shell

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/event"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/store"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
)

// tipsSaid returns the titles of the tips that have been announced.
func tipsSaid(r *rig) string {
	var titles []string
	for _, said := range r.said {
		if tip, ok := strings.CutPrefix(said, "Tip: "); ok {
			title, _, _ := strings.Cut(tip, ".")
			titles = append(titles, title)
		}
	}
	return strings.Join(titles, "; ")
}

// quickLeague has no scenes, which would give the player time to read.
func quickLeague(s *store.Settings) {
	leagueGame(s)
	s.ReducedMotion = true
}

func readTips(r *rig) {
	for r.has("next-tip") {
		r.click("next-tip")
	}
}

func TestTipsComeOneAtATimeAndOnlyOnce(t *testing.T) {
	dir := t.TempDir()
	r := launch(t, dir, quickLeague).begin(play.Hotseat, "")
	r.play("e4 d5 exd5")
	want(t, "for a player too quick to read", tipsSaid(r), "Chess, with powers")
	r.pass(10 * time.Second)
	r.play("a6")
	want(t, "after time to read, and a move", tipsSaid(r), "Chess, with powers; Gold")
	r.click("next-tip")
	r.quit()

	r = launch(t, dir).asLeft()
	readTips(r)
	want(t, "after a restart", tipsSaid(r), "Knights walk")
}

func TestAMonstersTipGoesFirstAndNoOtherIsLost(t *testing.T) {
	r := hotseat(t, "", quickLeague)
	r.play("e4 d5 exd5 e6 dxe6 a6")
	want(t, "at once", tipsSaid(r), "Chess, with powers; The Dragon stirs")
	readTips(r)
	want(t, "in the end", tipsSaid(r), "Chess, with powers; The Dragon stirs; The Herald stirs; The shop; Gold; Knights walk")
	want(t, "read", len(r.u.session.Progress.Profile().Tips.Read), 6)
}

func TestAnUnreadUrgentTipGoesWithItsCauseAndComesAgain(t *testing.T) {
	r := hotseat(t, "", quickLeague).league(pieces("Ke1 Bc1 Pa2 ke8 ph7", func(*league.State) {}))
	fragile := func() bool { return strings.HasSuffix(tipsSaid(r), "Bishops are fragile") }
	r.play("Bd2 h6")
	want(t, "after the reply", fragile(), true)
	r.play("a3")
	want(t, "a move later", fragile(), false)
	r.play("Kd8 Be3")
	want(t, "when a bishop moves again", fragile(), true)
}

func TestMarksAreExplainedBeforeTheFirstExecution(t *testing.T) {
	r := hotseat(t, "", quickLeague)
	r.play("e2e3 c8f5 f1e2")
	r.click("next-tip")
	r.play("f5d3*e2")
	want(t, "the tips up to the second mark", tipsSaid(r), "Chess, with powers; Bishops are fragile; Energy; Marks")
}

func TestTimeBehindADialogIsNotTimeToRead(t *testing.T) {
	r := hotseat(t, "", quickLeague)
	r.click("pause")
	r.pass(time.Minute)
	r.press(event.Escape)
	r.play("e4")
	want(t, "tips", tipsSaid(r), "Chess, with powers")
}

func TestTipsCanBeTurnedOffAndBroughtBack(t *testing.T) {
	r := hotseat(t, "", quickLeague)
	r.click("next-tip", "tips-off")
	r.play("e4 d5 exd5")
	want(t, "a tip while they are off", r.has("next-tip"), false)
	change := func(id string) {
		r.said = nil
		r.click("pause", "settings", "tab-play", id)
		r.u.env.Stack.CloseDialogs()
		r.pass(0)
		readTips(r)
	}
	change("tips")
	want(t, "turned on", tipsSaid(r), "Knights walk; Gold")
	change("tips-again")
	want(t, "brought back", tipsSaid(r), "Chess, with powers; Knights walk; Gold")
}

func TestTheLessonsAreOfferedUntilATipHasBeenRead(t *testing.T) {
	r := launch(t, t.TempDir()).asLeft()
	r.click("variant-league", "take-lessons")
	want(t, "League's lessons", r.has("chapter-league-knight"), true)
	r.press(event.Escape)
	r.click("variant-standard")
	want(t, "offered for chess", r.has("take-lessons"), false)
	r.click("variant-league", "start", "next-tip", "new")
	want(t, "offered again", r.has("take-lessons"), false)
}

var panelSizes = []draw.Point{{400, 680}, {720, 400}, {800, 480}, {720, 1280}, {1280, 720}}

func TestAMonsterIsForetoldInEveryWindow(t *testing.T) {
	for _, size := range panelSizes {
		r := hotseat(t, "").league(pieces("Ke1 Pa2 ke8", func(s *league.State) { s.Turn = 31; s.Monsters[1] = league.Monster{Kind: league.Herald, HP: 5} }))
		r.resize(size, 1)
		r.click("tips-off", "dismiss")
		r.play("a3")
		const omen = "In 4 turns the Baron comes to a5, deadly"
		wantIn(t, "note", r.note(), omen)
		wantIn(t, "announcement", r.u.Summary().Announcement, omen)
	}
}

// glyphsIn returns the letters, icons and pieces that are drawn in a part of the window.
func glyphsIn(r *rig, part draw.Rect) []draw.Quad {
	return slices.DeleteFunc(slices.Clone(r.u.Frame().Quads), func(quad draw.Quad) bool {
		return quad.Radius >= 0 || !part.Contains(quad.Area.Center())
	})
}

func TestACardShowsItsCapturesBesideItsPowers(t *testing.T) {
	r := hotseat(t, "", clocked).league(func(s *league.State) {
		crowded(s)
		pieces("Qh2 Qd2 Qe2 ph3 pg3")(s)
	})
	r.play("h2g3 g3h3")
	for _, size := range panelSizes {
		r.resize(size, 1)
		card, _ := r.control("holdings-white")
		pawns := 0
		for _, glyph := range glyphsIn(r, card.Rect) {
			if glyph.Left == r.u.env.Figure(rules.Piece{Color: rules.Black, Kind: rules.Pawn}).Color {
				pawns++
				want(t, "the power that lies over a captured pawn", r.hover(glyph.Area.Center()), "")
			}
		}
		want(t, fmt.Sprint("captured pawns at ", size), pawns, 2)
	}
}

func TestALessonSaysWhyTheShopRefusesInEveryWindow(t *testing.T) {
	const reason = "A rook costs 10 gold, and you have 6. Each capture pays 1."
	for _, size := range panelSizes {
		r := atStep(atHome(t), "league-shop/shield")
		r.resize(size, 1)
		refusalGlyphs := func() int {
			for _, quad := range r.u.Frame().Quads {
				if quad.Border > 0 && quad.Left == r.u.env.Widgets.Theme.Alarm().Fade(.7) {
					return len(glyphsIn(r, quad.Box))
				}
			}
			return 0
		}
		r.click("shop")
		want(t, "a refusal of a knight that is for sale", refusalGlyphs(), 0)
		r.click("buy-rook")
		want(t, fmt.Sprint("the reason's letters and its icon at ", size), refusalGlyphs(), len(strings.ReplaceAll(reason, " ", ""))+1)
		r.click("hint")
		want(t, "a refusal in the hint's place", refusalGlyphs(), 0)
	}
}

// A clock narrows the card.
func TestACrowdedCardShowsEveryPower(t *testing.T) {
	r := hotseat(t, "", clocked).league(func(s *league.State) {
		crowded(s)
		pieces("Qc2 Qd2 Qe2")(s)
	})
	for _, size := range panelSizes {
		checkWindow(r, window{pixels: size, display: 1, least: 1})
		card, _ := r.control("holdings-white")
		var tips []string
		for x := card.Rect.X; x < card.Rect.Right(); x += 7 {
			tips = append(tips, r.hover(draw.Point{x, card.Rect.Center()[1] - 8}), r.hover(draw.Point{x, card.Rect.Center()[1] + 8}))
		}
		for _, power := range []string{"12 gold", "Baron's buff for 7", "Herald's buff for 3", "Elder for 5", "2 Divine Right", "pawn lead"} {
			if !slices.ContainsFunc(tips, func(tip string) bool { return strings.Contains(tip, power) }) {
				t.Errorf("at %v nothing on the card stands for %q", size, power)
			}
		}
	}
}

func TestALossOnTimeInLeagueIsCopiedAsOne(t *testing.T) {
	r := hotseat(t, "", leagueGame, clocked)
	r.play("e4 e5")
	r.pass(2 * time.Minute)
	r.rest()
	r.click("view-board")
	r.press('c')
	r.rest()
	wantIn(t, "record", r.clipboard, "\ne2e4 e7e5 time:w\n")
}

func TestLeaguesPanelAllocatesNothingInASteadyFrame(t *testing.T) {
	r := hotseat(t, "", clocked).league(crowded)
	want(t, "a tip is on show", r.has("next-tip"), true)
	wantNoAllocations(r, func() { frame(r) })
	r.click("shop")
	wantNoAllocations(r, func() { frame(r) })
}

func TestACardWithNoNameSaysItsSideOnce(t *testing.T) {
	r := hotseat(t, "", quickLeague)
	letters := func() int {
		card, _ := r.control("holdings-black")
		return len(glyphsIn(r, card.Rect))
	}
	named := letters()
	r.paste("league 1 7\ne2e4 e7e5 resign:b")
	r.rest()
	want(t, "letters fewer than on a card with a name and a side", named-letters(), len("Player2"))
}
