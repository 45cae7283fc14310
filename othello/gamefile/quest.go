package gamefile

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"zenith/othello"
)

// questGame is a game in the JSON of Othello Quest.
type questGame struct {
	Type     string `json:"gtype"`
	Created  string `json:"created"`
	Players  []struct{ Name string }
	Position *struct {
		Size  int
		Start string `json:"startPos"`
		Moves []struct {
			Move string `json:"m"` // empty in the entry that says how the game ended
		}
	}
}

// parseQuest reads one game, or a list of them.
func parseQuest(text string) Records {
	return func(yield func(Game, error) bool) {
		if text[0] != '[' {
			text = "[" + text + "]"
		}
		var games []questGame
		if err := json.Unmarshal([]byte(text), &games); err != nil {
			yield(Game{}, fmt.Errorf("the JSON is not a game of Othello Quest: %w", err))
			return
		}
		for _, q := range games {
			if !yield(q.game()) {
				return
			}
		}
	}
}

func (q questGame) game() (Game, error) {
	g := NewGame(othello.Start())
	switch {
	case q.Position == nil:
		return g, errors.New("the JSON is not a game of Othello Quest: it has no position.moves")
	case q.Type != "" && !strings.Contains(strings.ToLower(q.Type), "reversi"):
		return g, fmt.Errorf("%w: the game is %.20q", ErrVariant, q.Type)
	case q.Position.Size != 0 && q.Position.Size != 8:
		return g, fmt.Errorf("%w: its board has size %d", ErrVariant, q.Position.Size)
	case q.Position.Start != "":
		var err error
		if g, err = parseLine(q.Position.Start); err != nil {
			return g, fmt.Errorf("its startPos: %w", err)
		}
	}
	if g.Date, g.bare = q.Created, false; len(q.Players) == 2 {
		g.Black, g.White = q.Players[0].Name, q.Players[1].Name
	}
	for _, entry := range q.Position.Moves {
		if err := g.playAll(entry.Move); err != nil {
			return g, err
		}
	}
	return g, nil
}
