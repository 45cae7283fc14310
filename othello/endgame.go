package othello

import "zenith/theory/game"

// The solver asks one kind of question: is the final lead more than alpha discs?
// Leads are even, so alpha is too. Its move ordering changes its speed, never its answers.

const (
	shallowEmpties   = 8  // up to here, solveShallow takes over
	nearEmpties      = 11 // up to here, a thread has a table of its own
	lookAheadEmpties = 11 // from here, the table is asked about every child first
	evaluatedEmpties = 16 // from here, ordering by the evaluator repays its cost
	splitEmpties     = 13
)

// solve returns a lower bound above alpha on the final lead in discs,
// or else an upper bound that is at most alpha. The legal moves are given.
func (w *worker) solve(b Board, moves uint64, mover Color, alpha int) int {
	empties := b.Empties()
	if empties <= shallowEmpties {
		score, nodes := solveShallow(b, moves, alpha, &w.cache)
		w.nodes += nodes
		return score
	}
	w.nodes++
	if moves == 0 {
		replies := legalMoves(b.passed())
		if replies == 0 {
			return b.FinalScore()
		}
		return -w.solve(b.passed(), replies, mover.Other(), -alpha-2)
	}
	if w.interrupted() {
		return 0
	}
	if 64-2*count(b.Opp)+stabilitySurplus <= alpha {
		if ceiling := 64 - 2*count(exposureTo(b.empty()).stable(b.Opp)); ceiling <= alpha {
			return ceiling
		}
	}

	confidence := w.confidence
	if empties < game.LatestPrunedEnding {
		confidence = game.Certain
	}
	table := w.tableFor(empties)
	place := table.locate(b)
	known := place.load()
	if known.confidence() >= confidence {
		if known.lower() > alpha {
			return known.lower()
		}
		if known.upper() <= alpha {
			return known.upper()
		}
	}
	if confidence != game.Certain {
		if score, ok := w.predict(b, mover, alpha); ok {
			return score
		}
	}
	score, move := w.solveMoves(b, moves, mover, alpha, known.move())
	if !w.stopped {
		table.store(place, empties, confidence, alpha, alpha+2, score, move)
	}
	return score
}

// tableFor returns the table of the boards with some empties. The smallest are too quick to solve to wait for memory.
func (w *worker) tableFor(empties int) *table {
	if empties <= nearEmpties {
		return &w.near
	}
	return &w.table
}

func (w *worker) solveMoves(b Board, moves uint64, mover Color, alpha int, hint Square) (int, Square) {
	empties, children := b.Empties(), w.expand(b, moves)
	table := w.tableFor(empties - 1)
	if empties-1 > shallowEmpties {
		for i := range children {
			table.locate(children[i].Board).bucket.Prefetch()
		}
	}
	if empties >= lookAheadEmpties {
		for i := range children {
			known := table.locate(children[i].Board).load()
			if known.confidence() >= w.confidence && -known.upper() > alpha {
				return -known.upper(), children[i].square
			}
		}
	}

	best, move := -infinity, Pass
	if moves&hint.Bit() != 0 {
		hinted := &children[count(moves&(hint.Bit()-1))]
		best, move = -w.solve(hinted.Board, hinted.moves, mover.Other(), -alpha-2), hint
		*hinted, children = children[0], children[1:]
	}
	if empties >= evaluatedEmpties && len(children) > 1 && best <= alpha {
		w.addGuesses(b, moves, children, mover, alpha)
	}
	for ; len(children) > 0 && best <= alpha && !w.stopped; children = children[1:] {
		if w.parallel && move != Pass && empties >= splitEmpties {
			return w.searchTogether(children, mover, alpha, best, move)
		}
		bringBestForward(children)
		c := &children[0]
		if score := -w.solve(c.Board, c.moves, mover.Other(), -alpha-2); score > best {
			best, move = score, c.square
		}
	}
	return best, move
}

// addGuesses ranks the moves by the guide's scores too, unless they seem hopeless.
func (w *worker) addGuesses(b Board, moves uint64, children []child, mover Color, alpha int) {
	depth := w.orderingDepth(b, moves, mover, alpha)
	for i := 0; i < len(children) && depth >= 0; i++ {
		c := &children[i]
		c.rank = 2*c.rank/3 - int32(w.guess(c.Board, c.moves, mover.Other(), depth, max(-infinity, -(alpha+12)*Disc), min(infinity, -(alpha-8)*Disc)))
	}
}

// orderingDepth returns how deeply to search each child of b
// just to order them, or a negative number for not at all.
func (w *worker) orderingDepth(b Board, moves uint64, mover Color, alpha int) int {
	depth := min((b.Empties()-12)/3, 6)
	if w.modelGuides { // a model sees more, and takes longer
		depth = min((b.Empties()-evaluatedEmpties)/3, 6)
	}
	if w.guess(b, moves, mover, 0, -infinity, infinity) < (alpha-8)*Disc { // all will fail, in whatever order
		depth -= 2
	}
	return depth
}

// solveAbove returns the final lead if it exceeds floor, and otherwise a bound that
// is at most floor. It closes in on the lead with null windows, starting at guess.
func (w *worker) solveAbove(c *child, mover Color, floor, guess int) int {
	lower, upper := -64, 64
	for lower < upper && upper > floor && !w.stopped {
		alpha := min(max(guess-2, lower, floor), upper-2)
		if guess = -w.solve(c.Board, c.moves, mover.Other(), -alpha-2); guess > alpha {
			lower = guess
		} else {
			upper = guess
		}
	}
	return upper
}
