package gamefile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"zenith/internal/harness"
	"zenith/internal/testenv"
	"zenith/internal/testgame"
	"zenith/othello"
)

const (
	startCells = "---------------------------OX------XO---------------------------"
	shortest   = "d3c3b3d2e1d6d7e3f4"
	withPass   = "d3c3b3b2f5a3a1c1e3" // Black passes after c1
	ggfHead    = "(;GM[Othello]PB[Ann]PW[Bo]TY[8]RE[?]BO[8 -------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *]"
	ggfGame    = ggfHead + "B[d3//0.01]W[C3/2.39/1]B[b3]W[b2]B[f5]W[a3]B[a1]W[c1]B[PA]W[e3];)"
	pgnTags    = "[Event \"Open\"]\n[Black \"Ann\"]\n[White \"Bo\"]\n"
	pgnText    = pgnTags + "1. D3 C3\n2. B3 B2\n3. F5 A3\n4. A1 C1\n5. E3\n"
)

// summary lists a text's records: a transcript, a position, or an error.
func summary(text string) (lines []string) {
	for g, err := range Read("", strings.NewReader(text)) {
		switch {
		case err != nil:
			lines = append(lines, err.Error())
		case g.IsPosition():
			lines = append(lines, g.Problem().String())
		default:
			lines = append(lines, g.Transcript())
		}
	}
	return lines
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const obf = startCells + " X; F5:+0; D3:-2;"
	for clean, want := range map[string]string{obf: obf, withPass: withPass, ggfGame: withPass, pgnText: withPass} {
		two := clean + "\n" + clean + "\n"
		for name, text := range map[string]string{
			"clean":       two,
			"Windows":     "\ufeff" + strings.ReplaceAll(two, "\n", "\r\n"),
			"joined":      "\ufeff" + clean + "\n\ufeff" + clean,
			"UTF-16":      "\xff\xfe" + strings.Join(strings.Split(two, ""), "\x00") + "\x00",
			"old Mac":     strings.ReplaceAll(two, "\n", "\r"),
			"lower case":  strings.ToLower(two),
			"upper case":  strings.ToUpper(two),
			"title":       "\nClub night\nA1 league, 2020\n\n" + two,
			"comments":    "% one\n# two\n" + clean + "\n% three\n" + clean,
			"blank lines": strings.ReplaceAll(two, "\n", " \n\n\t"),
		} {
			if got := summary(text); !slices.Equal(got, []string{want, want}) {
				t.Errorf("%s, %.20q: %q", name, clean, got)
			}
		}
	}
}

func TestEachFormatsOwnForms(t *testing.T) {
	for _, text := range []string{
		"d3 c3 b3 b2 f5 a3 a1 c1 pass e3", "D3,C3,B3,B2,F5,A3,A1,C1,PA,E3, 33-31", "d3-c3-b3-b2-f5-a3-a1-c1--e3 +2",
		withPass + " ; a remark", withPass + " % a comment",
		"1 " + ggfGame, strings.Replace(ggfGame, "B[PA]", "", 1), strings.Replace(ggfGame, "PA", "pass", 1),
		strings.ReplaceAll(ggfGame, "]", "]\n"), strings.Replace(ggfGame, "TY[8]", "TY[s8r4]", 1),
		pgnTags + "\n1. D3 C3 3. B3 B2 5. F5\nA3 7. A1 C1 9. E3 0-64",
		"1.d3 c3 2.b3 b2 3.f5 a3 4.a1 c1 5.-- e3 *",
		pgnTags + "1. D3! {a\n1. long remark} 1... C3 $1 (1... E3 2. F4) 2. B3 B2 ; so\n3. F5 A3 4. A1?? C1 5. E3\n1/2-1/2",
	} {
		g, err := Parse(text)
		if err != nil || g.Transcript() != withPass || len(g.Moves) != 10 || g.Moves[8] != othello.Pass {
			t.Errorf("%q: %v, %v", text, g.Moves, err)
		}
	}
	for _, text := range []string{
		strings.NewReplacer("-", ".", "X", "*").Replace(startCells) + "\tBlack ; a remark", startCells + "X", startCells[:8] + " " + startCells[8:] + " x",
	} {
		if g, err := Parse(text); err != nil || g.End != othello.Start() || !g.IsPosition() {
			t.Errorf("%q: %v, %v", text, g.End, err)
		}
	}
	if got := summary("2 " + ggfGame + ggfGame); !slices.Equal(got, []string{withPass, withPass}) {
		t.Errorf("two games on a line: %q", got)
	}
	for _, text := range []string{ggfGame, pgnText} {
		if g := testgame.Must(Parse(text)); g.Black != "Ann" || g.White != "Bo" {
			t.Errorf("the players are %q and %q", g.Black, g.White)
		}
	}
	g := testgame.Must(Parse("(;GM[Othello]TI[1:05//2:00]BO[8 " + startCells + " O]W[e3//1:00.5];)"))
	if want := (Clock{Limit: 65 * time.Second, Used: 60500 * time.Millisecond}); g.Start.Mover != othello.White || g.Clocks[othello.White] != want {
		t.Errorf("a game that White begins: %+v", g)
	}
}

func TestABadRecordIsNamedAndTheRestIsRead(t *testing.T) {
	for bad, want := range map[string]string{
		startCells:                   "the side to move, X or O, is missing",
		startCells[1:] + " X":        "found 63 cells",
		startCells + "- X":           "found 65 cells",
		startCells + " Z":            "the side to move is 'Z'",
		"-?" + startCells[2:] + " X": "cell b1 is '?'",
		"some words":                 `"some words" is not a position`,
		"f5d6a1":                     "move 3: black cannot play a1",
		"f5d6z9":                     `move 3: "z9" is not a square`,
		"f5d6c":                      `move 3: "c" is not a square`,
		"f5pa":                       "move 2: white cannot play pass",
		shortest + "a1":              "move 10, a1, comes after the end",
		ggfHead + "B[d3]B[c3];)":     "move 2: black plays \"c3\", but it is white's turn",
		ggfHead + "B[d3]W;)":         "\"W\" is not followed",
		ggfHead + "B[d3]W[c":         "the GGF record does not end",
		strings.Replace(ggfGame, "B[PA]W", "B", 1): "move 9: black cannot play",
		"(;GM[Othello]TY[8a];)":                    "not standard Othello: its type",
		"(;GM[Othello]TY[8kr20];)":                 "not standard Othello: the game has a komi",
		"(;GM[Othello]BO[4 ---- -O*-];)":           "not standard Othello: its board has size 4",
		"(;GM[Checkers];)":                         "not standard Othello: the game is",
		pgnTags + "1. F5 F5\n2. C3 D3":             "move 2: white cannot play f5",
		"[Variant \"Anti\"]\n1. F5":                "not standard Othello",
	} {
		got := summary("f5\r\n\r\n" + bad + "\n" + ggfGame)
		if len(got) != 3 || got[0] != "f5" || !strings.HasPrefix(got[1], "line 3: "+want) || got[2] != withPass {
			t.Errorf("%q: got %q, want %s", bad, got, want)
		}
	}
	for text, want := range map[string]string{
		"hello":                             `line 1: "hello" is not`,
		strings.Repeat("X", 1<<21):          "line 1: longer than",
		"\x1f\x8b\x08 and so forth, packed": "the file is neither",
	} {
		if got := summary(text); len(got) != 1 || !strings.HasPrefix(got[0], want) {
			t.Errorf("%.20q: got %q, want %s", text, got, want)
		}
	}
}

func wthorFile(games int, transcripts ...string) []byte {
	data := []byte{20, 24, 1, 1, byte(games), 0, 0, 0, 0, 0, 0xe8, 7, 8, 0, 24, 0}
	for _, transcript := range transcripts {
		record := make([]byte, wthorGame)
		record[2] = 1
		for i := 0; i < len(transcript); i += 2 {
			record[8+i/2] = 10*(transcript[i+1]-'0') + transcript[i] - 'a' + 1
		}
		data = append(data, record...)
	}
	return data
}

func TestAFolderOfWTHOR(t *testing.T) {
	dir := t.TempDir()
	players := slices.Concat([]byte{20, 24, 1, 1, 0, 0, 0, 0, 2, 0}, make([]byte, 6+wthorPlayer), []byte("Ren\xe9e"), make([]byte, 15))
	ten := wthorFile(1)
	ten[12] = 10
	for name, data := range map[string][]byte{
		"a.WTB": append(wthorFile(5, shortest, "f5f5", withPass, "f5i9"), 1, 2, 3), "b.wtb": ten, "wthor.jou": players, "notes.md": []byte("no games"),
	} {
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	a := testgame.Must(Collect(Open(nil, dir, filepath.Join(dir, "wthor.jou"))))
	if len(a.Games) != 2 || a.Games[0].Black != "Renée" || a.Games[0].Date != "2024" || a.Games[0].Lead(othello.Black) != 64 || a.Games[1].Transcript() != withPass {
		t.Errorf("the games are %+v", a.Games)
	}
	got := strings.ReplaceAll(fmt.Sprint(a.Bad, a.Unfinished(), a.Variants), dir+string(filepath.Separator), "")
	for _, want := range []string{"a.WTB: game 2: move 2", "game 4: move 2: 99 is not", "game 5: the file is cut short", "game 3: stops after 9 moves", "size 10"} {
		if !strings.Contains(got, want) {
			t.Errorf("no %q in %s", want, got)
		}
	}
	if _, err := Collect(Open(nil, dir, "missing.ggf")); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("a missing file: %v", err)
	}
}

func TestALineIsAnsweredBeforeTheNextArrives(t *testing.T) {
	r, w := io.Pipe()
	go fmt.Fprint(w, "f5d6\r")
	for g, err := range Read("", r) {
		if err != nil || g.Transcript() != "f5d6" {
			t.Errorf("got %v, %v", g.Moves, err)
		}
		break
	}
}

func TestDamageNeverYieldsAnIllegalGame(t *testing.T) {
	for i := range 3000 {
		rng := harness.Rand(1, "damage", i)
		data := [][]byte{[]byte(ggfGame + ggfGame), []byte(pgnText + pgnText), []byte(withPass), wthorFile(2, shortest, withPass)}[i%4]
		for range 3 {
			data[rng.IntN(len(data))] = "[]();{}\n 1.\"\x00a"[rng.IntN(14)]
		}
		for g, err := range Read("", bytes.NewReader(data)) {
			if end, replayErr := g.Start.Replay(g.Moves...); err == nil && (replayErr != nil || end != g.End) {
				t.Fatalf("%q gives %v: %v", data, g.Moves, replayErr)
			}
		}
	}
}

func TestAppend(t *testing.T) {
	g, path := testgame.Must(Parse(ggfGame)), filepath.Join(t.TempDir(), "games.txt")
	for old, want := range map[string]string{"": withPass + "\n", "f5": "f5\n" + withPass + "\n", "my notes\n": "my notes\n"} {
		if err := os.WriteFile(path, []byte(old), 0o600); err != nil {
			t.Fatal(err)
		}
		err := g.Append(path)
		if got := string(testgame.Must(os.ReadFile(path))); got != want || (err != nil) != (old == want) {
			t.Errorf("after %q: %q, %v", old, got, err)
		}
	}
}

func TestPublicFiles(t *testing.T) {
	open := func(path ...string) *Archive {
		return testgame.Must(Collect(Open(nil, testenv.Data(t, append([]string{"othello"}, path...)...))))
	}
	for _, c := range []struct {
		folder            string
		games, unfinished int
	}{{"ggf", 13, 0}, {"obf", 79, 0}, {"xot", 3623, 3623}, {"wthor", 129_259, 413}} {
		if c.folder == "wthor" && testing.Short() {
			continue
		}
		if a := open(c.folder); len(a.Games) != c.games || len(a.Unfinished()) != c.unfinished || len(a.Bad)+len(a.Variants) > 0 {
			t.Errorf("%s: %d games, %d unfinished, and %v %v", c.folder, len(a.Games), len(a.Unfinished()), a.Bad, a.Variants)
		}
	}
	// Someone else turned this year into PGN.
	binary, text := open("wthor", "WTH_1980.wtb"), open("pgn")
	if !slices.EqualFunc(binary.Games, text.Games, func(a, b Game) bool {
		return slices.Equal(a.Moves, b.Moves) && a.Date == b.Date && a.Black == b.Black && a.White == b.White
	}) {
		t.Errorf("1980 differs between WTHOR and PGN, with %d and %d games", len(binary.Games), len(text.Games))
	}
}

func BenchmarkWTHOR(b *testing.B) {
	dir := testenv.Data(b, "othello", "wthor")
	for b.Loop() {
		testgame.Must(Collect(Open(nil, dir)))
	}
}
