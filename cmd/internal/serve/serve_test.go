package serve

import (
	"encoding/json"
	"math"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"zenith/cmd/internal/arena"
	"zenith/cmd/internal/models"
	"zenith/features"
	"zenith/internal/harness"
	"zenith/internal/testgame"
	"zenith/theory"
	"zenith/theory/game"
)

// newServer serves a model of some counts, named a, b and so on, and of any tables, with random weights.
func newServer(t testing.TB, source string, clauses ...string) *Server {
	a, rng := testgame.Must(arena.ForTheory(testgame.Must(theory.New("test.pl", source)))), harness.Rand(1, "weights", 0)
	m := &features.Model{Rules: a.Rules(), Phases: []int{0, 9}, Offsets: []int{300, -500}}
	for i, text := range clauses {
		f := &features.Feature{Name: string(rune('a' + i)), Clause: testgame.Must(features.ParseClause(m.Rules.Theory, text)), Cost: 1}
		var table [][]int16
		for range m.Phases {
			f.Weights, table = append(f.Weights, features.Weight{Own: rng.IntN(1000), Other: -rng.IntN(1000)}), append(table, make([]int16, 81))
			for entry := range 81 {
				table[len(table)-1][entry] = int16(rng.IntN(41) - 20)
			}
		}
		if f.Clause.Cells() != nil {
			f.SetTable(features.NewTable(m.Phases, table))
		}
		m.Features = append(m.Features, f)
	}
	return testgame.Must(New(t.Context(), a, &models.Model{Model: m, Path: t.TempDir()}, game.Limits{Depth: 2, Exact: 4}))
}

func othelloServer(t testing.TB) *Server {
	return newServer(t, testgame.Othello(t), "count([S], legal_move(Player, S), N), Value is sqrt(N)", "count([S], owns(Player, S), Value)", "tabulated([c3, d3, c4, d4], Player, Value)")
}

func noughtsServer(t testing.TB) *Server {
	return newServer(t, testgame.Noughts, "count([Y], mark(2, Y, Player), Value)", "count([X], mark(X, X, Player), Value)")
}

func lightsServer(t testing.TB) *Server {
	return newServer(t, testgame.Lights, "count([L], dark(L), Value)", "count([B, L], (wired(B, L), lit(B), lit(L)), Value)")
}

func TestEveryExplanationSumsToTheDifferenceOfScores(t *testing.T) {
	for _, s := range []*Server{othelloServer(t), noughtsServer(t), lightsServer(t)} {
		changes := tuning{map[string]float64{"a": 0, s.model.Features[len(s.model.Features)-1].Name: -1.5}}
		for seed, tuning := range []tuning{{}, changes} {
			r := testgame.Must(game.RandomGame(t.Context(), s.arena.Game, harness.Rand(1, "sums", seed)))
			for ply := range r.Moves {
				before := played{Problem: r.Problem, Moves: r.Moves[:ply]}
				lines := testgame.Must(s.lines(t.Context(), linesRequest{before, tuning, limits{1 + ply%3, 4}})).Lines
				for _, l := range lines {
					c := testgame.Must(s.contrast(t.Context(), contrastRequest{played: before, tuning: tuning, Lines: [2][]game.Move{l.Moves, lines[0].Moves}, Gap: l.Score - lines[0].Score}))
					told := c.Story.Others + c.Story.Rest.Adds
					for _, reason := range c.Story.Reasons {
						told += reason.Adds
					}
					if math.Abs(told-(l.Score-lines[0].Score)) > 0.01 {
						t.Fatalf("after %v, the reasons sum to %v for %+v against %+v", before, told, l, lines[0])
					}
					total := c.Offset + c.Result
					for _, part := range c.Parts {
						if total += part.Adds; part.ID == "a" && tuning.Scales != nil {
							t.Fatal("a feature that is switched off has a part")
						}
					}
					isBounded := func(l line) bool { return !l.Over && math.Abs(l.Score) > s.settings.Stakes/2 } // kept short of a win
					if math.Abs(total-(l.Score-lines[0].Score)) > 1e-6 && !isBounded(l) && !isBounded(lines[0]) {
						t.Fatalf("after %v, the parts sum to %v for %+v against %+v", before, total, l, lines[0])
					}
				}
			}
		}
	}
}

func TestASavedModelHasTheChangedWeights(t *testing.T) {
	t.Chdir(t.TempDir())
	s := othelloServer(t)
	got := testgame.Must(features.Load(testgame.Must(s.save(t.Context(), tuning{map[string]float64{"a": 0, "b": 2, "c": -1}})).Run)).ByName()
	old := s.model.ByName()
	if got["a"] != nil && got["a"].Active() || !old["a"].Active() {
		t.Error("the feature is not switched off in the saved model alone")
	}
	if got["b"].Weights[1].Other != 2*old["b"].Weights[1].Other || got["c"].Table.Weights(1)[7] != -old["c"].Table.Weights(1)[7] {
		t.Errorf("the weights %v became %v", old["b"].Weights, got["b"].Weights)
	}
}

func TestTranscriptsReadBack(t *testing.T) {
	for _, s := range []*Server{othelloServer(t), noughtsServer(t), lightsServer(t)} {
		for seed := range 20 { // some of these have passes
			r := testgame.Must(game.RandomGame(t.Context(), s.arena.Game, harness.Rand(1, "transcripts", seed)))
			text := s.transcript("", r)
			reply, err := s.read(t.Context(), readRequest{"\uFEFF " + strings.ToUpper(text) + "\r\n"})
			if got := append(reply.Games, readGame{})[0]; err != nil || got.Problem != r.Problem || !slices.Equal(got.Moves, r.Moves) || strings.Contains(text, "pass") {
				t.Fatalf("%s is read as %v: %v", text, got, err)
			}
		}
	}
}

func TestAGameFromAPositionReadsBack(t *testing.T) {
	for _, s := range []*Server{othelloServer(t), noughtsServer(t)} {
		r := testgame.Must(game.RandomGame(t.Context(), s.arena.Game, harness.Rand(1, "positions", 0)))
		want := played{Position: arena.WritePosition(s.model.Rules, r.States[2]), Moves: r.Moves[2:]}
		text := testgame.Must(s.game(t.Context(), gameRequest{played: want})).Transcript
		if got := testgame.Must(s.read(t.Context(), readRequest{text})).Games; len(got) != 1 || got[0].Position != want.Position || !slices.Equal(got[0].Moves, want.Moves) {
			t.Errorf("%s is read as %v", text, got)
		}
	}
}

func TestRefusals(t *testing.T) {
	t.Chdir(t.TempDir())
	handler := noughtsServer(t).Handler("lab.example")
	for _, c := range []struct {
		host, header, value, path, body string
		status                          int
		message                         string
	}{
		{"127.0.0.1:1991", "Origin", "http://127.0.0.1:1991", "game", "{}", http.StatusOK, "put(1, 1)"},
		{"[::1]:1991", "", "", "game", "{}", http.StatusOK, ""},
		{"localhost:1991", "", "", "game", "{}", http.StatusOK, ""},
		{"lab.example", "", "", "game", "{}", http.StatusOK, ""},
		{"other.example:1991", "Sec-Fetch-Site", "same-origin", "save", "{}", http.StatusForbidden, "only at the address"},
		{"127.0.0.1:1991", "Origin", "http://other.example", "save", "{}", http.StatusForbidden, "cross-origin"},
		{"127.0.0.1:1991", "Sec-Fetch-Site", "same-site", "save", "{}", http.StatusForbidden, "cross-origin"},
		{"localhost", "Zenith-Model", "another", "save", "{}", http.StatusConflict, "another model"},
		{"localhost", "", "", "game", "{", http.StatusBadRequest, "must be JSON"},
		{"localhost", "", "", "read", `{"text":"` + strings.Repeat("x", maxRequestBytes) + `"}`, http.StatusBadRequest, "at most 1 MiB"},
		{"localhost", "", "", "game", `{"moves":[0,0]}`, http.StatusUnprocessableEntity, "move 2, put(1, 1), is not legal"},
		{"localhost", "", "", "game", `{"moves":[-7]}`, http.StatusUnprocessableEntity, "not legal"},
		{"localhost", "", "", "game", `{"ply":1}`, http.StatusUnprocessableEntity, "no position"},
		{"localhost", "", "", "lines", `{"depth":99}`, http.StatusUnprocessableEntity, "depth must be"},
		{"localhost", "", "", "lines", `{"depth":1,"scales":{"z":2}}`, http.StatusUnprocessableEntity, "no active feature"},
		{"localhost", "", "", "save", `{"scales":{"a":1e9}}`, http.StatusUnprocessableEntity, "at most 10"},
		{"localhost", "", "", "read", `{"text":"put(1,1) put(1,1)"}`, http.StatusUnprocessableEntity, "move 2"},
	} {
		request, response := httptest.NewRequest(http.MethodPost, "/api/"+c.path, strings.NewReader(c.body)), httptest.NewRecorder()
		if request.Host = c.host; c.header != "" {
			request.Header.Set(c.header, c.value)
		}
		handler.ServeHTTP(response, request)
		if body := response.Body; response.Code != c.status || !strings.Contains(body.String(), c.message) || c.status == http.StatusOK && !json.Valid(body.Bytes()) {
			t.Errorf("%s %s %s %.40s: %d %s", c.host, c.value, c.path, c.body, response.Code, body)
		}
	}
	if run, err := models.Default(); err != nil || run != "builtin" {
		t.Errorf("a refused request left the run %s: %v", run, err)
	}
}
