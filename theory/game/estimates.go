package game

// estimates is one thread's memory of its evaluator's scores. A deepening search asks again for about
// a third of them. A score depends on the state alone, so nothing here is ever out of date.
type estimates []estimateSlot

type estimateSlot struct {
	key   uint64
	score int
}

// mostEstimates take 512 KiB. More would not stay in the processor's cache.
const mostEstimates = 1 << 15

// grow makes room for some estimates, which must be a power of two.
func (e *estimates) grow(wanted int) {
	if wanted = min(wanted, mostEstimates); len(*e) < wanted {
		*e = make(estimates, wanted)
	}
}

func (e estimates) slot(key uint64) *estimateSlot { return &e[key&uint64(len(e)-1)] }

// score returns the evaluator's score of a state.
func (t *Thread) score(s State) int {
	key := keyOf(s)
	slot := t.estimates.slot(key)
	if slot.key != key {
		*slot = estimateSlot{key, t.eval.Score(s)}
	}
	return slot.score
}

// scoreAfter is Lookahead.ScoreAfter for a state whose key is given. The moves of one state have slots side by side.
func (t *Thread) scoreAfter(s State, key uint64, m Move) (int, bool) {
	key += 1 + uint64(m)
	slot := t.estimates.slot(key)
	if slot.key != key {
		score, ok := t.lookahead.ScoreAfter(s, m)
		if !ok {
			return 0, false
		}
		*slot = estimateSlot{key, score}
	}
	return slot.score, true
}
