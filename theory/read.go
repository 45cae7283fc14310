package theory

import (
	"errors"
	"fmt"
	"io"
	"math"
	"regexp"
	"strings"
	"sync"

	"github.com/ichiban/prolog"
	"github.com/ichiban/prolog/engine"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"zenith/internal/harness"
)

// Limits on a clause.
const (
	MaxClauseBytes = 64 << 10
	MaxTermDepth   = 600
)

// anonymousPrefix begins the name that a variable written "_" is given.
const anonymousPrefix = "_#"

// Sentence is a term of a file, as it was written.
type Sentence struct {
	Term  Term
	Place Place
	text  string
}

// ReadFile returns the text of a file of at most limit bytes, without its byte-order mark.
func ReadFile(path string, limit int64) (string, error) {
	file, err := harness.Open(path, limit)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }()
	decoded := transform.NewReader(file, unicode.BOMOverride(unicode.UTF8.NewDecoder()))
	text, err := harness.ReadAll(path, decoded, limit)
	return lineEnds.Replace(string(text)), err
}

// lineEnds makes a bare CR end a line, and so a comment.
var lineEnds = strings.NewReplacer("\r\n", "\r\n", "\r", "\n")

// syntax holds the operators. Parsers only read it.
var syntax = sync.OnceValues(func() (*prolog.Interpreter, error) {
	p := prolog.New(nil, io.Discard)
	return p, p.Exec(`:- op(1150, fx, [dynamic, discontiguous, table]), op(400, yfx, xor).`)
})

// endMark follows the text, since the parser takes an unclosed comment for the end of the file.
const endMark = "$end"

// Parse reads Prolog text, up to its first mistake. Each anonymous variable gets a name of its own
// that begins with "_".
func Parse(file, text string) ([]Sentence, error) {
	r := reader{file: file, text: bracketOperands(text)}
	if err := r.read(0, 1); err != nil {
		return nil, err
	}
	return r.sentences, nil
}

var (
	spacedMinus = regexp.MustCompile(`-\s+\d`)
	// minusOrText matches a minus, a space and a number, and whatever else such characters may stand inside.
	minusOrText = regexp.MustCompile(`(-\s+)(0'(?:\\.|''|.)|\d+\.\d+(?:[eE][+-]?\d+)?|\d\w*)|0'(?:\\.|''|.)|\w+|%.*|(?s:/\*.*?\*/|'(?:\\(?:x?[[:xdigit:]]+\\|.)|[^'\\])*'|"(?:\\.|[^"\\])*")`)
)

// bracketOperands writes "- 2" as "- (2)". ichiban/prolog would read it as the number -2, and so make "- 2 ^ 2" positive.
func bracketOperands(text string) string {
	if !spacedMinus.MatchString(text) {
		return text
	}
	return minusOrText.ReplaceAllStringFunc(text, func(token string) string {
		if token[0] != '-' {
			return token
		}
		return minusOrText.ReplaceAllString(token, "$1($2)")
	})
}

// reader holds what has been read of a text.
type reader struct {
	file, text string
	sentences  []Sentence
	begin, end int // of the part that was being read last
}

var (
	clauseEnd  = regexp.MustCompile(`\.[ \t]*(%.*)?\r?\n`)
	clauseName = regexp.MustCompile(`^(?:\s|%.*|/\*(?s:.*?)\*/)*(?:state\()?(\w+)`)
	badToken   = regexp.MustCompile(`^unexpected token: [a-z ]+\((?s:(.*))\)$`)
)

// parseAll is Parse, but after a mistake it goes on from the next line that ends a clause. It also
// returns the names that the unread clauses seem to define.
func parseAll(file, text string) (sentences []Sentence, faults Faults, unread []string) {
	text = bracketOperands(text)
	r := reader{file: file, text: text}
	for from := 0; !faults.full(); {
		var fault Fault
		if !errors.As(r.read(from, 1+strings.Count(text[:from], "\n")), &fault) {
			break
		}
		faults = append(faults, fault)
		lineStart := max(r.begin, 1+strings.LastIndexByte(text[:max(0, r.end-1)], '\n'))
		from = len(text)
		if next := clauseEnd.FindStringIndex(text[lineStart:]); next != nil {
			from = lineStart + next[1]
		}
		if from == len(text) { // the rest of the file is lost, and might define anything
			return nil, faults, nil
		}
		for line := range strings.Lines(text[r.begin:from]) {
			if name := clauseName.FindStringSubmatch(line); name != nil {
				unread = append(unread, name[1])
			}
		}
	}
	return r.sentences, faults, unread
}

// read adds the sentences from an offset, which is on a given line, to the end or to a mistake.
func (r *reader) read(from, line int) error {
	machine, err := syntax()
	if err != nil {
		return Place{r.file, line}.Errorf("%w", err)
	}
	in := &source{Reader: strings.NewReader(r.text[from:] + "\n'" + endMark + "'.\n"), line: line}
	offset := func() int { return from + int(in.Size()) - in.Len() }
	parser := engine.NewParser(&machine.VM, in)
	for {
		after := Place{r.file, in.line}
		r.begin, r.end = min(offset(), len(r.text)), len(r.text)
		if !parser.More() {
			return after.Errorf("syntax error: a comment or a quotation after this line is never closed")
		}
		start, first := Place{r.file, in.line}, min(offset(), len(r.text))
		parsed, err := in.clause(parser)
		r.end = min(offset(), len(r.text))
		switch {
		case in.clauseBytes > MaxClauseBytes:
			return start.Errorf("the clause is longer than the limit of %d KiB; is a full stop missing? If not, split it into several facts", MaxClauseBytes>>10)
		case err != nil && offset() > len(r.text):
			return start.Errorf("syntax error: the file ends inside this clause; is a full stop missing?")
		case err != nil:
			return Place{r.file, in.line}.Errorf("syntax error: %s", describeSyntax(err))
		case parsed == engine.NewAtom(endMark) && in.Len() <= 1:
			return nil
		}
		names := map[engine.Variable]string{}
		for _, v := range parser.Vars {
			names[v.Variable] = v.Name.String()
		}
		term := fromEngine(parsed, nil, names)
		if term.depth() > MaxTermDepth {
			return start.Errorf("the clause nests terms deeper than the limit of %d; split it into several clauses", MaxTermDepth)
		}
		if term.Contains(isInfinite) {
			return start.Errorf("syntax error: %w", errOutOfRange)
		}
		r.sentences = append(r.sentences, Sentence{term, start, r.text[first:r.end]})
	}
}

var errOutOfRange = errors.New("a number is out of range")

func isInfinite(t Term) bool {
	n, _ := t.Number()
	return math.IsInf(n, 0)
}

func describeSyntax(err error) string {
	if token := badToken.FindStringSubmatch(err.Error()); token != nil {
		return fmt.Sprintf("%.40q is not expected here; look for a missing or stray comma, bracket or full stop", token[1])
	}
	return err.Error()
}

func (t Term) depth() int {
	deepest := 0
	for _, arg := range t.Args {
		deepest = max(deepest, arg.depth())
	}
	return 1 + deepest
}

// ParseTerm reads one term, written without a full stop.
func ParseTerm(text string) (Term, error) {
	sentences, err := Parse("", text+" .")
	if err != nil {
		return Term{}, errors.Unwrap(err) // the cause, without a place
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

// clause parses the next clause. The parser panics on a number with a vast exponent. The source panics
// too, where a clause is cut off: given an error instead, the parser can recur until the stack overflows.
func (s *source) clause(parser *engine.Parser) (parsed engine.Term, err error) {
	s.inClause, s.clauseBytes, parser.Vars = true, 0, nil
	defer func() {
		if s.inClause = false; recover() != nil {
			err = errOutOfRange
		}
	}()
	return parser.Term()
}

func (s *source) ReadRune() (rune, int, error) {
	r, size, err := s.Reader.ReadRune()
	if s.afterNewline && err == nil {
		s.line++
	}
	s.afterNewline = r == '\n'
	if s.inClause {
		if s.clauseBytes += size; s.clauseBytes > MaxClauseBytes || err != nil {
			panic("the clause is cut off")
		}
	}
	return r, size, err
}
