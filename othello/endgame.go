package othello

// The solver asks one kind of question: is the final lead more than alpha discs?
// Leads are even, so alpha is too. Its move ordering changes its speed, never its answers.

const (
	toEnd = 64 // the depth of a search that reaches the end of the game

	shallowEmpties      = 6  // up to here, solveShallow takes over
	evaluatedEmpties    = 14 // from here, ordering by the evaluator repays its cost
	endgameSplitEmpties = 13
)

// solve returns a lower bound above alpha on the final lead in discs,
// or else an upper bound that is at most alpha. The legal moves are given.
func (w *worker) solve(b Board, moves uint64, mover Color, alpha int) int {
	empties := b.Empties()
	if empties <= shallowEmpties {
		score, nodes := solveShallow(b, moves, alpha)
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
	if 64-2*count(b.Opp) <= alpha {
		if ceiling := 64 - 2*count(stableDiscs(b.Opp, b.empty())); ceiling <= alpha {
			return ceiling
		}
	}

	confidence := w.confidence
	if empties < latestEnding {
		confidence = certain
	}
	place := w.endgame.locate(b, Black)
	known := place.load()
	if known.confidence() >= confidence {
		if known.lower() > alpha {
			return known.lower()
		}
		if known.upper() <= alpha {
			return known.upper()
		}
	}
	if confidence != certain {
		margin := confidence.margin(w.calibration.endingError(empties))
		if score, ok := w.predict(b, moves, mover, endingProbeDepth(empties), (alpha+1)*Disc, margin); ok {
			return alpha + 2*(score-(alpha+1)*Disc)
		}
	}
	score, move := w.solveMoves(b, moves, mover, alpha, known.move())
	if !w.stopped {
		w.endgame.store(place, empties, confidence, alpha, alpha+2, score, move)
	}
	return score
}

func (w *worker) solveMoves(b Board, moves uint64, mover Color, alpha int, hint Square) (int, Square) {
	best, move := -infinity, Pass
	if moves&hint.Bit() != 0 {
		c := childOf(b, hint)
		best, move = -w.solve(c.Board, c.moves, mover.Other(), -alpha-2), hint
		if moves &^= hint.Bit(); best > alpha || moves == 0 || w.stopped {
			return best, move
		}
	}
	children := w.expand(b, moves)
	w.rankEndgame(children, mover, alpha)
	for i := range children {
		if w.parallel && move != Pass && b.Empties() >= endgameSplitEmpties {
			return w.searchTogether(children[i:], mover, toEnd, alpha, best, move)
		}
		bringBestForward(children[i:])
		c := &children[i]
		if score := -w.solve(c.Board, c.moves, mover.Other(), -alpha-2); score > best {
			best, move = score, c.square
		}
		if best > alpha || w.stopped {
			break
		}
	}
	return best, move
}

// rankEndgame favours good moves that leave few replies, since those are the quickest to prove.
func (w *worker) rankEndgame(children []child, mover Color, alpha int) {
	empties := children[0].Empties() + 1
	for i := range children {
		c := &children[i]
		rank := -2 * Disc * (count(c.moves) + count(c.moves&corners))
		if empties >= evaluatedEmpties {
			rank -= w.search(c.Board, c.moves, mover.Other(), (empties-evaluatedEmpties)/3, -infinity, min(infinity, (12-alpha)*Disc))
		}
		c.rank = int32(rank)
	}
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
