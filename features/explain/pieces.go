package explain

import (
	"slices"
	"strings"

	"zenith/theory"
	"zenith/theory/compile"
	"zenith/theory/game"
)

// pieceKind is a kind of fact about a cell: the facts that differ only in which cell that is.
type pieceKind struct {
	pattern theory.Term // with "_" for the cell
	facts   []compile.Fact
	owner   int    // a role, or nobody
	symbol  string // "" for a role's first kind, which is drawn as the role
}

// The symbols of the further kinds of piece of the first mover, of its opponent, and of nobody.
var pieceSymbols = [...]string{"ABCDEFGHIJKLMN", "abcdefghijklmn", "+%&@=~$?!"}

// piecesOf lists the kinds of piece, but for a kind that only says that a cell is blank.
func piecesOf(rules *compile.Rules) []*pieceKind {
	var pieces []*pieceKind
	byPattern := map[uint64]*pieceKind{}
	for _, fact := range rules.Facts {
		if fact.Cell < 0 {
			continue
		}
		at := slices.IndexFunc(fact.Term.Args, rules.Board.Cells[fact.Cell].Equal)
		pattern := fact.Term.With(slices.Replace(slices.Clone(fact.Term.Args), at, at+1, theory.Var("_")))
		p := byPattern[pattern.Hash()]
		if p == nil {
			p = &pieceKind{pattern: pattern, owner: slices.IndexFunc(rules.Roles[:], func(role theory.Term) bool { return pattern.Contains(role.Equal) })}
			byPattern[pattern.Hash()], pieces = p, append(pieces, p)
		}
		p.facts = append(p.facts, fact)
	}
	if !rules.Solo && !slices.ContainsFunc(pieces, func(p *pieceKind) bool { return p.owner != nobody }) {
		findOwners(rules, pieces)
	}
	pieces = slices.DeleteFunc(slices.Clone(pieces), func(p *pieceKind) bool { return !rules.Solo && p.isBlank(rules, pieces) })
	var used [len(pieceSymbols)]int
	for _, p := range pieces {
		side := len(pieceSymbols) - 1
		if p.owner != nobody {
			side = p.owner ^ rules.Mover(rules.Start)
		}
		n := used[side]
		if used[side]++; p.owner != nobody {
			n--
		}
		if n >= 0 {
			p.symbol = string(pieceSymbols[side][min(n, len(pieceSymbols[side])-1)])
		}
	}
	return pieces
}

// findOwners gives a role the kinds that its first move would bring to the board and its opponent's would not.
func findOwners(rules *compile.Rules, pieces []*pieceKind) {
	c := rules.NewCompiler()
	holding := func(call theory.Term) (last []theory.Term) {
		answers, _ := c.Answers(call) // rules that fail here fail in play, which says why
		for _, answer := range answers {
			if c.Holds([]compile.Lit{answer.When}, rules.Start)[0] {
				last = append(last, answer.Args[len(answer.Args)-1])
			}
		}
		return last
	}
	var brings [compile.Roles][]theory.Term
	for role, name := range rules.Roles {
		if moves := holding(theory.Make(theory.Legal.Name, name, theory.Var("Move"))); len(moves) > 0 {
			brings[role] = holding(theory.Make(theory.Next.Name, name, moves[0], theory.Var("Fact")))
		}
	}
	for _, p := range pieces {
		gains := func(role int) bool {
			return slices.ContainsFunc(p.facts, func(f compile.Fact) bool {
				return !rules.Start.Has(f.Bit) && slices.ContainsFunc(brings[role], f.Term.Equal)
			})
		}
		for role := range rules.Roles {
			if gains(role) && !gains(1-role) {
				p.owner = role
			}
		}
	}
}

// isBlank reports whether p is nobody's and starts on just the cells, one at least, that hold nothing else.
func (p *pieceKind) isBlank(rules *compile.Rules, all []*pieceKind) bool {
	occupied := map[int]bool{}
	for _, other := range all {
		for _, f := range other.facts {
			occupied[f.Cell] = occupied[f.Cell] || other != p && rules.Start.Has(f.Bit)
		}
	}
	starts := func(f compile.Fact) bool { return rules.Start.Has(f.Bit) }
	return p.owner == nobody && slices.ContainsFunc(p.facts, starts) && !slices.ContainsFunc(p.facts, func(f compile.Fact) bool { return starts(f) == occupied[f.Cell] })
}

// standing tells which piece is drawn on each cell: a role's before nobody's, and then the last declared.
func (d *Diagram) standing(s game.State) []*pieceKind {
	cells := make([]*pieceKind, len(d.rules.Board.Cells))
	for _, p := range d.pieces {
		for _, f := range p.facts {
			if s.Has(f.Bit) && (p.owner != nobody || cells[f.Cell] == nil || cells[f.Cell].owner == nobody) {
				cells[f.Cell] = p
			}
		}
	}
	return cells
}

// Legend says what each symbol stands for. It is "" if each role has one kind of piece and there is no other.
func (d *Diagram) Legend() string {
	if !slices.ContainsFunc(d.pieces, func(p *pieceKind) bool { return p.symbol != "" }) {
		return ""
	}
	entries := make([]string, len(d.pieces))
	for i, p := range d.pieces {
		entries[i] = d.draw(p) + " " + p.pattern.String()
	}
	return strings.Join(entries, "   ")
}

func (d *Diagram) draw(p *pieceKind) string {
	switch {
	case p.symbol == "":
		return d.Piece(p.owner)
	case p.owner == nobody:
		return d.paint(markInk, p.symbol)
	case p.owner == d.rules.Mover(d.rules.Start):
		return d.paint(firstInk, p.symbol)
	}
	return d.paint(secondInk, p.symbol)
}
