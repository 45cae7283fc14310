package othello

import "context"

// BestLine returns perfect play from a position to the end of the game, passes included. It begins
// with a given legal move.
func (s *Searcher) BestLine(ctx context.Context, p Position, first Square, threads int) ([]Square, error) {
	line := []Square{first}
	for p = p.Play(first); !p.Over(); p = p.Play(line[len(line)-1]) {
		result, err := s.Search(ctx, p, Limits{Exact: p.Empties(), Threads: threads})
		if err != nil {
			return nil, err
		}
		line = append(line, result.Move)
	}
	return line, nil
}
