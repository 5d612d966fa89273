package online

import (
	"context"
	"log/slog"
	"time"

	"grandmastergrid/internal/platform/crash"
	"grandmastergrid/internal/variant"
)

// The emotes are the few fixed things that a player can say. Each is an action off the board.
const (
	SayGoodLuck   variant.Action = "say-good-luck"
	SayWellPlayed variant.Action = "say-well-played"
	SayOops       variant.Action = "say-oops"
	SayThanks     variant.Action = "say-thanks"
	SayGoodGame   variant.Action = "say-good-game"
)

// EmoteGap is the least time that a server allows between two emotes of one player.
const EmoteGap = 3 * time.Second

// IsEmote reports whether an action is one of the emotes.
func IsEmote(action variant.Action) bool {
	switch action {
	case SayGoodLuck, SayWellPlayed, SayOops, SayThanks, SayGoodGame:
		return true
	}
	return false
}

// Emote is what a player has said in the last few seconds.
type Emote struct {
	Action variant.Action `json:"action"`
	ID     int64          `json:"id"` // tells it from the one before
}

// deliverEmotes tries each emote once. They have a goroutine of their own, so that no move waits for one.
func (l *Link) deliverEmotes(ctx context.Context) {
	defer crash.Guard()
	for {
		select {
		case <-ctx.Done():
			return
		case r := <-l.emotes:
			if err := l.sendOnce(ctx, r); err != nil {
				slog.Debug("an emote was not sent", "error", err)
			}
		}
	}
}
