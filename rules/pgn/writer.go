package pgn

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"grandmastergrid/rules"
)

// lineWidth is the most bytes that the export format allows in a line of moves.
const lineWidth = 79

// Write writes a game in export format, as UTF-8 with a blank line after it.
// Whatever tags and comments contain stays text. A move whose SAN or Position
// is missing is replayed first; if it is illegal, nothing is written.
func Write(out io.Writer, g *Game) error {
	var w writer
	w.tags(g)
	w.comment(g.Comment)
	if err := w.line(g.start(), g.Moves); err != nil {
		return err
	}
	w.word(g.Result.String())
	w.flush()
	_, err := out.Write(append(w.text, "\n\n"...))
	return err
}

// writer fills lines with words. It holds the last word back, so that a closing
// parenthesis can join it before the line is broken.
type writer struct {
	text   []byte
	column int
	held   string
	opens  bool // whether the next word opens a variation
}

func (w *writer) tags(g *Game) {
	tags := Tags{{"Event", "?"}, {"Site", "?"}, {"Date", "????.??.??"}, {"Round", "?"}, {"White", "?"}, {"Black", "?"}, {"Result", ""}}
	if fen := g.start().FEN(); fen != rules.Start().FEN() {
		tags = append(tags, Tag{"SetUp", "1"}, Tag{"FEN", fen})
	}
	fixed := len(tags)
	for _, tag := range g.Tags {
		if name := tagName(tag.Name); !strings.EqualFold(name, "SetUp") && !strings.EqualFold(name, "FEN") {
			tags.Set(name, tag.Value)
		}
	}
	tags.Set("Result", g.Result.String())
	slices.SortFunc(tags[fixed:], func(a, b Tag) int { return cmp.Compare(a.Name, b.Name) })
	for _, tag := range tags {
		w.text = fmt.Appendf(w.text, "[%s \"%s\"]\n", tag.Name, tagValue(tag.Value))
	}
	w.text = append(w.text, '\n')
}

func tagName(name string) string {
	return cmp.Or(strings.Map(func(r rune) rune {
		if isNameRune(r) {
			return r
		}
		return '_'
	}, name), "_")
}

var tagEscaper = strings.NewReplacer(`\`, `\\`, `"`, `\"`)

func tagValue(value string) string {
	return tagEscaper.Replace(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.In(r, unicode.Zl, unicode.Zp) {
			return ' '
		}
		return r
	}, value))
}

func (w *writer) line(from *rules.Position, line Line) error {
	interrupted := true // Black's move needs its number unless White's is just before it
	for _, m := range line {
		if m.SAN == "" || m.Position == nil {
			played, err := NewMove(from, m.Move)
			if err != nil {
				return fmt.Errorf("cannot write move %s %w", moveNumber(from), err)
			}
			m.SAN = played.SAN
			m.Position = played.Position
		}
		hasPreface := w.comment(m.Preface)
		if hasPreface || interrupted || from.Turn() == rules.White {
			w.word(moveNumber(from) + " " + m.SAN)
		} else {
			w.word(m.SAN)
		}
		for _, nag := range m.NAGs {
			w.word("$" + strconv.Itoa(int(nag)))
		}
		if m.HasClock {
			m.Comment = formatClock(m.Clock) + " " + m.Comment
		}
		interrupted = w.comment(m.Comment)
		for _, variation := range m.Variations {
			if len(variation) == 0 {
				continue
			}
			w.opens = true
			interrupted = true
			if err := w.line(from, variation); err != nil {
				return err
			}
			w.closeVariation()
		}
		from = m.Position
	}
	return nil
}

// comment reports whether there was anything to write.
func (w *writer) comment(text string) bool {
	text = tidy(strings.ReplaceAll(strings.ToValidUTF8(text, "\ufffd"), "}", safeBrace))
	if text == "" {
		return false
	}
	for rest := "{" + text + "}"; rest != ""; {
		word, _, _ := strings.Cut(rest, " ")
		// Many programs find a command such as [%eval 0.3] only if it is on one line.
		if command := strings.TrimPrefix(word, "{"); strings.HasPrefix(command, "[%") {
			if end := strings.IndexByte(rest[:min(len(rest), lineWidth/2)], ']'); end >= 0 {
				tail, _, _ := strings.Cut(rest[end:], " ")
				word = rest[:end] + tail
			}
		}
		w.word(word)
		rest = strings.TrimPrefix(rest[len(word):], " ")
	}
	return true
}

func (w *writer) closeVariation() {
	if len(w.held) >= lineWidth-1 {
		w.flush()
	}
	w.held += ")"
}

func (w *writer) word(word string) {
	w.flush()
	w.held = word
	if w.opens {
		w.held = "(" + word
		w.opens = false
	}
}

func (w *writer) flush() {
	if w.held == "" {
		return
	}
	if w.column > 0 && w.column+1+len(w.held) > lineWidth {
		w.text = append(w.text, '\n')
		w.column = 0
	}
	// At the start of a line, a comment's word could pass for a tag or an escape.
	if w.column > 0 || w.held[0] == '[' || w.held[0] == '%' {
		w.held = " " + w.held
	}
	w.text = append(w.text, w.held...)
	w.column += len(w.held)
	w.held = ""
}
