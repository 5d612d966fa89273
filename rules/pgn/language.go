package pgn

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// language is a set of piece letters.
type language struct {
	name    string
	letters [5]string // for king, queen, rook, bishop and knight
	rare    bool      // tried only for a game with a letter that English lacks
}

var english = language{name: "English", letters: [5]string{"K", "Q", "R", "B", "N"}}

// languages is in order of preference, for a game that is legal in several.
var languages = []language{
	{"German", [5]string{"K", "D", "T", "L", "S"}, false},
	{"Dutch", [5]string{"K", "D", "T", "L", "P"}, false},
	{"Spanish or Italian", [5]string{"R", "D", "T", "A", "C"}, false},
	{"French", [5]string{"R", "D", "T", "F", "C"}, false},
	{"Hungarian", [5]string{"K", "V", "B", "F", "H"}, false},
	{"Portuguese", [5]string{"R", "D", "T", "B", "C"}, true},
	{"Polish", [5]string{"K", "H", "W", "G", "S"}, true},
	{"Czech", [5]string{"K", "D", "V", "S", "J"}, true},
	{"Romanian", [5]string{"R", "D", "T", "N", "C"}, true},
	{"Finnish", [5]string{"K", "D", "T", "L", "R"}, true},
	{"Russian", [5]string{"Кр", "Ф", "Л", "С", "К"}, true},
}

// String returns the name with the letters, as in "German piece letters (K D T L S)".
func (l *language) String() string {
	return l.name + " piece letters (" + strings.Join(l.letters[:], " ") + ")"
}

// has reports whether the language has all these letters.
func (l *language) has(letters ...string) bool {
	for _, letter := range letters {
		if !slices.Contains(l.letters[:], letter) {
			return false
		}
	}
	return true
}

// latinFiles replaces the Cyrillic letters that are typed for files because they look the same.
var latinFiles = strings.NewReplacer("а", "a", "с", "c", "е", "e")

// translate returns a move with the language's piece letters put into English.
func (l *language) translate(move string) string {
	if l == &english {
		return move
	}
	piece, squares, promotion := splitLetters(move)
	return l.toEnglish(piece) + squares + l.toEnglish(promotion)
}

func (l *language) toEnglish(letter string) string {
	if i := slices.Index(l.letters[:], letter); i >= 0 {
		return english.letters[i]
	}
	return letter
}

// splitLetters finds the letters of the piece that moves and of a promotion, in
// any language. It returns them as capitals, or "" where there is none.
func splitLetters(move string) (piece, squares, promotion string) {
	squares = latinFiles.Replace(move)
	end := strings.LastIndexAny(squares, "12345678") + 1
	if !hasSquare(squares) {
		return "", move, ""
	}
	if suffix := strings.Trim(squares[end:], "=/()"); utf8.RuneCountInString(suffix) == 1 {
		promotion = strings.ToUpper(suffix)
		squares = squares[:end]
	}
	if rest, found := strings.CutPrefix(strings.Replace(squares, "Кp", "Кр", 1), "Кр"); found { // the p may be Latin
		return "Кр", rest, promotion
	}
	first, size := utf8.DecodeRuneInString(squares)
	rest := squares[size:]
	if !unicode.IsLetter(first) || !hasSquare(rest) || startsWithFile(squares) {
		return "", squares, promotion
	}
	return string(unicode.ToUpper(first)), rest, promotion
}

// startsWithFile reports whether a move's first letter is a file: a small a to
// h, or in a move written all in capitals one that a rank or a capture follows.
func startsWithFile(move string) bool {
	if move[0] >= 'A' && move[0] <= 'H' && move == strings.ToUpper(move) {
		return strings.ContainsRune("12345678X", rune(move[1]))
	}
	return move[0] >= 'a' && move[0] <= 'h'
}

// hasSquare reports whether a word names a square, as nearly every move does.
func hasSquare(word string) bool {
	for i := 1; i < len(word); i++ {
		file := unicode.ToLower(rune(word[i-1]))
		if file >= 'a' && file <= 'h' && word[i] >= '1' && word[i] <= '8' {
			return true
		}
	}
	return false
}

// letterUse is what a record's moves show of its language.
type letterUse struct {
	mainLine  []string // the letters there, each once
	foreign   bool     // whether any line has a letter that English has no piece for
	barePawns bool     // whether the main line has a pawn's move without a P
}

func (r *Record) letterUse() letterUse {
	var use letterUse
	depth := 0
	for _, it := range r.items {
		switch it.kind {
		case openToken:
			depth++
		case closeToken:
			depth--
		case moveToken:
			use.add(it.text, depth <= 0)
		}
	}
	return use
}

func (u *letterUse) add(move string, mainLine bool) {
	piece, _, promotion := splitLetters(move)
	if mainLine && piece == "" && hasSquare(move) {
		u.barePawns = true
	}
	for _, letter := range [...]string{piece, promotion} {
		if letter == "" {
			continue
		}
		if !english.has(letter) {
			u.foreign = true
		}
		if mainLine && !slices.Contains(u.mainLine, letter) && len(u.mainLine) <= len(english.letters) {
			u.mainLine = append(u.mainLine, letter)
		}
	}
}
