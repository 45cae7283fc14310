package gamefile

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"zenith/internal/harness"
	"zenith/othello"
	"zenith/theory/game"
)

// Records yields games as they are read. After an error that is a *Fault it goes on, and after
// any other it ends.
type Records = iter.Seq2[Game, error]

// Read yields the records of one file, which is called name in messages. When the input pauses after
// a position or a transcript, that is yielded at once, so that a program can wait for each answer.
func Read(name string, r io.Reader) Records { return read(name, r, true, noNames) }

func noNames() names { return names{} }

// pausingReader says when the next read may have to wait, which is after one that took all there was.
type pausingReader struct {
	io.Reader
	out     *output
	drained bool
}

func (r *pausingReader) Read(data []byte) (int, error) {
	if r.drained && r.out.beforeWaiting != nil {
		if r.out.beforeWaiting(); r.out.closed {
			return 0, io.EOF
		}
	}
	n, err := r.Reader.Read(data)
	r.drained = 0 < n && n < len(data) && (data[n-1] == '\n' || data[n-1] == '\r')
	return n, err
}

func read(name string, r io.Reader, promptly bool, findNames func() names) Records {
	return func(yield func(Game, error) bool) {
		out, source := &output{file: name, yield: yield}, r
		if promptly {
			source = &pausingReader{Reader: r, out: out}
		}
		in := bufio.NewReader(source)
		var err error
		if first, _ := in.Peek(1); len(first) == 1 && beginsWTHOR(first[0]) { // an error comes again at the next read
			err = readWTHOR(in, findNames, out)
		} else {
			err = readText(in, out)
		}
		if err != nil && name != "" {
			err = fmt.Errorf("%s: %w", name, err)
		}
		if err != nil && !out.closed {
			yield(Game{}, err)
		}
	}
}

// output numbers a file's records and hands them on.
type output struct {
	file    string
	records int
	yield   func(Game, error) bool
	closed  bool // the caller wants no more

	beforeWaiting func() // hands on a record that more input could still add to
}

func (o *output) put(line int, g Game, err error) {
	o.records++
	if g.Place = (Place{o.file, line, o.records}); err != nil {
		g, err = Game{}, &Fault{g.Place, err}
	}
	o.closed = o.closed || !o.yield(g, err)
}

// extensions are those of the files that are read from a folder.
var extensions = []string{".wtb", ".ggf", ".pgn", ".sgf", ".obf", ".txt"}

// StandardInput is the path that stands for the reader given to Open.
const StandardInput = "-"

// Open yields the records of some files, and of the game files in some folders. WTHOR games get
// their names from the WTHOR.JOU and WTHOR.TRN beside them. The paths may instead be records themselves.
func Open(stdin io.Reader, paths ...string) Records { return open(stdin, true, paths) }

// OpenWhole is Open for a caller that answers only at the end, so that a pause in the input ends no game.
func OpenWhole(stdin io.Reader, paths ...string) Records { return open(stdin, false, paths) }

func open(stdin io.Reader, promptly bool, paths []string) Records {
	if AreRecords(paths) {
		return read("", strings.NewReader(strings.Join(paths, "\n")), false, noNames)
	}
	return func(yield func(Game, error) bool) {
		files, err := expand(paths)
		if err != nil {
			yield(Game{}, err)
			return
		}
		known := nameCache{}
		for _, path := range files {
			records := openFile(path, promptly, known)
			if path == StandardInput && stdin != nil {
				records = read("standard input", stdin, promptly, noNames)
			}
			for g, err := range records {
				if !yield(g, err) || err != nil && !IsFault(err) {
					return
				}
			}
		}
	}
}

// fileLike matches a name with an extension or a folder, which is a missing file however it begins.
var fileLike = regexp.MustCompile(`^[^\s(\[{]*(/|\w\.[A-Za-z]\w\w+$)`)

// AreRecords reports whether a command's arguments are a game or a position, and name no file.
func AreRecords(arguments []string) bool {
	if len(arguments) == 0 || slices.ContainsFunc(arguments, func(path string) bool {
		_, err := os.Lstat(path)
		return err == nil || path == StandardInput
	}) {
		return false
	}
	first := strings.TrimSpace(harness.Narrow(arguments[0]))
	if othello.HoldsBoard(first) {
		return true
	}
	forms := []*regexp.Regexp{transcriptStart, treeStart, jsonStart, pgnTag, pgnNumber, plainRow, frameLine}
	return !fileLike.MatchString(first) && slices.ContainsFunc(forms, func(form *regexp.Regexp) bool { return form.MatchString(first) })
}

// IsFault reports whether an error concerns one record alone.
func IsFault(err error) bool { return errors.As(err, new(*Fault)) }

func openFile(path string, promptly bool, known nameCache) Records {
	return func(yield func(Game, error) bool) {
		file, err := os.Open(path)
		if err != nil {
			yield(Game{}, err)
			return
		}
		defer func() { _ = file.Close() }() // only read
		read(path, file, promptly, func() names { return known.in(filepath.Dir(path)) })(yield)
	}
}

// expand replaces each folder with its game files, and finds a missing file before any is read.
func expand(paths []string) (files []string, err error) {
	for _, path := range paths {
		info, err := os.Stat(path)
		if path == StandardInput || err == nil && !info.IsDir() {
			files = append(files, path)
			continue
		}
		if err != nil {
			return nil, err
		}
		entries, err := os.ReadDir(path)
		if err != nil {
			return nil, err
		}
		before := len(files)
		for _, entry := range entries {
			name := strings.ToLower(entry.Name())
			if !entry.IsDir() && name[0] != '.' && slices.Contains(extensions, filepath.Ext(name)) {
				files = append(files, filepath.Join(path, entry.Name()))
			}
		}
		if len(files) == before {
			return nil, fmt.Errorf("%s holds no file that ends in %s", path, strings.Join(extensions, ", "))
		}
	}
	return files, nil
}

// Parse reads a text that holds one game or position, in any of the formats.
func Parse(text string) (Game, error) {
	var games []Game
	for g, err := range Read("", strings.NewReader(text)) {
		if fault := (*Fault)(nil); errors.As(err, &fault) {
			return Game{}, fault.Cause
		} else if err != nil {
			return Game{}, err
		}
		games = append(games, g)
	}
	if len(games) != 1 {
		return Game{}, fmt.Errorf("found %d games or positions, and need one", len(games))
	}
	return games[0], nil
}

// Archive is all that some files hold.
type Archive struct {
	Games    []Game // the unfinished ones too
	Variants []*Fault
	Bad      []*Fault
}

// Collect reads to the end, and sets the faults aside.
func Collect(records Records) (*Archive, error) {
	a := new(Archive)
	for g, err := range records {
		var fault *Fault
		switch {
		case err == nil:
			a.Games = append(a.Games, g)
		case !errors.As(err, &fault):
			return nil, err
		case errors.Is(fault, ErrVariant):
			a.Variants = append(a.Variants, fault)
		default:
			a.Bad = append(a.Bad, fault)
		}
	}
	return a, nil
}

// Unfinished names the games that stop before their end.
func (a *Archive) Unfinished() []*Fault {
	return a.name(func(g *Game) error {
		if g.Finished() || g.IsPosition() {
			return nil
		}
		return fmt.Errorf("stops after %d moves", g.Start.Empties()-g.End.Empties())
	})
}

// SetUp names the records that do not begin at the standard first position.
func (a *Archive) SetUp() []*Fault {
	return a.name(func(g *Game) error {
		if g.Start == othello.Start() {
			return nil
		}
		return fmt.Errorf("begins at %v", g.Start)
	})
}

// WholeGames returns the finished games from the standard first position, as discover.Options takes them.
func (a *Archive) WholeGames() (games [][]game.Move) {
	for _, g := range a.Games {
		if g.Finished() && g.Start == othello.Start() {
			moves := make([]game.Move, len(g.Moves))
			for i, move := range g.Moves {
				moves[i] = game.Move(move)
			}
			games = append(games, moves)
		}
	}
	return games
}

func (a *Archive) name(objection func(*Game) error) (faults []*Fault) {
	for i := range a.Games {
		if err := objection(&a.Games[i]); err != nil {
			faults = append(faults, &Fault{a.Games[i].Place, err})
		}
	}
	return faults
}
