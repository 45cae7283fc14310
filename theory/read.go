package theory

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"sync"

	"github.com/ichiban/prolog"
	"github.com/ichiban/prolog/engine"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxClauseBytes is the length of the longest clause that is read. It also bounds nesting.
const MaxClauseBytes = 64 << 10

// Place is a line of a file.
type Place struct {
	File string
	Line int
}

// Errorf returns an error that begins with the place.
func (p Place) Errorf(format string, args ...any) error {
	return fmt.Errorf("%s:%d: %w", p.File, p.Line, fmt.Errorf(format, args...))
}

// Sentence is a term of a file, as it was written.
type Sentence struct {
	Term  Term
	Place Place
}

// ReadFile returns the text of a file of at most limit bytes, without its byte-order mark.
func ReadFile(path string, limit int64) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }()
	decoded := transform.NewReader(file, unicode.BOMOverride(unicode.UTF8.NewDecoder()))
	text, err := io.ReadAll(io.LimitReader(decoded, limit+1))
	if int64(len(text)) > limit {
		return "", fmt.Errorf("%s is larger than the limit of %d MiB", path, limit>>20)
	}
	return string(text), err
}

// syntax holds the operators. Parsers only read it.
var syntax = sync.OnceValues(func() (*prolog.Interpreter, error) {
	p := prolog.New(nil, io.Discard)
	return p, p.Exec(`:- op(1150, fx, [dynamic, discontiguous, table]).`)
})

// endMark follows the text, since the parser takes an unclosed comment for the end of the file.
const endMark = "$end"

// Parse reads Prolog text. Each anonymous variable gets a name of its own that begins with "_".
func Parse(file, text string) ([]Sentence, error) {
	machine, err := syntax()
	if err != nil {
		return nil, err
	}
	in := &source{Reader: strings.NewReader(text + "\n'" + endMark + "'.\n"), line: 1}
	parser := engine.NewParser(&machine.VM, in)
	var sentences []Sentence
	for {
		after := Place{file, in.line}
		if !parser.More() {
			return nil, after.Errorf("syntax error: a comment or a quotation after this line is never closed")
		}
		start := Place{file, in.line}
		in.inClause, in.clauseBytes, parser.Vars = true, 0, nil
		parsed, err := parser.Term()
		in.inClause = false
		switch {
		case in.clauseBytes > MaxClauseBytes:
			return nil, start.Errorf("the clause is longer than the limit of %d KiB", MaxClauseBytes>>10)
		case err != nil && in.Size()-int64(in.Len()) > int64(len(text)):
			return nil, start.Errorf("syntax error: the file ends inside this clause; is a full stop missing?")
		case err != nil:
			return nil, Place{file, in.line}.Errorf("syntax error: %w", err)
		case parsed == engine.NewAtom(endMark) && in.Len() <= 1:
			return sentences, nil
		}
		names := map[engine.Variable]string{}
		for _, v := range parser.Vars {
			names[v.Variable] = v.Name.String()
		}
		sentences = append(sentences, Sentence{fromEngine(parsed, nil, names), start})
	}
}

// ParseTerm reads one term, written without a full stop.
func ParseTerm(text string) (Term, error) {
	sentences, err := Parse("term", text+" .")
	if err != nil {
		return Term{}, err
	}
	if len(sentences) != 1 {
		return Term{}, fmt.Errorf("%q is not one term", text)
	}
	return sentences[0].Term, nil
}

// source counts the lines and the bytes of a clause as the parser reads them.
type source struct {
	*strings.Reader
	line, clauseBytes      int
	inClause, afterNewline bool
}

func (s *source) ReadRune() (rune, int, error) {
	r, size, err := s.Reader.ReadRune()
	if s.afterNewline && err == nil {
		s.line++
	}
	s.afterNewline = r == '\n'
	if s.inClause {
		if s.clauseBytes += size; s.clauseBytes > MaxClauseBytes {
			return 0, 0, errors.New("clause too long")
		}
	}
	return r, size, err
}

var (
	emptyList = engine.NewAtom("[]")
	cons      = Predicate{".", 2}
)

// fromEngine converts one of the interpreter's terms, and adds its unnamed variables to names.
func fromEngine(t engine.Term, env *engine.Env, names map[engine.Variable]string) Term {
	switch t := env.Resolve(t).(type) {
	case engine.Variable:
		if _, ok := names[t]; !ok {
			names[t] = "_#" + strconv.Itoa(len(names))
		}
		return Var(names[t])
	case engine.Integer:
		return Term{Kind: Integer, Int: int64(t)}
	case engine.Float:
		return Real(float64(t))
	case engine.Atom:
		if t == emptyList {
			return ListOf()
		}
		return Make(t.String())
	case engine.Compound:
		var args []Term
		if items, ok := listItems(t, env); ok {
			for _, item := range items {
				args = append(args, fromEngine(item, env, names))
			}
			return ListOf(args...)
		}
		for i := range t.Arity() {
			args = append(args, fromEngine(t.Arg(i), env, names))
		}
		return Make(t.Functor().String(), args...)
	default:
		return Make(fmt.Sprint(t))
	}
}

func listItems(t engine.Compound, env *engine.Env) (items []engine.Term, ok bool) {
	if t.Arity() != cons.Arity || t.Functor().String() != cons.Name {
		return nil, false
	}
	list := engine.ListIterator{List: t, Env: env}
	for list.Next() {
		items = append(items, list.Current())
	}
	return items, list.Err() == nil
}

// toEngine converts a term for the interpreter, and adds its new variables to vars.
func toEngine(t Term, vars map[string]engine.Variable) engine.Term {
	args := make([]engine.Term, len(t.Args))
	for i, arg := range t.Args {
		args[i] = toEngine(arg, vars)
	}
	switch t.Kind {
	case Variable:
		if _, ok := vars[t.Name]; !ok {
			vars[t.Name] = engine.NewVariable()
		}
		return vars[t.Name]
	case Integer:
		return engine.Integer(t.Int)
	case Float:
		x, _ := t.Number()
		return engine.Float(x)
	case List:
		return engine.List(args...)
	case And:
		return chain(",", "true", args)
	case Or:
		return chain(";", "fail", args)
	case Not:
		return engine.NewAtom(`\+`).Apply(chain(",", "true", args))
	default:
		return engine.NewAtom(t.Name).Apply(args...)
	}
}

func chain(operator, empty string, parts []engine.Term) engine.Term {
	switch len(parts) {
	case 0:
		return engine.NewAtom(empty)
	case 1:
		return parts[0]
	}
	return engine.NewAtom(operator).Apply(parts[0], chain(operator, empty, parts[1:]))
}
