package game

import (
	"regexp"
	"strings"

	"grandmastergrid/rules"
)

// Shape is an arrow drawn on the board or, if From equals To, a circle.
type Shape struct {
	Color    Color
	From, To rules.Square
}

// Color is a shape's colour, as the letter that PGN has for it.
type Color byte

// The colours of shapes.
const (
	Green  Color = 'G'
	Red    Color = 'R'
	Yellow Color = 'Y'
	Blue   Color = 'B'
)

// shapeCommand matches only commands that are sound throughout. Any other stays in the comment.
var shapeCommand = regexp.MustCompile(`(?i)\[%(?:csl((?:[ ,]+[GRYB][a-h][1-8])+)|cal((?:[ ,]+[GRYB](?:[a-h][1-8]){2})+))[ ,]*\] ?`)

// cutShapes takes the [%csl] and [%cal] commands out of a comment.
func cutShapes(comment string) (string, []Shape) {
	if !strings.Contains(comment, "[%") {
		return comment, nil
	}
	var shapes []Shape
	for _, match := range shapeCommand.FindAllStringSubmatch(comment, -1) {
		for word := range strings.FieldsSeq(strings.ReplaceAll(match[1]+match[2], ",", " ")) {
			shapes = append(shapes, parseShape(word))
		}
	}
	if shapes == nil {
		return comment, nil
	}
	return strings.TrimSpace(shapeCommand.ReplaceAllString(comment, "")), shapes
}

// parseShape reads a word that shapeCommand has matched, such as Gd4 or Re2e4.
func parseShape(word string) Shape {
	squares := strings.ToLower(word[1:])
	from, _ := rules.ParseSquare(squares[:2])
	to, _ := rules.ParseSquare(squares[len(squares)-2:])
	return Shape{Color: Color(strings.ToUpper(word)[0]), From: from, To: to}
}

// withShapes puts the commands for the shapes before a comment, the circles first.
func withShapes(comment string, shapes []Shape) string {
	if len(shapes) == 0 {
		return comment
	}
	var circles, arrows []string
	for _, s := range shapes {
		word := string(rune(s.Color)) + s.From.String()
		if s.From == s.To {
			circles = append(circles, word)
		} else {
			arrows = append(arrows, word+s.To.String())
		}
	}
	var commands string
	if circles != nil {
		commands += "[%csl " + strings.Join(circles, ",") + "] "
	}
	if arrows != nil {
		commands += "[%cal " + strings.Join(arrows, ",") + "] "
	}
	return strings.TrimSpace(commands + comment)
}
