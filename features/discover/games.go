package discover

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"zenith/internal/harness"
	"zenith/theory"
	"zenith/theory/compile"
	"zenith/theory/game"
)

// A run keeps each cycle's games in a file of gamesDir: a heading, then a line a game, with a tab
// between moves. A move is followed by a space, its position's score, and then "?" if the search
// chose another move, and "!" if the score is exact. Where problems vary, a line begins with "#" and
// the number of its problem.
const (
	gamesDir     = "games"
	gamesHeading = "zenith games 1"
	maxGameBytes = 1 << 20
)

func gamesPath(dir string, cycle int) string {
	return filepath.Join(dir, gamesDir, fmt.Sprintf("%04d.tsv", cycle))
}

func writeGames(dir string, cycle int, rules *compile.Rules, episodes []Episode) error {
	if err := os.MkdirAll(filepath.Join(dir, gamesDir), 0o777); err != nil {
		return err
	}
	return harness.WriteFileFunc(gamesPath(dir, cycle), func(w io.Writer) error { return encodeGames(w, rules, episodes) })
}

func encodeGames(w io.Writer, rules *compile.Rules, episodes []Episode) error {
	names := make([]string, len(rules.Moves))
	for i, move := range rules.Moves {
		names[i] = move.String()
	}
	line := []byte(gamesHeading)
	for _, episode := range episodes {
		separator := byte('\n')
		if rules.Varies() {
			line, separator = fmt.Appendf(line, "\n#%d", episode[0].Problem), '\t'
		}
		for _, step := range episode {
			line = append(append(append(line, separator), names[step.Move]...), ' ')
			line, separator = strconv.AppendInt(line, int64(step.Score), 10), '\t'
			if !step.Best {
				line = append(line, '?')
			}
			if step.Exact {
				line = append(line, '!')
			}
		}
		if _, err := w.Write(line); err != nil {
			return err
		}
		line = line[:0]
	}
	_, err := w.Write(append(line, '\n'))
	return err
}

// readNewestGames returns the recent games of the run in a folder, and the number of the first.
func readNewestGames(dir string, rules *compile.Rules) (episodes []Episode, first int, err error) {
	log, err := ReadLog(dir)
	if err != nil {
		return nil, 0, err
	}
	for _, cycle := range slices.Backward(log) {
		some, err := readGames(gamesPath(dir, cycle.Number), rules)
		if err != nil {
			return nil, 0, err
		}
		if episodes = newest(append(some, episodes...)); len(episodes) == recentGames {
			break
		}
	}
	if len(episodes) == 0 {
		return nil, 0, fmt.Errorf("%s holds no games", dir)
	}
	return episodes, max(0, log[len(log)-1].Games-len(episodes)), nil
}

func readGames(path string, rules *compile.Rules) ([]Episode, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return decodeGames(path, file, rules)
}

func decodeGames(path string, file io.Reader, rules *compile.Rules) ([]Episode, error) {
	moves := map[string]game.Move{}
	for i, move := range rules.Moves {
		moves[move.String()] = game.Move(i)
	}
	lines, place := bufio.NewScanner(file), theory.Place{File: path, Line: 1}
	lines.Buffer(nil, maxGameBytes)
	if !lines.Scan() || lines.Text() != gamesHeading {
		return nil, place.Errorf("the file does not begin with %q", gamesHeading)
	}
	var episodes []Episode
	for place.Line++; lines.Scan(); place.Line++ {
		var episode Episode
		fields, problem := strings.Split(lines.Text(), "\t"), uint64(0)
		if rules.Varies() {
			var err error
			if problem, err = strconv.ParseUint(strings.TrimPrefix(fields[0], "#"), 10, 32); err != nil || len(fields) == 1 {
				return nil, place.Errorf("a line must have the number of a problem, and then its moves")
			}
			fields = fields[1:]
		}
		for _, field := range fields {
			space := max(0, strings.LastIndexByte(field, ' '))
			move, known := moves[field[:space]]
			score, err := strconv.Atoi(strings.Trim(field[space:], " ?!"))
			if !known || err != nil {
				return nil, place.Errorf("%q is not a move and its score", field)
			}
			episode = append(episode, Step{move, score, !strings.Contains(field[space:], "?"), strings.Contains(field[space:], "!"), uint32(problem)})
		}
		episodes = append(episodes, episode)
	}
	if err := lines.Err(); err != nil {
		return nil, place.Errorf("%w", err)
	}
	return episodes, nil
}

// ProblemsPlayed lists the number of each game's problem in the run in a folder.
func ProblemsPlayed(dir string, rules *compile.Rules) ([]uint32, error) {
	log, err := ReadLog(dir)
	var problems []uint32
	for _, cycle := range log {
		episodes, err := readGames(gamesPath(dir, cycle.Number), rules)
		if err != nil {
			return nil, err
		}
		for _, episode := range episodes {
			problems = append(problems, episode[0].Problem)
		}
	}
	return problems, err
}
