package game

import "slices"

// search returns the score of a frame's state, depth plies ahead, for its side. A score outside the
// window (alpha, beta) is only a bound. It sets t.guessed.
func (t *Thread) search(f *frame, depth, alpha, beta int) int {
	// 1. Stop if the result is no longer wanted.
	if t.Nodes++; t.Nodes >= t.nextPoll && t.interrupted() {
		return 0
	}

	// 2. At most leaves the estimate settles matters. Where moves are seldom forced, they need not be listed.
	static := unknown
	if depth <= 0 && t.selective && t.ends != nil && t.tactics.seldomForced && !t.tactics.repeats && f.turn != Chance {
		if t.ends.Over(f.state) {
			return t.ending(f)
		}
		if static = t.estimate(f); static >= beta || !t.tactics.quiesces {
			return static
		}
	}

	// 3. Deal with the states in which no player has a choice. They cost no depth.
	f.moves = t.game.Moves(f.state, f.moves[:0])
	switch {
	case len(f.moves) == 0:
		return t.ending(f)
	case f.ply >= MaxPlies:
		t.fail(errEndless(t.game.Rules()))
		return 0
	case t.selective && t.tactics.repeats && t.isRepetition(f):
		return t.repetitionScore()
	case f.turn == Chance:
		return t.expectation(f, depth, alpha, beta)
	case t.kind.IsFree(f.moves):
		t.play(f, f.moves[0])
		return t.child(f, depth, alpha, beta)
	case depth <= 0 && t.selective && t.tactics.quiesces:
		return t.quiesce(f, static, depth, alpha, beta)
	case depth <= 0:
		return t.estimate(f)
	case depth == 1 && (!t.selective || t.lookahead != nil && !t.tactics.quiesces):
		return t.searchLastPly(f, alpha, beta)
	}

	// 4. Ask the table. A deeper score is a better estimate, but not the minimax value of this depth.
	key, hint := t.key(f), NoMove
	known, found := t.table.find(key)
	if found {
		hint = known.move()
		score := known.score(f.ply)
		deepEnough := known.depth() == depth || t.prunes() && (known.depth() > depth || !known.guessed() || isDecided(score))
		if deepEnough && known.settles(score, alpha, beta) {
			t.guessed = known.guessed()
			return score
		}
	}

	// 5. Give up a null window that a shallower search misses by more than its usual error.
	if t.confidence != Certain && beta == alpha+1 && !isDecided(alpha) {
		margin := t.confidence.Margin(t.calibration.midgameError(t.stage(f.state), depth))
		if score, ok := t.predict(f, predictingDepth(depth), alpha, margin); ok {
			t.guessed = true
			return score
		}
	}

	// 6. Search the moves, and remember the result.
	score, move := t.searchMoves(f, depth, alpha, beta, hint)
	if !t.stopped && depth <= maxDepth {
		t.table.store(key, newEntry(score, f.ply, alpha, beta, move, depth, t.guessed))
	}
	return score
}

// prunes reports whether scores may differ from the minimax value of their depth.
func (t *Thread) prunes() bool { return t.selective || t.confidence != Certain }

// key keeps the results of searches that prune apart from those that do not.
func (t *Thread) key(f *frame) uint64 {
	key := keyOf(f.state)
	if t.prunes() {
		key += 1 + uint64(t.confidence)
	}
	return key
}

// searchMoves returns the best score and move of a state in which a player has a choice.
func (t *Thread) searchMoves(f *frame, depth, alpha, beta int, hint Move) (int, Move) {
	best, bestMove, guessed, tried := -infinity, NoMove, false, 0
	f.failed = f.failed[:0]

	// 7. The table's move usually settles the state, so try it before spending anything on an order.
	if hint != NoMove && slices.Contains(f.moves, hint) {
		t.play(f, hint)
		best, bestMove, tried = t.child(f, depth-1+t.extension(f, hint, beta > alpha+1), alpha, beta), hint, 1
		if guessed = t.guessed; best >= beta || t.stopped {
			t.noteCutoff(f, hint, depth)
			return best, bestMove
		}
		f.failed = append(f.failed, hint)
	}
	t.rank(f, bestMove, depth, alpha)

	f.postponed = f.postponed[:0]
	for i := 0; i < len(f.ranked)+len(f.postponed) && !t.stopped; i++ {
		var move Move
		floor, fresh := max(alpha, best), i < len(f.ranked)
		if fresh {
			move = f.pick()
		} else {
			move = f.postponed[i-len(f.ranked)]
		}
		t.play(f, move)

		// 8. Put off a move that another thread is searching. The table may have it by the end.
		var claim *busySlot
		if t.busy != nil && tried > 0 && fresh && depth >= sharedDepth-2 {
			if claim = t.busy.claim(keyOf(f.next.state)); claim == nil {
				f.postponed = append(f.postponed, move)
				continue
			}
		}

		// 9. The first move gets the whole window. Any other must first show that it could be better.
		var score int
		if tried == 0 {
			score = t.child(f, depth-1, floor, beta)
		} else {
			score = t.scout(f, depth-1, t.reduction(f, move, tried, depth, beta > alpha+1), floor, beta)
		}
		claim.release()
		tried++

		// 10. Learn from the result.
		if depth < evaluatedOrderDepth {
			t.history.note(f.turn, move, score, floor)
		}
		if score >= beta {
			t.noteCutoff(f, move, depth)
			return score, move
		}
		f.failed = append(f.failed, move)
		if guessed = guessed || t.guessed; score > best {
			best, bestMove = score, move
		}
	}
	t.guessed = guessed
	return best, bestMove
}

// searchLastPly is searchMoves where every child is a leaf. Most of a search's time is spent here.
func (t *Thread) searchLastPly(f *frame, alpha, beta int) int {
	gains, best, guessed := t.history.gains[f.turn], -infinity, false
	f.untried = append(f.untried[:0], f.moves...) // a deeper search of the frame may follow this one
	key := keyOf(f.state)
	for left := f.untried; len(left) > 0; left = left[1:] {
		at := favourite(left, gains)
		move, score, quick := left[at], 0, false
		left[at] = left[0]
		if t.lookahead != nil {
			score, quick = t.scoreAfter(f.state, key, move)
		}
		if quick {
			t.Nodes, t.guessed = t.Nodes+1, true
		} else {
			t.play(f, move)
			score = t.child(f, 0, max(alpha, best), beta)
		}
		t.history.note(f.turn, move, score, max(alpha, best))
		if score >= beta {
			return score
		}
		best, guessed = max(best, score), guessed || t.guessed
	}
	t.guessed = guessed
	return best
}

// scout searches the child that play has made, which is not expected to beat alpha. It tries a null
// window at a reduced depth first, and searches in full only what passes.
func (t *Thread) scout(f *frame, depth, reduction, alpha, beta int) int {
	if reduction > 0 {
		if score := t.child(f, depth-reduction, alpha, alpha+1); score <= alpha {
			return score
		}
	}
	if beta > alpha+1 && depth >= 2 {
		if score := t.child(f, depth, alpha, alpha+1); score <= alpha || score >= beta {
			return score
		}
	}
	return t.child(f, depth, alpha, beta)
}

// repetitionPlies is how far back a state is compared with those before it.
const repetitionPlies = 24

// isRepetition reports whether a frame's state has occurred lately, in the search or in the game.
func (t *Thread) isRepetition(f *frame) bool {
	f.key = keyOf(f.state)
	if f.parent == nil {
		return false
	}
	for earlier := f.parent; earlier != nil && f.ply-earlier.ply <= repetitionPlies; earlier = earlier.parent {
		if earlier.key == f.key {
			return true
		}
	}
	return slices.Contains(t.earlier, f.key)
}

// repetitionScore is a draw between two players. One who plays alone gains nothing by going round.
func (t *Thread) repetitionScore() int {
	t.guessed = true
	if t.kind.Players == 1 {
		return -maxEstimate
	}
	return 0
}
