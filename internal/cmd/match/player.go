package main

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"strconv"
	"strings"
	"time"

	"grandmastergrid/internal/engine/board"
	"grandmastergrid/internal/engine/uci"
)

// untimedLimit is how long an engine may take over anything that no clock times.
const untimedLimit = time.Minute

type player struct {
	command []string
	options [][2]string
	limits  uci.Go     // zero if it plays on the clock
	random  *rand.Rand // set if it is no engine at all
	client  *uci.Client

	nodes, moves uint64
	thinkingTime time.Duration
	forfeits     map[string]int // by reason
}

func parsePlayer(spec string) (*player, error) {
	parts := strings.Split(spec, ",")
	p := &player{command: strings.Fields(parts[0]), forfeits: map[string]int{}}
	if len(p.command) == 0 {
		return nil, fmt.Errorf("player %q needs a command", spec)
	}
	if beginners[parts[0]] != nil {
		p.random = rand.New(rand.NewPCG(1, 0))
	}
	for _, setting := range parts[1:] {
		name, value, found := strings.Cut(setting, "=")
		n, err := strconv.Atoi(value)
		isLimit := true
		switch name {
		case "nodes":
			p.limits.Nodes = n
		case "depth":
			p.limits.Depth = n
		case "movetime":
			p.limits.MoveTime = time.Duration(n) * time.Millisecond
		default:
			p.options = append(p.options, [2]string{name, value})
			isLimit = false
		}
		if !found || isLimit && (err != nil || n < 1) {
			return nil, fmt.Errorf("setting %q should be Name=value, and a limit a positive number", setting)
		}
	}
	return p, nil
}

func (p *player) clocked() bool { return p.limits == uci.Go{} }

// newGame starts the engine if it is not running, as after a forfeit.
func (p *player) newGame(ctx context.Context) (err error) {
	if p.random != nil {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, untimedLimit)
	defer cancel()
	if p.client == nil {
		p.client, err = uci.Start(ctx, p.command[0], p.command[1:]...)
		if err != nil {
			return err
		}
		for _, o := range p.options {
			if err := p.client.Set(ctx, o[0], o[1]); err != nil {
				return err
			}
		}
	}
	return p.client.NewGame(ctx)
}

func (p *player) move(ctx context.Context, g *board.Game, clocks uci.Go) (uci.Answer, error) {
	if p.random != nil {
		moves := favourites(&g.Position, beginners[p.command[0]])
		return uci.Answer{Move: moves[p.random.IntN(len(moves))].String()}, nil
	}
	limits := p.limits
	allowed := untimedLimit + p.limits.MoveTime
	if p.clocked() {
		limits = clocks
		allowed = clocks.Remaining[g.Position.Turn]
	}
	ctx, cancel := context.WithTimeout(ctx, allowed)
	defer cancel()
	answer, err := p.client.Search(ctx, g, limits, 0)
	p.moves++
	p.nodes += answer.Nodes
	p.thinkingTime += answer.Time
	return answer, err
}

func (p *player) close() {
	if p.client != nil {
		p.client.Close()
		p.client = nil
	}
}

func (p *player) write(out io.Writer, prefix string) {
	for _, reason := range []string{timeLoss, illegalMove, crash} {
		fmt.Fprintf(out, "%s_%s %d\n", prefix, reason, p.forfeits[reason])
	}
	if p.thinkingTime > 0 {
		fmt.Fprintf(out, "%s_nodes_per_move %d\n", prefix, p.nodes/p.moves)
		fmt.Fprintf(out, "%s_nodes_per_second %.0f\n", prefix, float64(p.nodes)/p.thinkingTime.Seconds())
	}
}
