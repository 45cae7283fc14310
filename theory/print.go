package theory

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// An operator's own priority, and the highest that its left and right operands may have.
type operator struct{ priority, left, right int }

const (
	argumentPriority = 999
	notPriority      = 900
)

var infixOperators = func() map[string]operator {
	ops := map[string]operator{":-": {1200, 1199, 1199}, ";": {1100, 1099, 1100}, "->": {1050, 1049, 1050}}
	for _, name := range strings.Fields(`= \= == \== is =:= =\= < > =< >= @< @> @=< @>=`) {
		ops[name] = operator{700, 699, 699}
	}
	for _, name := range strings.Fields(`+ -`) {
		ops[name] = operator{500, 500, 499}
	}
	for _, name := range strings.Fields(`* / // mod rem`) {
		ops[name] = operator{400, 400, 399}
	}
	return ops
}()

// String writes t on one line, as a person would, so that it reads back as an argument.
func (t Term) String() string {
	var out strings.Builder
	t.write(&out, argumentPriority)
	return out.String()
}

// Join writes terms with commas between them.
func Join(terms []Term) string {
	var out strings.Builder
	writeAll(&out, terms)
	return out.String()
}

func writeAll(out *strings.Builder, terms []Term) {
	for i, t := range terms {
		if i > 0 {
			out.WriteString(", ")
		}
		t.write(out, argumentPriority)
	}
}

func (t Term) write(out *strings.Builder, priority int) {
	switch t.Kind {
	case Variable:
		out.WriteString(t.Name)
	case Integer:
		out.WriteString(strconv.FormatInt(t.Int, 10))
	case Float:
		x, _ := t.Number()
		text := strconv.FormatFloat(x, 'f', -1, 64)
		if !strings.Contains(text, ".") {
			text += ".0"
		}
		out.WriteString(text)
	case List:
		enclose(out, "[", t.Args, "]")
	case And:
		writeConjunction(out, t.Args, priority)
	case Or:
		writeDisjunction(out, t.Args)
	case Not:
		if len(t.Args) == 1 && t.Args[0].Calls(Equals) {
			Make(`\=`, t.Args[0].Args...).write(out, priority)
			return
		}
		out.WriteString(`\+ `)
		writeConjunction(out, t.Args, notPriority)
	case Compound:
		t.writeCompound(out, priority)
	}
}

func enclose(out *strings.Builder, open string, terms []Term, end string) {
	out.WriteString(open)
	writeAll(out, terms)
	out.WriteString(end)
}

func writeConjunction(out *strings.Builder, conditions []Term, priority int) {
	switch len(conditions) {
	case 0:
		out.WriteString("true")
	case 1:
		conditions[0].write(out, priority)
	default:
		enclose(out, "(", conditions, ")")
	}
}

func writeDisjunction(out *strings.Builder, branches []Term) {
	if len(branches) == 0 {
		out.WriteString("fail")
		return
	}
	separator := "("
	for _, branch := range branches {
		out.WriteString(separator)
		if len(branch.Args) == 0 {
			out.WriteString("true")
		}
		writeAll(out, branch.Args)
		separator = " ; "
	}
	out.WriteString(")")
}

func (t Term) writeCompound(out *strings.Builder, priority int) {
	if t.Calls(cons) {
		enclose(out, "[", t.Args[:1], "|")
		enclose(out, "", t.Args[1:], "]")
		return
	}
	op, infix := infixOperators[t.Name]
	if !infix || len(t.Args) != 2 {
		out.WriteString(quoteAtom(t.Name))
		if len(t.Args) > 0 {
			enclose(out, "(", t.Args, ")")
		}
		return
	}
	if op.priority > priority {
		out.WriteString("(")
		defer out.WriteString(")")
	}
	writeOperand(out, t.Args[0], op.left)
	out.WriteString(" " + t.Name + " ")
	writeOperand(out, t.Args[1], op.right)
}

// otherOperators are the words that a Prolog reads as operators, and that are written as plain names.
var otherOperators = strings.Fields("div xor rdiv divmod tdiv dynamic discontiguous initialization meta_predicate module_transparent multifile public volatile thread_local table as")

// writeOperand brackets an atom that might be taken for an operator.
func writeOperand(out *strings.Builder, t Term, priority int) {
	_, infix := infixOperators[t.Name]
	if t.IsAtom() && (infix || slices.Contains(otherOperators, t.Name) || quoteAtom(t.Name) != t.Name) {
		enclose(out, "(", []Term{t}, ")")
		return
	}
	t.write(out, priority)
}

// IsName reports whether text can follow the first letter of a bare atom or a variable.
func IsName(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool {
		return r > unicode.MaxASCII || r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
}

func quoteAtom(name string) string {
	if name != "" && 'a' <= name[0] && name[0] <= 'z' && IsName(name) {
		return name
	}
	var out strings.Builder
	out.WriteByte('\'')
	for _, r := range name {
		switch {
		case r == '\'' || r == '\\':
			out.WriteString(`\` + string(r))
		case r > unicode.MaxASCII || !unicode.IsPrint(r):
			fmt.Fprintf(&out, `\x%x\`, r)
		default:
			out.WriteRune(r)
		}
	}
	out.WriteByte('\'')
	return out.String()
}
