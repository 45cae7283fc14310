package game

const (
	rememberedDepth = 2 // shallower searches are cheaper to repeat
	memorySize      = 1 << 15
)

// memory is a transposition table. A score serves only its own pass and depth, so the table changes
// how long a search takes and never what it finds.
type memory struct {
	results     []result
	pass, first int // the present pass, and the first for this move
}

// result is what a search found in one state.
type result struct {
	key                uint64
	move               Move
	pass, depth, score int
	atLeast, atMost    bool
}

func (m *memory) forget() { m.first = m.pass + 1 }

func (m *memory) recall(key uint64) (result, bool) {
	if m.results == nil {
		m.results = make([]result, memorySize)
	}
	r := m.results[key%memorySize]
	return r, r.key == key && r.pass >= m.first
}

func (m *memory) settles(r result, depth, alpha, beta int) (int, bool) {
	bounds := r.atLeast && (r.atMost || r.score >= beta) || r.atMost && r.score <= alpha
	return r.score, bounds && r.pass == m.pass && r.depth == depth
}

func (m *memory) store(r result) {
	r.pass = m.pass
	m.results[r.key%memorySize] = r
}
