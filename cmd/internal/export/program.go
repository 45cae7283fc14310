// Package export writes a model for other programs: as Go, C, Python or Prolog that needs nothing of
// Zenith, and as a CSV of feature values.
package export

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"zenith/features"
	"zenith/theory/compile"
)

// dialect is how a language writes the few things in which Go, C and Python differ.
type dialect struct {
	word, index, score string // declarations, of a name and an expression
	not, rotate, count string
	constant           string
	byteOf, fieldOf    string // the low 8 and 16 bits, as an index
	widen              string // a table's entry, as a score
	end                string // of a statement
	wholeScores        bool   // scores are stored as they are, and not as differences
}

// program is the statements that score a state for one mover. They read its words from s.
type program struct {
	*dialect
	*store
	lines []string
}

func (p *program) say(format string, args ...any) {
	p.lines = append(p.lines, fmt.Sprintf(format, args...)+p.end)
}

func newProgram(d *dialect, s *store, flat *features.Flat) []string {
	p := &program{dialect: d, store: s}
	name := func(register int) string {
		if register < flat.Inputs {
			return fmt.Sprintf("s[%d]", register)
		}
		return fmt.Sprint("g", register)
	}
	// A register is declared just before its first use, which keeps few of them alive at a time.
	declared := make([]bool, len(flat.Gates))
	var need func(operands []compile.Operand)
	need = func(operands []compile.Operand) {
		for _, o := range operands {
			if o.Register >= flat.Inputs && !declared[o.Register] {
				declared[o.Register] = true
				need(flat.Gates[o.Register])
				p.say(p.word, name(o.Register), p.union(flat.Gates[o.Register], name))
			}
		}
	}
	count := func(operands []compile.Operand) string {
		need(operands)
		var terms []string
		for _, o := range operands {
			terms = append(terms, fmt.Sprintf(p.count, p.union([]compile.Operand{o}, name)))
		}
		return cmp.Or(shallow(terms, " + "), "0")
	}
	p.say(p.index, "phase", fmt.Sprintf("phaseOf[%s]", count(flat.Counts[0])))
	p.say(p.score, "score", p.wideEntry(s.offsets, "0"))
	p.lookUp(flat)
	for i, scores := range flat.CountScores {
		p.say("score += %s", p.wideEntry(s.wideAt(scores, nil), fmt.Sprintf(p.fieldOf, count(flat.Counts[1+i]))))
	}
	p.say("return score")
	return p.lines
}

func (p *program) wideEntry(at int, index string) string {
	return fmt.Sprintf(p.widen, fmt.Sprintf("scores[phase][%d+%s]", at, index))
}

// union writes the OR of some operands, and masks those with the same lanes together.
func (p *program) union(operands []compile.Operand, name func(register int) string) string {
	var groups []string
	for i, first := range operands {
		if slices.ContainsFunc(operands[:i], func(o compile.Operand) bool { return o.Lanes == first.Lanes }) {
			continue
		}
		var plain, inverted []string
		for _, o := range operands[i:] {
			value := name(o.Register)
			if o.Rotate != 0 {
				value = fmt.Sprintf(p.rotate, value, o.Rotate)
			}
			if o.Lanes == first.Lanes && o.Inverted {
				inverted = append(inverted, value)
			} else if o.Lanes == first.Lanes {
				plain = append(plain, value)
			}
		}
		if inverted != nil {
			plain = append(plain, p.not+joined(inverted, " & "))
		}
		group := joined(plain, " | ")
		if first.Lanes != ^uint64(0) {
			group = fmt.Sprintf("(%s & "+p.constant+")", group, first.Lanes)
		}
		groups = append(groups, group)
	}
	return shallow(groups, " | ")
}

// shallow joins some terms in bracketed runs, because Python's compiler recurses on each operator of a chain.
func shallow(terms []string, operator string) string {
	const longestRun = 100
	if len(terms) <= longestRun {
		return strings.Join(terms, operator)
	}
	var runs []string
	for run := range slices.Chunk(terms, longestRun) {
		runs = append(runs, joined(run, operator))
	}
	return shallow(runs, operator)
}

func joined(terms []string, operator string) string {
	if len(terms) == 1 {
		return terms[0]
	}
	return "(" + shallow(terms, operator) + ")"
}

// lookup is a table's digits and where its entries lie.
type lookup struct {
	features.Digits
	at     int
	narrow bool
}

// span is the first and last byte, within their words, of the bits that a look-up reads.
func (l lookup) span() (first, last int) {
	first = 7
	for _, bit := range slices.Concat(l.Digits...) {
		first, last = min(first, bit%64/8), max(last, bit%64/8)
	}
	return first, last
}

// fields is how many 16-bit indexes share a word.
const fields = 4

// lookUp adds the tables' entries. An index is a sum over the bits that hold, so each byte of the
// state has a row for each of its values, which holds what it adds to every index, four to a word.
func (p *program) lookUp(flat *features.Flat) {
	var list []lookup
	for _, c := range flat.Copies {
		list = append(list, lookup{c.Digits, p.narrowAt(c.Table), true})
	}
	for _, f := range flat.Folded {
		digits := f.Digits
		if p.wholeScores {
			digits = nil
		}
		list = append(list, lookup{f.Digits, p.wideAt(f.Scores, digits), false})
	}
	slices.SortStableFunc(list, func(a, b lookup) int { // so that a word of indexes needs few bytes
		firstA, lastA := a.span()
		firstB, lastB := b.span()
		return cmp.Or(cmp.Compare(firstA, firstB), cmp.Compare(lastA, lastB))
	})
	words := slices.Collect(slices.Chunk(list, fields))
	sums := make([][]string, len(words))
	for byteAt := range 8 * flat.Inputs {
		var r row
		for k, word := range words {
			if steps := stepsOf(word, 8*byteAt); steps != ([8]uint64{}) {
				sums[k], r = append(sums[k], fmt.Sprintf("steps[r%d+%d]", byteAt, len(r))), append(r, steps)
			}
		}
		if r != nil {
			value := fmt.Sprintf(p.byteOf, fmt.Sprintf("s[%d] >> %d", byteAt/8, byteAt%8*8))
			p.say(p.index, fmt.Sprint("r", byteAt), fmt.Sprintf("%d + %d*%s", p.rowAt(r), len(r), value))
		}
	}
	if len(flat.Copies) > 0 {
		p.say(p.score, "tables", "0")
	}
	for k, word := range words {
		p.say(p.word, fmt.Sprint("i", k), cmp.Or(strings.Join(sums[k], " + "), "steps[0] & 0"))
		for n, l := range word {
			index := fmt.Sprintf(p.fieldOf, fmt.Sprintf("i%d >> %d", k, 16*n))
			if l.narrow {
				p.say("tables += "+p.widen, fmt.Sprintf("weights[phase][%d+%s]", l.at, index))
			} else {
				p.say("score += %s", p.wideEntry(l.at, index))
			}
		}
	}
	if len(flat.Copies) > 0 {
		p.say("score += %d * tables", flat.Copies[0].Table.Step())
	}
}

// stepsOf returns what each of eight bits adds to a word of indexes.
func stepsOf(word []lookup, firstBit int) (steps [8]uint64) {
	for n, l := range word {
		stride := 1
		for _, digit := range l.Digits {
			for k, bit := range digit {
				if bit >= firstBit && bit < firstBit+8 {
					steps[bit-firstBit] += uint64((k+1)*stride) << (16 * n)
				}
			}
			stride *= 1 + len(digit)
		}
	}
	return steps
}
