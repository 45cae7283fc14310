package uci

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"zenith/cmd/internal/notation"
	"zenith/internal/program"
	"zenith/theory/game"
)

// Command is how to run an engine, as a user writes it: a program, its arguments, and options such
// as Hash=64. The option go, as in 'go=nodes 5000', replaces the limits of each search.
type Command struct {
	Line    string
	Words   []string
	options [][2]string
	limits  string
}

// ParseCommand takes each word that holds "=" for an option, unless it begins with a dash.
func ParseCommand(line string) (Command, error) {
	c := Command{Line: line}
	words, err := program.Words(line)
	for i, word := range words {
		switch name, value, found := strings.Cut(word, "="); {
		case i == 0 || !found || strings.HasPrefix(word, "-"):
			c.Words = append(c.Words, word)
		case strings.ContainsAny(word, "\r\n"):
			return c, fmt.Errorf("engine %q: an option must be on one line", line)
		case name == "go":
			c.limits = value
		default:
			c.options = append(c.options, [2]string{name, value})
		}
	}
	return c, err
}

// Client plays through another engine. It serves one caller at a time.
type Client struct {
	engine   *program.Program
	game     game.Game
	notation *notation.Notation
	goLine   string
	drops    bool        // the engine speaks the dialect for chess variants
	played   []game.Move // the game that it was last asked about
	words    []string    // those moves, as the engine spells them
}

// Start runs an engine and sets its options. One that takes longer than patience over a reply is killed.
func (c Command) Start(ctx context.Context, g game.Game, limits game.Limits, patience time.Duration) (*Client, error) {
	engine, err := program.Start(c.Line, c.Words, patience)
	if err != nil {
		return nil, err
	}
	client := &Client{engine: engine, game: g, notation: notation.New(g), goLine: "go " + c.limits}
	if c.limits == "" {
		client.goLine = goLine(limits)
	}
	if err := client.greet(ctx, c.options); err != nil {
		engine.Kill()
		return nil, err
	}
	return client, nil
}

func goLine(limits game.Limits) string {
	line := "go"
	if limits.Depth > 0 {
		line += fmt.Sprint(" depth ", limits.Depth)
	}
	if limits.Nodes > 0 {
		line += fmt.Sprint(" nodes ", limits.Nodes)
	}
	if limits.Time > 0 {
		line += fmt.Sprint(" movetime ", limits.Time.Milliseconds())
	}
	return line
}

func (c *Client) greet(ctx context.Context, options [][2]string) error {
	var offered []string
	_, err := c.engine.Ask(ctx, "uci", func(line string) bool {
		if rest, ok := strings.CutPrefix(line, "option name "); ok {
			name, _, _ := strings.Cut(rest, " type ")
			offered = append(offered, name)
		}
		return line == "uciok"
	})
	if err != nil {
		return err
	}
	c.drops = slices.Contains(offered, "UCI_Variant")
	for _, option := range options {
		if !slices.ContainsFunc(offered, func(name string) bool { return strings.EqualFold(name, option[0]) }) {
			return c.engine.Errorf("has no option %q; it has %s", option[0], strings.Join(offered, ", "))
		}
		c.engine.Tell(fmt.Sprintf("setoption name %s value %s", option[0], option[1]))
	}
	return c.awaitReady(ctx)
}

func (c *Client) awaitReady(ctx context.Context) error {
	_, err := c.engine.Ask(ctx, "isready", func(line string) bool { return line == "readyok" })
	return err
}

// Prepare tells the engine of a new game, which may take it some time that is not thinking.
func (c *Client) Prepare(ctx context.Context) error {
	c.played, c.words = nil, nil
	c.engine.Tell("ucinewgame")
	return c.awaitReady(ctx)
}

// Choose asks the engine for its move.
func (c *Client) Choose(ctx context.Context, r *game.Record) (game.Choice, error) {
	if !slices.Equal(r.States[0], c.game.Rules().Start) {
		return game.Choice{}, c.engine.Errorf("can play only from the first position")
	}
	if len(c.played) > len(r.Moves) || !slices.Equal(c.played, r.Moves[:len(c.played)]) {
		if err := c.Prepare(ctx); err != nil {
			return game.Choice{}, err
		}
	}
	for ply := len(c.played); ply < len(r.Moves); ply++ {
		word, err := c.spell(ctx, r.States[ply], r.Moves[ply])
		if err != nil {
			return game.Choice{}, err
		}
		c.played, c.words = append(c.played, r.Moves[ply]), append(c.words, word)
	}
	word, err := c.search(ctx, c.goLine)
	if err != nil {
		return game.Choice{}, err
	}
	move, legal := read(c.game, c.notation, r.Last(), word)
	if !legal {
		return game.Choice{}, c.engine.Errorf("played %q, which is not legal after %s; is it set to play this game?", word, c.notation.Transcript(r))
	}
	return game.Choice{Move: move}, nil
}

// spell writes a move for the engine. The variants' engines each have their own way to pass, so there
// the engine is asked to make a forced move itself.
func (c *Client) spell(ctx context.Context, s game.State, m game.Move) (string, error) {
	word := write(c.notation, m)
	switch {
	case c.drops && oneCell.MatchString(word):
		return "P@" + word, nil
	case c.drops && len(c.game.Moves(s, nil)) == 1:
		return c.search(ctx, "go depth 1")
	}
	return word, nil
}

func (c *Client) search(ctx context.Context, goLine string) (string, error) {
	c.engine.Tell(strings.TrimSuffix("position startpos moves "+strings.Join(c.words, " "), " moves "))
	reply, err := c.engine.Ask(ctx, goLine, func(line string) bool { return strings.HasPrefix(line, "bestmove ") })
	if err != nil {
		return "", err
	}
	return strings.Fields(reply)[1], nil
}

// Close asks the engine to quit, and kills it if it lingers.
func (c *Client) Close() error {
	c.engine.Quit()
	return nil
}
