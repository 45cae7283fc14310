package discover

import (
	"compress/gzip"
	"context"
	"crypto/sha256"
	"encoding/gob"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"zenith/features"
	"zenith/internal/harness"
)

// The files of a run, besides the model's and the games.
const (
	SettingsFile   = "settings.json"
	LogFile        = "log.jsonl"
	checkpointFile = harness.CheckpointFile
)

// runFormat is the version of the settings, the log and the checkpoint.
const runFormat = 1

type storedSettings struct {
	Format int    `json:"format"`
	Theory string `json:"theory"` // its fingerprint
	Settings
}

// ErrFinished refuses to resume a run that has no cycle left.
var ErrFinished = errors.New("the run has finished")

// SaveIn makes an empty or new folder the run's own.
func (d *Discovery) SaveIn(dir string) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	d.dir = dir
	t := d.Pool.rules.Theory
	if err := harness.WriteFile(filepath.Join(dir, features.TheoryFile), []byte(t.Source)); err != nil {
		return err
	}
	if d.given != nil {
		if err := writeGames(dir, givenCycle, d.Pool.rules, d.given); err != nil {
			return err
		}
	}
	if err := d.writeCheckpoint(); err != nil {
		return err
	}
	return d.writeSettings()
}

func (d *Discovery) writeSettings() error {
	text, err := json.MarshalIndent(storedSettings{runFormat, d.Pool.rules.Theory.Fingerprint(), d.Settings}, "", "  ")
	if err != nil {
		return err
	}
	return harness.WriteFile(filepath.Join(d.dir, SettingsFile), append(text, '\n'))
}

// save writes the cycle's results, and last the checkpoint. If the process dies before that, the
// cycle is run again and writes the same results.
func (d *Discovery) save() error {
	if d.dir == "" {
		return nil
	}
	if err := d.writeResults(); err != nil || d.schedule.finished(d.Log) {
		return err
	}
	return d.writeCheckpoint()
}

func (d *Discovery) writeResults() error {
	err := harness.WriteFileFunc(filepath.Join(d.dir, LogFile), func(w io.Writer) error {
		for _, cycle := range d.Log {
			if err := json.NewEncoder(w).Encode(cycle); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	if err := d.writeSizes(); err != nil {
		return err
	}
	return d.Model().Save(d.dir)
}

func (d *Discovery) writeCheckpoint() error {
	return harness.WriteFileFunc(filepath.Join(d.dir, checkpointFile), func(w io.Writer) error {
		d.origin = sha256.New()
		packed, _ := gzip.NewWriterLevel(io.MultiWriter(w, d.origin), gzip.BestSpeed) // the level is valid
		if err := gob.NewEncoder(packed).Encode(d.state); err != nil {
			return err
		}
		return packed.Close()
	})
}

func (d *Discovery) finish() error {
	if d.dir == "" {
		return nil
	}
	err := os.RemoveAll(filepath.Join(d.dir, sharesDir))
	if err == nil {
		err = os.Remove(filepath.Join(d.dir, checkpointFile))
	}
	if err == nil && d.given != nil {
		err = os.Remove(gamesPath(d.dir, givenCycle))
	}
	return err
}

func readSettings(dir string) (storedSettings, error) {
	var stored storedSettings
	path := filepath.Join(dir, SettingsFile)
	text, err := harness.ReadFile(path)
	if err != nil {
		return stored, err
	}
	if err := json.Unmarshal(text, &stored); err != nil {
		return stored, fmt.Errorf("%s is damaged: %w", path, err)
	}
	if stored.Format != runFormat {
		return stored, fmt.Errorf("%s has format version %d, and this Zenith reads version %d", path, stored.Format, runFormat)
	}
	return stored, nil
}

// ReadSettings returns the settings of the run in a folder.
func ReadSettings(dir string) (Settings, error) {
	stored, err := readSettings(dir)
	return stored.Settings, err
}

// Resume opens the run in a folder as it was after its last whole cycle. Running it gives the model
// that an unbroken run would have given.
func Resume(ctx context.Context, dir string, options Options) (*Discovery, error) {
	d, err := restore(ctx, dir, options)
	if err != nil {
		return nil, err
	}
	return d, d.reloadGames(ctx)
}

// restore reads enough of a run to play its next round.
func restore(ctx context.Context, dir string, options Options) (*Discovery, error) {
	stored, err := readSettings(dir)
	if err != nil {
		return nil, err
	}
	path := filepath.Join(dir, checkpointFile)
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, ErrFinished
	}
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	if stored.Theory != options.Game.Rules().Theory.Fingerprint() {
		return nil, fmt.Errorf("the theory in %s has changed since the run began", dir)
	}
	var saved state
	origin := sha256.New()
	if err := decodeCheckpoint(io.TeeReader(file, origin), &saved); err != nil {
		return nil, fmt.Errorf("%s is damaged: %w", path, err)
	}
	saved.Settings.Shares = stored.Shares
	d, err := newDiscovery(ctx, saved.Settings, options)
	if err != nil {
		return nil, err
	}
	if err := d.Pool.extend(saved.Pool.Additions); err != nil {
		return nil, fmt.Errorf("%s is damaged: %w", path, err)
	}
	for _, c := range saved.Pool.Candidates {
		d.Pool.insert(c)
	}
	d.Pool.Seen, d.Pool.Contests, saved.Pool = saved.Pool.Seen, saved.Pool.Contests, d.Pool
	d.state, d.dir, d.origin = saved, dir, origin
	return d, d.reloadGiven()
}

// reloadGames reads the games that the next cycle will still learn from.
func (d *Discovery) reloadGames(ctx context.Context) error {
	done := len(d.Log)
	for _, cycle := range d.Log {
		tables := d.schedule.trainsTables(done)
		if tables && cycle.Number <= done-d.WindowCycles || !tables && d.gamesPlayed()-cycle.Games >= recentGames {
			continue
		}
		path := gamesPath(d.dir, cycle.Number)
		episodes, err := readGames(path, d.Pool.rules)
		if err != nil {
			return err
		}
		want := cycle.Games
		if cycle.Number > 1 {
			want -= d.Log[cycle.Number-2].Games
		}
		if len(episodes) != want {
			return fmt.Errorf("%s holds %d games, and the run played %d", path, len(episodes), want)
		}
		if !tables {
			d.recent = newest(append(d.recent, episodes...))
			continue
		}
		if err := d.tabulator.recall(ctx, cycle.Number, episodes); err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
	}
	return nil
}

func decodeCheckpoint(r io.Reader, into *state) error {
	unpacked, err := gzip.NewReader(r)
	if err != nil {
		return err
	}
	if err := gob.NewDecoder(unpacked).Decode(into); err != nil {
		return err
	}
	_, err = io.Copy(io.Discard, unpacked) // reaches the checksum
	return err
}
