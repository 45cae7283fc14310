package gdl

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"zenith/internal/harness"
	"zenith/internal/testenv"
	"zenith/internal/testgame"
	"zenith/theory"
	"zenith/theory/compile"
	"zenith/theory/game"
)

// literal writes a sheet in Prolog word for word, with tabling and with negations last.
func literal(t *testing.T, path string) string {
	var out strings.Builder
	called := map[theory.Predicate]bool{}
	var call func(c theory.Term) theory.Term
	call = func(c theory.Term) theory.Term {
		switch c.Name {
		case "not":
			return theory.NotAll(call(c.Args[0]))
		case "or":
			var branches []theory.Term
			for _, arg := range c.Args {
				branches = append(branches, theory.AllOf(call(arg)))
			}
			return theory.AnyOf(branches...)
		}
		called[theory.Predicate{Name: "g_" + c.Name, Arity: len(c.Args)}] = !slices.Contains([]string{"true", "does", "distinct", "role"}, c.Name)
		return theory.Make("g_"+c.Name, c.Args...)
	}
	isTest := func(c theory.Term) int {
		return strings.Count(c.String(), `\+`) + strings.Count(c.String(), "g_distinct")
	}
	tabled := map[theory.Predicate]bool{}
	for _, s := range testgame.Must(parse(path, strings.ToLower(string(testgame.Must(os.ReadFile(path)))))) {
		parts := []theory.Term{variables(s.Term)}
		if s.Term.Name == "<=" {
			parts = parts[0].Args
		}
		for i, part := range parts {
			parts[i] = call(part)
		}
		if p := parts[0].Predicate(); !tabled[p] && p.Name != "g_role" {
			tabled[p] = true
			fmt.Fprintf(&out, ":- table((%s)/%d).\n", theory.Make(p.Name), p.Arity)
		}
		slices.SortStableFunc(parts[1:], func(a, b theory.Term) int { return min(1, isTest(a)) - min(1, isTest(b)) })
		fmt.Fprintf(&out, "%s :- %s.\n", parts[0], theory.AllOf(parts[1:]...))
	}
	for p, isOwn := range called {
		if isOwn && !tabled[p] {
			fmt.Fprintf(&out, ":- dynamic((%s)/%d).\n", theory.Make(p.Name), p.Arity)
		}
	}
	file := filepath.Join(t.TempDir(), "sheet.pl")
	if err := os.WriteFile(file, []byte(":- style_check(-discontiguous).\n:- style_check(-singleton).\n"+out.String()), 0o600); err != nil {
		t.Fatal(err)
	}
	return file
}

// asWritten puts coordinates back in place of a move's squares.
func asWritten(t *theory.Theory, move theory.Term) theory.Term {
	var args []theory.Term
	for _, arg := range move.Args {
		args = append(args, asWritten(t, arg))
		for _, at := range t.Definitions() {
			if at.Predicate.Name != atName {
				continue
			}
			if i := slices.IndexFunc(at.Rules, func(r theory.Rule) bool { return r.Head.Args[0].Equal(arg) }); i >= 0 {
				args = append(args[:len(args)-1], at.Rules[i].Head.Args[1:]...)
			}
		}
	}
	return move.With(args)
}

// onlyHandsOn reports whether a move is the one that the translation adds, and no step of the sheet.
func onlyHandsOn(rules *compile.Rules, move theory.Term) bool {
	t := rules.Theory
	return t.Definition(theory.Stuck) != nil && t.Definition(theory.Legal).Rules[1].Head.Args[1].Equal(move)
}

// agreeWithSWIProlog has the sheet itself referee random games of its translation.
func agreeWithSWIProlog(t *testing.T, path string, games int) {
	swipl := testenv.Program(t, "swipl")
	g := testgame.Must(game.New(testgame.Must(Load(path))))
	rules := g.Rules()
	isDrawing := func(s game.State) bool { return slices.ContainsFunc(rules.Describe(s), theory.Make("drawing").Equal) }
	var input, want strings.Builder
	for n := range games {
		record := testgame.Must(game.RandomGame(t.Context(), g, harness.Rand(1, "gdl", n)))
		var joint []theory.Term
		for i, move := range record.Moves {
			before := record.States[i]
			if onlyHandsOn(rules, rules.Moves[move]) {
				continue
			}
			joint = append(joint, theory.Make("-", rules.RoleName(rules.ToMove(before)), asWritten(rules.Theory, rules.Moves[move])))
			if fmt.Fprintln(&want, len(g.Moves(before, nil))); !isDrawing(record.States[i+1]) {
				fmt.Fprintf(&input, "%s.\n", theory.ListOf(joint...))
				joint = nil
			}
		}
		var goals []string
		for side := range rules.Players() {
			goals = append(goals, theory.Join(testgame.Must(rules.NewSolver().Payoffs(record.Last(), side))))
		}
		input.WriteString("end.\n")
		fmt.Fprintf(&want, "[%s]\n", strings.Join(goals, ","))
	}
	cmd := exec.CommandContext(t.Context(), swipl, "-q", "-f", "none", "-g", "prompt(_, ''), referee", "-t", "halt", "testdata/referee.pl", literal(t, path))
	cmd.Stdin = strings.NewReader(input.String())
	if got, err := cmd.CombinedOutput(); err != nil || string(got) != want.String() {
		t.Errorf("%v\nSWI-Prolog: %.600q\nZenith:     %.600q", err, got, want.String())
	}
}

func TestTranslationsPlayAsTheirSheetsDo(t *testing.T) {
	for _, name := range []string{"rooks", "lamps", "phases", "race", "guess", "forced", "panels", "files", "input-called"} {
		t.Run(name, func(t *testing.T) { agreeWithSWIProlog(t, "testdata/"+name+".kif", 30) })
	}
	if testing.Short() {
		return
	}
	for _, path := range testgame.Must(filepath.Glob(filepath.Join(testenv.Data(t, "gdl"), "*.kif"))) {
		t.Run(filepath.Base(path), func(t *testing.T) { agreeWithSWIProlog(t, path, 1) })
	}
}

func TestTheBoardAndItsSymmetriesAreFound(t *testing.T) {
	for name, want := range map[string][3]int{"reversi": {8, 8, 8}, "connectFour": {8, 6, 2}, "breakthroughSmall": {6, 6, 4}} {
		rules := testgame.Must(game.New(testgame.Must(Load(testenv.Data(t, "gdl", name+".kif"))))).Rules()
		if got := [3]int{rules.Board.Width, rules.Board.Height, rules.Symmetries.Len()}; got != want {
			t.Errorf("%s has width, height and symmetries %v, want %v", name, got, want)
		}
	}
}

func TestASheetAsPeopleSaveItMeansTheSame(t *testing.T) {
	text := string(testgame.Must(os.ReadFile("testdata/lamps.kif")))
	path := filepath.Join(t.TempDir(), "LAMPS.KIF")
	if err := os.WriteFile(path, []byte("\ufeff"+strings.ReplaceAll(strings.ToUpper(text), "\n", "\r\n\r\n")), 0o600); err != nil {
		t.Fatal(err)
	}
	if got, want := testgame.Must(Load(path)), testgame.Must(Translate("lamps.kif", text)); got.Fingerprint() != want.Fingerprint() {
		t.Errorf("got\n%s\nwant\n%s", got.Source, want.Source)
	}
}

func TestRefusalsNameTheirCause(t *testing.T) {
	text := string(testgame.Must(os.ReadFile("testdata/rooks.kif")))
	for _, c := range [][2]string{
		{"(role east)", "t.kif:3: the game has more than two players"},
		{"(<= (sees north ?x) (true ?x))", "t.kif:1: the game has hidden information"},
		{"(<= (legal ?r shout) (role ?r))", "t.kif:1: the game has simultaneous moves"},
		{"(<= terminal (input ?r ?m))\n(<= (input ?r ?m) (role ?r))", "t.kif:2: no positive condition gives ?m a value"},
		{"\n(<= (alive ?r) (not (moving ?r)))", "t.kif:2: no positive condition gives ?r a value"},
		{"(<= (legal north) terminal)", `t.kif:1: "legal" takes 2 arguments`},
		{"\n\n(init (tick 1)", "t.kif:3: a bracket on this line is never closed"},
		{")", "t.kif:1: this bracket closes nothing"},
		{strings.Repeat("(f ", 100), "t.kif:1: brackets are nested deeper"},
		{"(<= terminal " + strings.Repeat("(or a b) ", 40) + ")", "t.kif:1: the sheet has more than the limit"},
		{"\n(<= (alive ?r) (role ?r) (not (alive ?r)))", "t.kif:2: alive/1 depends on itself through a negation"},
	} {
		if _, err := Translate("t.kif", c[0]+text); err == nil || !strings.Contains(err.Error(), c[1]) {
			t.Errorf("with %.40q: got %v, want %q", c[0], err, c[1])
		}
	}
}

func TestARareSimultaneousMoveIsNamedWhenPlayReachesIt(t *testing.T) {
	g := testgame.Must(game.New(testgame.Must(Load("testdata/rare-turn.kif"))))
	r := game.NewRecord(g)
	for range 9 {
		if err := r.Play(g, game.Move(slices.IndexFunc(g.Rules().Moves, theory.Make("a").Equal))); err != nil {
			t.Fatal(err)
		}
	}
	_, err := g.Payoff(r.Last())
	if len(g.Moves(r.Last(), nil)) > 0 || err == nil || !strings.Contains(err.Error(), "rare-turn.kif:7: the game has simultaneous moves") {
		t.Errorf("at step 9: %v", err)
	}
}

func TestFaultsInPlayGiveTheSheetsLine(t *testing.T) {
	text := string(testgame.Must(os.ReadFile("testdata/rooks.kif")))
	g := testgame.Must(game.New(testgame.Must(Translate("t.kif", text+"(goal north 1)"))))
	if _, err := game.RandomGame(t.Context(), g, harness.Rand(1, "gdl", 0)); err == nil || !strings.HasPrefix(err.Error(), "t.kif:20: north has 2 payoffs") {
		t.Errorf("got %v", err)
	}
}

func TestTranslationsReadAsTheirSheetsDo(t *testing.T) {
	const heaps = `(role a) (init (heap p 3)) (init (heap q 3)) (init (heap r 2)) (less 0 1) (less 1 2) (less 2 3)
		(<= (legal a (leave ?h ?m)) (true (heap ?h ?n)) (less ?m ?n)) (<= (next (heap ?h ?n)) (does a (leave ?h ?n)))
		(<= (next (heap ?h ?n)) (true (heap ?h ?n)) (does a (leave ?g ?m)) (distinct ?g ?h))
		(<= terminal (true (heap ?h 0))) (<= (goal a 100) terminal)`
	read := func(name string) string { return string(testgame.Must(os.ReadFile("testdata/" + name + ".kif"))) }
	rooks, phases, panels := read("rooks"), read("phases"), read("panels")
	for _, c := range [][2]string{
		{heaps, "init(heap(p, 3))"},
		{regexp.MustCompile(` [pqrs]\b`).ReplaceAllStringFunc(rooks, func(axis string) string { return fmt.Sprint(" c", axis[1]-'o') }), "init(rook(a1, north))"},
		{heaps, "%% heap(Heap, Amount): Heap holds Amount"},
		{rooks, "straight_step("},
		{read("files"), "cell(c3, 3, 1).\n\n"},
		{read("files"), "%% cell(Square, blank): Square is empty"},
		{panels, "at(d2, 2, a, 2)"},
		{panels, "cell(d2, 5, 2)"},
		{phases, "cell(Square, R), down_step(Square, Square2), cell(Square2, O)"},
	} {
		if got := testgame.Must(Translate("t.kif", c[0])).Source; !strings.Contains(got, c[1]) {
			t.Errorf("%s is not in\n%s", c[1], got)
		}
	}
}
