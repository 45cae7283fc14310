package explain

import (
	"slices"
	"strings"

	"zenith/theory"
	"zenith/theory/compile"
	"zenith/theory/game"
)

// nobody is the owner of a piece that is no role's.
const nobody = -1

// disc is the picture of a piece that has only a colour.
const disc = "●"

// pieceKind is a kind of fact about a cell: the facts that differ only in which cell that is.
type pieceKind struct {
	pattern theory.Term // with "_" for the cell
	facts   []compile.Fact
	owner   int    // a role, or nobody
	symbol  string // in plain text
	picture string // in colour
}

// The symbols of the kinds of piece of the first mover, of its opponent, and of nobody.
var pieceSymbols = [...]string{"XABCDEFGHIJKLMN", "Oabcdefghijklmn", "+%&@=~$?!"}

// piecesOf lists the kinds of piece that a theory declares. If it declares none, it lists every kind
// but one that only says that a cell is blank.
func piecesOf(rules *compile.Rules, look Look) []*pieceKind {
	var pieces []*pieceKind
	byPattern := map[uint64]*pieceKind{}
	for _, fact := range rules.Facts {
		drawn := strings.Fields(look.Text(Draw, fact.Term))
		if fact.Cell < 0 || len(drawn) == 0 && look.Declares(Draw) {
			continue
		}
		at := slices.IndexFunc(fact.Term.Args, rules.Board.Cells[fact.Cell].Equal)
		pattern := fact.Term.With(slices.Replace(slices.Clone(fact.Term.Args), at, at+1, theory.Var("_")))
		key := theory.Make(strings.Join(drawn, " "), pattern).Hash()
		p := byPattern[key]
		if p == nil {
			p = &pieceKind{pattern: pattern, owner: slices.IndexFunc(rules.Roles[:], func(role theory.Term) bool { return pattern.Contains(role.Equal) })}
			if len(drawn) > 0 {
				p.symbol, p.picture = drawn[0], drawn[len(drawn)-1]
			}
			byPattern[key], pieces = p, append(pieces, p)
		}
		p.facts = append(p.facts, fact)
	}
	if look.Declares(Draw) {
		return pieces
	}
	if !rules.Solo && !slices.ContainsFunc(pieces, func(p *pieceKind) bool { return p.owner != nobody }) {
		findOwners(rules, pieces)
	}
	pieces = slices.DeleteFunc(slices.Clone(pieces), func(p *pieceKind) bool { return !rules.Solo && p.isBlank(rules, pieces) })
	chooseSymbols(pieces, rules.Mover(rules.Start))
	return pieces
}

// chooseSymbols draws a role's first kind as the role. Any other is drawn as the short word or number
// that tells it from the rest, or else gets a symbol that is free.
func chooseSymbols(pieces []*pieceKind, firstMover int) {
	const longestWord = 3
	words := map[string]int{}
	for _, p := range pieces {
		words[p.lastWord()]++
	}
	var used [len(pieceSymbols)]int
	for _, p := range pieces {
		side := len(pieceSymbols) - 1
		if p.owner != nobody {
			side = p.owner ^ firstMover
		}
		isRole := p.owner != nobody && used[side] == 0
		if word := p.lastWord(); !isRole && word != "" && len(word) <= longestWord && words[word] == 1 {
			p.symbol, p.picture = word, word
			continue
		}
		p.symbol = string(pieceSymbols[side][min(used[side], len(pieceSymbols[side])-1)])
		if p.picture = p.symbol; isRole {
			p.picture = disc
		}
		used[side]++
	}
}

// lastWord returns the last argument of a kind, if that is a plain word or a number.
func (p *pieceKind) lastWord() string {
	last := p.pattern.Args[len(p.pattern.Args)-1]
	if last.Kind == theory.Variable || !theory.IsName(last.String()) {
		return ""
	}
	return last.String()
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

// contents tells whose piece each cell holds.
func (d *Diagram) contents(s game.State) []int {
	cells := slices.Repeat([]int{nobody}, len(d.rules.Board.Cells))
	for cell, p := range d.standing(s) {
		if p != nil {
			cells[cell] = p.owner
		}
	}
	return cells
}

// Pieces counts a role's pieces.
func (d *Diagram) Pieces(s game.State, role int) int {
	return len(slices.DeleteFunc(d.contents(s), func(owner int) bool { return owner != role }))
}

// HasPieces reports whether a role can have a piece on the board.
func (d *Diagram) HasPieces(role int) bool { return d.firstKind(role) != nil }

func (d *Diagram) firstKind(role int) *pieceKind {
	if i := slices.IndexFunc(d.pieces, func(p *pieceKind) bool { return p.owner == role }); i >= 0 {
		return d.pieces[i]
	}
	return nil
}

// Piece returns a role's first kind of piece as the diagram draws it, or its name if it has none.
func (d *Diagram) Piece(role int) string {
	if !d.HasPieces(role) {
		return d.roleSymbol(role)
	}
	return d.paint(-1, d.ink(role), d.roleSymbol(role))
}

func (d *Diagram) roleSymbol(role int) string {
	if p := d.firstKind(role); p != nil {
		return d.symbol(p)
	}
	return d.look.Name(d.rules.Roles[role])
}

func (d *Diagram) symbol(p *pieceKind) string {
	if d.coloured {
		return p.picture
	}
	return p.symbol
}

func (d *Diagram) symbolWidth() int {
	width := 1
	for _, p := range d.pieces {
		width = max(width, columns(d.symbol(p)))
	}
	return width
}

// needsLegend reports whether a kind has a symbol that the theory did not choose, and that is not its role's.
func (d *Diagram) needsLegend(p *pieceKind) bool { return !d.look.Declares(Draw) && p.picture != disc }

// Legend says what each symbol stands for. It is "" if the theory declares them, or if each role has
// one kind of piece and there is no other.
func (d *Diagram) Legend() string {
	if !slices.ContainsFunc(d.pieces, d.needsLegend) {
		return ""
	}
	entries := make([]string, len(d.pieces))
	for i, p := range d.pieces {
		entries[i] = d.paint(-1, d.ink(p.owner), d.symbol(p)) + " " + p.pattern.String()
	}
	return strings.Join(entries, "   ")
}
