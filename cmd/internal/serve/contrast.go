package serve

import (
	"context"
	"errors"
	"strings"

	"zenith/cmd/internal/arena"
	"zenith/features/explain"
	"zenith/features/phrase"
	"zenith/theory/game"
)

// longestStory is how many moves ahead a named reason may lie.
const longestStory = 8

type contrastRequest struct {
	played
	tuning
	Lines [2][]game.Move `json:"lines"`
	Plies int            `json:"plies"` // after which the breakdown compares the lines; 0 for their ends
	Gap   float64        `json:"gap"`   // the first line's score less the second's
	You   bool           `json:"you"`   // the side to move is the reader's own
}

type contrastReply struct {
	explain.Breakdown
	Ends  [2]explain.Picture `json:"ends"`
	Story story              `json:"story"`
}

// story is the few readable reasons that are worth telling.
type story struct {
	Reasons   []explain.Reason   `json:"reasons"`
	Others    float64            `json:"others"` // what the smaller reasons add
	Rest      explain.Reason     `json:"rest"`
	Plies     [2]int             `json:"plies"`
	Positions [2]explain.Picture `json:"positions"`
}

// contrast accounts for how much better the first line is than the second, for the side to move.
func (s *Server) contrast(ctx context.Context, q contrastRequest) (reply contrastReply, err error) {
	var ends [2]game.State
	dispute := explain.Dispute{Gap: q.Gap}
	for i, moves := range q.Lines {
		r, err := s.replayLocked(q.played, moves...)
		if err != nil {
			return reply, err
		}
		line := r.States[len(q.Moves)+1:]
		if len(line) == 0 {
			return reply, errors.New("a line needs a move")
		}
		if ends[i] = r.Last(); q.Plies > 0 {
			ends[i] = line[min(q.Plies, len(line))-1]
		}
		reply.Ends[i] = s.diagram.Picture(ends[i])
		dispute.Rival = s.name(moves[0]) // the second line comes last
		dispute.Role, dispute.Lines[i] = s.model.Rules.Mover(r.States[len(q.Moves)]), line[:min(len(line), longestStory)]
	}
	dispute.Voice = s.voice(dispute.Role, q.You)
	s.modelLock.Lock()
	defer s.modelLock.Unlock()
	if err := s.tune(q.Scales); err != nil {
		return reply, err
	}
	if reply.Breakdown, err = s.tuned.judge.Breakdown(ctx, dispute.Role, ends); err != nil {
		return reply, err
	}
	reasons, err := s.tuned.judge.Reasons(ctx, dispute)
	if err == nil {
		reply.Story = s.tell(reasons)
	}
	return reply, err
}

func (s *Server) voice(role int, you bool) phrase.Voice {
	names := arena.SideNames(s.model.Rules)
	side := func(role int) phrase.Side {
		name := []rune(names[role] + " ")
		return phrase.Named(strings.TrimSpace(strings.ToUpper(string(name[:1])) + string(name[1:])))
	}
	if you || s.model.Rules.Solo {
		return phrase.Voice{phrase.You, side(1 - role)}
	}
	return phrase.Voice{side(role), side(1 - role)}
}

func (s *Server) tell(r explain.Reasons) story {
	told := story{Reasons: append([]explain.Reason{}, r.Main()...), Others: r.Gap() - r.Rest.Adds, Rest: r.Rest, Plies: r.Plies}
	for _, reason := range told.Reasons {
		told.Others -= reason.Adds
	}
	for i, state := range r.States {
		told.Positions[i] = s.diagram.Picture(state)
	}
	return told
}
