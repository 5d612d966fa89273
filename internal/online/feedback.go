package online

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Category is a kind of feedback.
type Category string

// The categories.
const (
	Bug   Category = "bug"
	Idea  Category = "idea"
	Other Category = "other"
)

// Categories lists them in the order in which to offer them.
var Categories = []Category{Bug, Idea, Other}

// The bounds of a message, in characters, not counting the white space around it.
const (
	ShortestMessage = 3
	LongestMessage  = 2000
)

// Feedback is the body of a post of feedback.
type Feedback struct {
	Category Category `json:"category"`
	Message  string   `json:"message"`
	Website  string   `json:"website,omitempty"` // no person sees this field, so only a robot fills it
}

// Receipt is the reply to feedback.
type Receipt struct {
	Received bool `json:"received"`
}

// CheckFeedback is the check that both ends make. It returns the message as it is to be kept.
func CheckFeedback(category Category, message string) (string, error) {
	message = strings.TrimSpace(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(message))
	control := func(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' }
	switch length := utf8.RuneCountInString(message); {
	case !slices.Contains(Categories, category):
		return "", fmt.Errorf("there is no category %.40q; choose bug, idea or other", string(category))
	case !utf8.ValidString(message) || strings.ContainsFunc(message, control):
		return "", errors.New("the message holds characters that are not text; remove them")
	case length < ShortestMessage:
		return "", errors.New("the message is too short; write at least 3 characters")
	case length > LongestMessage:
		return "", fmt.Errorf("the message is longer than 2,000 characters; shorten it by %d", length-LongestMessage)
	}
	return message, nil
}

// SendFeedback posts a message. Sending the same again is harmless: the server keeps one copy.
func SendFeedback(ctx context.Context, address string, category Category, message string) error {
	message, err := CheckFeedback(category, message)
	if err != nil {
		return err
	}
	address, err = ParseAddress(address)
	if err != nil {
		return err
	}
	c, err := post(call{address: address, path: "/api/feedback"}, Feedback{Category: category, Message: message})
	if err != nil {
		return err
	}
	var receipt Receipt
	if err := ask(ctx, c, &receipt); err != nil {
		return err
	}
	if !receipt.Received {
		return c.unexpectedReply()
	}
	return nil
}
