package discover

import (
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"zenith/internal/harness"
)

// A round is the games of one cycle. Each depends only on the checkpoint and on its own number, so
// any process can play any of them. A share's file is a games file in gzip, whose checksum shows that
// it is whole, and whose comment names the share and the checkpoint.
const (
	sharesDir   = "shares" // there from the first round that waits until the run has finished
	shareLabel  = "zenith share 1: %d of %d in round %d from %s"
	shareFaults = 10 // the most that one error lists
)

// MaxShares is the most shares that a round may have.
const MaxShares = 10_000

// Round is the games that the next cycle needs.
type Round struct {
	Cycle  int `json:"cycle"`
	Games  int `json:"games"`
	Shares int `json:"shares"` // zero if the run plays them itself
}

// Waiting is the error by which Run stops at a round that a Sharer is to play.
type Waiting struct{ Round }

func (w Waiting) Error() string { return fmt.Sprintf("round %d waits for its shares", w.Cycle) }

// ErrIncomplete refuses a round whose shares are not each there once, and whole.
var ErrIncomplete = errors.New("cannot be taken in")

func (s Settings) checkShares() error {
	switch {
	case s.Shares < 0 || s.Shares > MaxShares:
		return fmt.Errorf("a round may have up to %d shares", MaxShares)
	case s.Shares > 0 && s.Time > 0:
		return errors.New("a run that is limited by time cannot be played in shares")
	}
	return nil
}

// SetShares changes the number of shares of a saved run, from its next round on.
func (d *Discovery) SetShares(shares int) error {
	d.Settings.Shares = shares
	if err := d.Settings.checkShares(); err != nil {
		return err
	}
	return d.writeSettings()
}

// Round describes the next cycle's games. A run plays them itself if they are fewer than its
// shares, or if it has no folder.
func (d *Discovery) Round() Round {
	r := Round{Cycle: len(d.Log) + 1}
	if r.Games = d.schedule.gamesAfter(r.Cycle, d.gamesPlayed()) - d.gamesPlayed(); r.Games >= d.Settings.Shares && d.dir != "" {
		r.Shares = d.Settings.Shares
	}
	return r
}

// bounds returns the number of a share's first game, and of the game after its last.
func (d *Discovery) bounds(share int) (first, end int) {
	r := d.Round()
	return d.gamesPlayed() + r.Games*(share-1)/r.Shares, d.gamesPlayed() + r.Games*share/r.Shares
}

func (d *Discovery) roundDir() string {
	r := d.Round()
	return filepath.Join(d.dir, sharesDir, fmt.Sprintf("round-%d-in-%d", r.Cycle, r.Shares))
}

func (d *Discovery) label(share int) string {
	r := d.Round()
	return fmt.Sprintf(shareLabel, share, r.Shares, r.Cycle, fmt.Sprintf("%x", d.origin.Sum(nil)[:8]))
}

// takeShares returns the round's games. If the round has no folder yet, it makes one and waits.
func (d *Discovery) takeShares(ctx context.Context) ([]Episode, error) {
	if _, err := os.Stat(d.roundDir()); err != nil {
		return nil, d.announce()
	}
	shares, faults, err := d.readShares(ctx)
	if err != nil {
		return nil, err
	}
	if len(faults) > shareFaults {
		faults = append(faults[:shareFaults], fmt.Errorf("and %d more", len(faults)-shareFaults))
	}
	if lost := lacking(shares); len(lost) > shareFaults {
		faults = append(faults, fmt.Errorf("%d shares are missing, from share %d on", len(lost), lost[0]))
	} else if len(lost) > 0 {
		faults = append(faults, fmt.Errorf("missing shares: %s", strings.Trim(fmt.Sprint(lost), "[]")))
	}
	if len(faults) > 0 {
		return nil, fmt.Errorf("round %d %w:\n%w", d.Round().Cycle, ErrIncomplete, errors.Join(faults...))
	}
	// The release that played them may have planned a round of another length.
	episodes := slices.Concat(shares...)
	return episodes[:min(len(episodes), d.schedule.Games-d.gamesPlayed())], nil
}

// announce makes the round's folder, and removes those of earlier rounds.
func (d *Discovery) announce() error {
	if err := os.MkdirAll(d.roundDir(), 0o777); err != nil {
		return err
	}
	entries, err := os.ReadDir(filepath.Dir(d.roundDir()))
	for _, entry := range entries {
		if entry.Name() != filepath.Base(d.roundDir()) {
			err = errors.Join(err, os.RemoveAll(filepath.Join(d.dir, sharesDir, entry.Name())))
		}
	}
	if err != nil {
		return err
	}
	return Waiting{d.Round()}
}

// readShares reads every file in the round's folder but the hidden ones, which are drafts. It returns
// the games of each share, or nil for one that it lacks, and what is wrong with the other files.
func (d *Discovery) readShares(ctx context.Context) (shares [][]Episode, faults []error, err error) {
	entries, err := os.ReadDir(d.roundDir())
	if err != nil && !errors.Is(err, os.ErrNotExist) {
		return nil, nil, err
	}
	entries = slices.DeleteFunc(entries, func(e os.DirEntry) bool { return strings.HasPrefix(e.Name(), ".") })
	files, err := harness.Map(ctx, len(entries), d.options.Threads, func(i int) (shareFile, error) {
		f := shareFile{path: filepath.Join(d.roundDir(), entries[i].Name())}
		f.fault = d.readShare(&f)
		return f, nil
	})
	shares, paths := make([][]Episode, d.Round().Shares), map[int]string{}
	for _, f := range files {
		if earlier, repeated := paths[f.share]; f.fault == nil && repeated {
			f.fault = fmt.Errorf("%s and %s both hold share %d", earlier, f.path, f.share)
		}
		if f.fault != nil {
			faults = append(faults, f.fault)
			continue
		}
		shares[f.share-1], paths[f.share] = f.episodes, f.path
	}
	return shares, faults, err
}

type shareFile struct {
	path     string
	share    int
	episodes []Episode
	fault    error
}

func (d *Discovery) readShare(f *shareFile) error {
	file, err := os.Open(f.path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	unpacked, err := gzip.NewReader(file)
	if err != nil {
		return fmt.Errorf("%s is half-written, or is not a share: %w", f.path, err)
	}
	_, _ = fmt.Sscanf(unpacked.Comment, shareLabel, &f.share) // the whole label is compared below
	if f.share < 1 || f.share > d.Round().Shares || unpacked.Comment != d.label(f.share) {
		return fmt.Errorf("%s belongs to another round, run or version: it says %.80q", f.path, unpacked.Comment)
	}
	if f.episodes, err = decodeGames(f.path, unpacked, d.Pool.rules); err != nil {
		return fmt.Errorf("share %d is half-written or damaged: %w", f.share, err)
	}
	return nil
}

// lacking returns the numbers of the shares that have no games.
func lacking(shares [][]Episode) []int {
	numbers := []int{}
	for i, episodes := range shares {
		if episodes == nil {
			numbers = append(numbers, i+1)
		}
	}
	return numbers
}

// Sharer plays shares of the round that a run waits for. Any number may work on one run at once.
type Sharer struct {
	Round
	run *Discovery
}

// NewSharer reads the settings, the checkpoint and any given games of the run in a folder.
func NewSharer(ctx context.Context, dir string, options Options) (*Sharer, error) {
	d, err := restore(ctx, dir, options)
	if err != nil {
		return nil, err
	}
	if d.Round().Shares == 0 {
		return nil, fmt.Errorf("the run in %s plays its next round itself", dir)
	}
	return &Sharer{d.Round(), d}, nil
}

// Missing returns the numbers of the shares that the run has no sound file for.
func (s *Sharer) Missing(ctx context.Context) ([]int, error) {
	shares, _, err := s.run.readShares(ctx)
	return lacking(shares), err
}

// Path returns the file in which the run expects a share.
func (s *Sharer) Path(share int) string {
	return filepath.Join(s.run.roundDir(), fmt.Sprintf("%d.tsv.gz", share))
}

// Size returns the number of games in a share.
func (s *Sharer) Size(share int) int {
	first, end := s.run.bounds(share)
	return end - first
}

// Play plays a share, numbered from 1, into a file. Options.Played counts the share's games alone.
func (s *Sharer) Play(ctx context.Context, share int, path string) error {
	if share < 1 || share > s.Shares {
		return fmt.Errorf("round %d has shares 1 to %d, and no share %d", s.Cycle, s.Shares, share)
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	players, err := s.run.players()
	if err != nil {
		return err
	}
	first, end := s.run.bounds(share)
	if played := players.played; played != nil {
		players.played = func(games int) { played(games - first) }
	}
	episodes, err := players.play(ctx, first, end, math.MaxInt64)
	if err != nil {
		return err
	}
	return harness.WriteFileFunc(path, func(w io.Writer) error {
		packed, _ := gzip.NewWriterLevel(w, gzip.BestSpeed) // the level is valid
		packed.Comment = s.run.label(share)
		if err := encodeGames(packed, s.run.Pool.rules, episodes); err != nil {
			return err
		}
		return packed.Close()
	})
}
