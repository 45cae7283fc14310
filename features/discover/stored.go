package discover

import (
	"bufio"
	"fmt"
	"iter"
	"os"
	"strings"

	"zenith/theory/game"
)

// HoldsGames reports whether a path is a run's folder with games in it, or one of its files of games.
func HoldsGames(path string) bool {
	if info, err := os.Stat(path); err != nil || !info.IsDir() && !info.Mode().IsRegular() {
		return false
	}
	files, err := gameFiles(path)
	if err != nil || len(files) == 0 {
		return false
	}
	file, err := os.Open(files[0])
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()
	heading, _ := bufio.NewReader(file).Peek(len(gamesHeading))
	return strings.HasPrefix(string(heading), gamesHeading)
}

func gameFiles(path string) ([]string, error) {
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		return []string{path}, err
	}
	log, err := ReadLog(path)
	var files []string
	for _, cycle := range log {
		files = append(files, gamesPath(path, cycle.Number))
	}
	return files, err
}

// StoredGames replays the games in a path that HoldsGames, oldest first. It stops after an error.
func StoredGames(path string, g game.Game) iter.Seq2[*game.Record, error] {
	return func(yield func(*game.Record, error) bool) {
		files, err := gameFiles(path)
		for i := 0; err == nil && i < len(files); i++ {
			var episodes []Episode
			episodes, err = readGames(files[i], g.Rules())
			for k := 0; err == nil && k < len(episodes); k++ {
				var r *game.Record
				if r, err = replay(g, episodes[k]); err != nil {
					err = fmt.Errorf("%s, game %d: %w", files[i], k+1, err)
				} else if !yield(r, nil) {
					return
				}
			}
		}
		if err != nil {
			yield(nil, err)
		}
	}
}
