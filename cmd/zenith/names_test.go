package main

import (
	"encoding/xml"
	"errors"
	"go/parser"
	"go/token"
	"io"
	"os/exec"
	"strings"
	"testing"

	"zenith/internal/testenv"
	"zenith/internal/testgame"
	"zenith/theory"
)

// unruly is a name that would end a string, a comment or an element in one language or another.
const unruly = `=<injected a="b"/></text></script>]]>*/&amp;\"'); halt(3). %??/\`

// xmlText returns the text of a well-formed document, in which no name has become an element.
func xmlText(t *testing.T, document string) string {
	t.Helper()
	var text strings.Builder
	for decoder := xml.NewDecoder(strings.NewReader(document)); ; {
		next, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return text.String()
		}
		check(t, err)
		if element, ok := next.(xml.StartElement); ok && element.Name.Local == "injected" {
			t.Error("a name became an element")
		} else if data, ok := next.(xml.CharData); ok {
			text.Write(data)
		}
	}
}

func TestNamesStayTextInEveryOutput(t *testing.T) {
	t.Chdir(t.TempDir())
	name, atom := theory.Make(unruly).String(), theory.Make(unruly+"\n\x1b[2J").String()
	writeFile(t, "m/theory.pl", strings.NewReplacer("cross)", atom+")", "mark(", atom+"(", "put(", atom+"(").Replace(testgame.Noughts))
	writeFile(t, "m/features.pl", strings.NewReplacer("NAME", name, "ATOM", atom).Replace(`zenith_format(1).
theory(ATOM, unchecked).
phases([0]).
offsets([0]).
NAME(Player, _, Value) :- count([X], (ATOM(X, X, Player), \+ ATOM(X, 1, ATOM)), Value).
weights(NAME, [1], [-1]).
measured(NAME, [known_as(NAME)]).
derivation(NAME, NAME, [], as_above).
end_of_model.
`))
	print := func(stdin string, args ...string) string {
		out, messages := call(t, 0, stdin, append(args, "--model", "m")...)
		if strings.Contains(out+messages, "\x1b") {
			t.Errorf("%v sends a name's escape code to the terminal", args)
		}
		return out
	}
	peer := func(input, program string, args ...string) string {
		cmd := exec.CommandContext(t.Context(), testenv.Program(t, program), args...)
		cmd.Stdin = strings.NewReader(input)
		out, err := cmd.CombinedOutput()
		if err != nil {
			t.Errorf("%s: %v\n%s", program, err, out)
		}
		return string(out)
	}
	print("", "tree")
	print("", "show", unruly)
	print("hint\nmoves\nquit\n", "play", "--depth", "1")
	print("[turn(nought)]\n", "eval")
	wantText(t, xmlText(t, print("", "tree", "--format", "svg")), "<injected")
	if strings.Contains(print("", "report", "--out", "-"), "<injected") {
		t.Error("a name became part of the report's markup")
	}
	if _, err := parser.ParseFile(token.NewFileSet(), "model.go", print("", "export", "--format", "go"), 0); err != nil {
		t.Error(err)
	}
	peer(print("", "export", "--format", "c"), "gcc", "-x", "c", "-std=c99", "-Wall", "-Werror", "-fsyntax-only", "-")
	wantText(t, xmlText(t, peer(print("", "tree", "--format", "dot"), "dot", "-Tsvg")), unruly)
	writeFile(t, "model.pl", print("", "export", "--format", "prolog"))
	wantText(t, peer("", "swipl", "--on-error=status", "-g", "zenith_weights(Name, _, _), write(Name)", "-t", "halt", "model.pl"), unruly)

	for _, fact := range []string{name + "(Player", "known_as(" + name, "derivation(" + name + ", " + name} {
		at := strings.LastIndex(fact, name)
		writeFile(t, "m/noisy.pl", strings.Replace(readFile("m/features.pl"), fact, fact[:at]+atom+fact[at+len(name):], 1))
		_, messages := call(t, 1, "", "tree", "--model", "m/noisy.pl")
		wantText(t, messages, "control character")
	}
}
