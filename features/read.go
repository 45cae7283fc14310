package features

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"unicode"

	"zenith/internal/harness"
	"zenith/theory"
	"zenith/theory/compile"
	"zenith/theory/game"
)

// Limits on a model.
const (
	MaxModelBytes = 256 << 20
	MaxPhases     = 64
	MaxWeight     = 10_000
)

// Load reads a model from its folder or from its ModelFile. It leaves out the InactiveFile.
func Load(path string) (*Model, error) {
	path = modelPath(path)
	text, err := theory.ReadFile(path, MaxModelBytes)
	if err != nil {
		return nil, err
	}
	return Read(path, text, os.DirFS(filepath.Dir(path)), func(name, fingerprint string) (*theory.Theory, error) {
		beside := filepath.Join(filepath.Dir(path), TheoryFile)
		if _, err := os.Stat(beside); errors.Is(err, fs.ErrNotExist) {
			return BuiltInTheory(name, fingerprint)
		}
		t, err := theory.Load(beside)
		if err == nil && fingerprint != anyRules && fingerprint != t.Fingerprint() {
			return nil, fmt.Errorf("the rules in %s were edited after the model was trained on them; restore them, or train on the "+
				"new rules with 'zenith discover --theory'. To keep the old weights all the same, write %s in place of %s in %s",
				beside, anyRules, fingerprint, path)
		}
		return t, err
	})
}

// anyRules stands for the fingerprint in a model that may be used with whatever theory lies beside it.
const anyRules = "unchecked"

func modelPath(path string) string {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return filepath.Join(path, ModelFile)
	}
	return path
}

// BuiltInTheory returns the built-in theory with a fingerprint, for a model that has no TheoryFile.
func BuiltInTheory(name, fingerprint string) (*theory.Theory, error) {
	names := theory.Names()
	if slices.Contains(names, name) {
		names = slices.Insert(names, 0, name) // the likeliest
	}
	for _, builtIn := range names {
		if t, err := theory.Load(builtIn); err != nil || t.Fingerprint() == fingerprint {
			return t, err
		}
	}
	return nil, fmt.Errorf("the model was made with the theory %s, which must lie beside it as %s", name, TheoryFile)
}

// LoadInactive adds the features of the InactiveFile beside a model, if there is one.
func (m *Model) LoadInactive(path string) error {
	path = filepath.Join(filepath.Dir(modelPath(path)), InactiveFile)
	text, err := theory.ReadFile(path, MaxModelBytes)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	r, err := newReader(path, text, "end_of_inactive")
	if err != nil {
		return err
	}
	have := m.ByName()
	r.earlier = have
	if err := r.readFeatures(m.Rules.Theory); err != nil {
		return err
	}
	for _, f := range m.Features {
		f.Unloaded = 0
	}
	for _, f := range r.features {
		if f.Active() {
			return r.places[f.Name].Errorf("%s has weights, so it belongs in %s", f.Name, ModelFile)
		}
		if have[f.Name] == nil {
			m.Features = append(m.Features, f)
		}
	}
	return nil
}

// LoadClauses reads features that a person wrote or edited. Whatever else a model's file may hold
// is allowed, and weights are left out. The model's rules have any predicates that the file adds.
func LoadClauses(path string, rules *compile.Rules) (*Model, error) {
	text, err := theory.ReadFile(path, MaxModelBytes)
	if err != nil {
		return nil, err
	}
	r, err := newReader(path, text, "")
	if err != nil {
		return nil, err
	}
	t, err := r.extend(rules.Theory)
	if err != nil {
		return nil, err
	}
	if err := r.readFeatures(t); err != nil {
		return nil, err
	}
	// A copy of a model's file means the features that it plays with, and those added to it.
	weighed := map[string]bool{}
	for _, s := range slices.Concat(r.facts[weightsFact], r.facts[entryFact], r.facts[tableWeightsFact]) {
		weighed[s.Term.Args[0].Name] = true
	}
	list := slices.DeleteFunc(r.features, func(f *Feature) bool { return len(weighed) > 0 && !weighed[f.Name] && len(f.Derivations) > 0 })
	for _, f := range list {
		*f = Feature{Name: f.Name, Title: f.Title, Clause: f.Clause}
	}
	if len(list) == 0 {
		return nil, fmt.Errorf("%s holds no feature: %w", path, errNotAFeature)
	}
	return &Model{Rules: rules.Extend(t), Features: list}, nil
}

// Read reads the text of a ModelFile. The weights of any tables are in folder, and findTheory
// returns the theory that the file names.
func Read(file, text string, folder fs.FS, findTheory func(name, fingerprint string) (*theory.Theory, error)) (*Model, error) {
	r, err := newReader(file, text, "end_of_model")
	if err != nil {
		return nil, err
	}
	for _, p := range []theory.Predicate{theoryFact, phasesFact, offsetsFact} {
		if len(r.facts[p]) != 1 {
			return nil, fmt.Errorf("%s: a model needs one %s fact, and this has %d", file, p, len(r.facts[p]))
		}
	}
	named := r.facts[theoryFact][0]
	t, err := findTheory(named.Term.Args[0].Name, named.Term.Args[1].Name)
	if err != nil {
		return nil, err
	}
	if t, err = r.extend(t); err != nil {
		return nil, err
	}
	m := &Model{}
	if m.Rules, err = r.readRules(t); err != nil {
		return nil, err
	}
	if err := r.readPhases(m); err != nil {
		return nil, err
	}
	if err := r.readFeatures(t); err != nil {
		return nil, err
	}
	for _, s := range slices.Concat(r.facts[weightsFact], r.facts[entryFact]) {
		if n := len(s.Term.Args[len(s.Term.Args)-2].Args); n != len(m.Phases) {
			return nil, s.Place.Errorf("there are %d weights for %d phases", n, len(m.Phases))
		}
	}
	for _, s := range r.facts[searchErrorsFact] {
		for _, n := range s.Term.Args[0].Args {
			if n.Kind != theory.Integer || n.Int < 0 || n.Int > game.UnmeasuredError {
				return nil, s.Place.Errorf("%s is not the size of an error", n)
			}
			m.SearchErrors = append(m.SearchErrors, int(n.Int))
		}
	}
	m.Features = r.features
	if _, err := fs.Stat(folder, ReadableFile); err == nil && len(r.facts[readableFact]) > 0 {
		m.readable = sync.OnceValues(func() (*Model, error) { return m.loadReadable(file, folder, findTheory) })
	}
	return m, cmp.Or(r.checkEntries(m), r.readTables(m, folder))
}

// loadReadable reads the ReadableFile beside a model. A title in the model's own file holds there too.
func (m *Model) loadReadable(file string, folder fs.FS, findTheory func(name, fingerprint string) (*theory.Theory, error)) (*Model, error) {
	file = filepath.Join(filepath.Dir(file), ReadableFile)
	if info, err := fs.Stat(folder, ReadableFile); err == nil && info.Size() > MaxModelBytes {
		return nil, harness.TooLarge(file, MaxModelBytes)
	}
	text, err := fs.ReadFile(folder, ReadableFile)
	if err != nil {
		return nil, err
	}
	readable, err := Read(file, string(text), folder, findTheory)
	if err != nil {
		return nil, err
	}
	own := m.ByName()
	for _, f := range readable.Features {
		if own[f.Name] != nil {
			f.Title = cmp.Or(f.Title, own[f.Name].Title)
		}
	}
	readable.readable = nil
	return readable, nil
}

// The facts of a model's files.
var (
	formatFact       = theory.Predicate{Name: "zenith_format", Arity: 1}
	theoryFact       = theory.Predicate{Name: "theory", Arity: 2}
	phasesFact       = theory.Predicate{Name: "phases", Arity: 1}
	offsetsFact      = theory.Predicate{Name: "offsets", Arity: 1}
	weightsFact      = theory.Predicate{Name: "weights", Arity: 3}
	entryFact        = theory.Predicate{Name: "weights", Arity: 4}
	formFact         = theory.Predicate{Name: "weighed_as", Arity: 2}
	titleFact        = theory.Predicate{Name: "title", Arity: 2}
	readableFact     = theory.Predicate{Name: "explained_by_readable_model"}
	measuredFact     = theory.Predicate{Name: "measured", Arity: 2}
	derivationFact   = theory.Predicate{Name: "derivation", Arity: 4}
	tableWeightsFact = theory.Predicate{Name: "table_weights", Arity: 2}
	searchErrorsFact = theory.Predicate{Name: "search_errors", Arity: 1}

	modelFacts = []theory.Predicate{
		formatFact, theoryFact, phasesFact, offsetsFact, weightsFact, measuredFact, derivationFact, theory.Images,
		entryFact, formFact, titleFact, readableFact, theory.AdditionFact,
		tableWeightsFact, searchErrorsFact, {Name: "end_of_model"}, {Name: "end_of_inactive"},
	}
)

// reader sorts the sentences of a file.
type reader struct {
	facts    map[theory.Predicate][]theory.Sentence
	clauses  []theory.Sentence
	features []*Feature
	byName   map[string]*Feature
	places   map[string]theory.Place
	earlier  map[string]*Feature // of another file, to which this one may add derivations
}

// newReader parses a file. If end is given, the file must have a version and that closing fact.
func newReader(file, text, end string) (*reader, error) {
	sentences, err := parseInParts(file, text)
	if err != nil {
		return nil, err
	}
	r := &reader{facts: map[theory.Predicate][]theory.Sentence{}, byName: map[string]*Feature{}, places: map[string]theory.Place{}}
	for _, s := range sentences {
		head, _ := theory.SplitClause(s.Term)
		switch p := head.Predicate(); {
		case slices.Contains(modelFacts, s.Term.Predicate()):
			r.facts[p] = append(r.facts[p], s)
		case p.Name != ":-" && !theory.IsSupport(p):
			r.clauses = append(r.clauses, s)
		}
	}
	for _, s := range r.facts[formatFact] {
		if version := s.Term.Args[0]; version.Kind != theory.Integer || version.Int < 1 || version.Int > FormatVersion {
			return nil, s.Place.Errorf("the format version is %s, and this Zenith reads versions up to %d", version, FormatVersion)
		}
	}
	switch {
	case end == "":
	case len(r.facts[formatFact]) == 0:
		return nil, fmt.Errorf("%s is not a Zenith model: it has no %s fact", file, formatFact)
	case len(r.facts[theory.Predicate{Name: end}]) == 0:
		return nil, fmt.Errorf("%s is cut short: it lacks its last line, %s", file, end)
	}
	return r, nil
}

func (r *reader) readRules(t *theory.Theory) (*compile.Rules, error) {
	var symmetries theory.Symmetries
	for _, s := range r.facts[theory.Images] {
		if err := symmetries.Add(s.Term.Args[0], s.Term.Args[1].Args); err != nil {
			return nil, s.Place.Errorf("%w", err)
		}
	}
	return compile.LoadWith(t, symmetries)
}

func (r *reader) readPhases(m *Model) error {
	phases, offsets := r.facts[phasesFact][0], r.facts[offsetsFact][0]
	for i, start := range phases.Term.Args[0].Args {
		if start.Kind != theory.Integer || i > 0 && int(start.Int) <= m.Phases[i-1] {
			return phases.Place.Errorf("phases must begin at rising whole numbers")
		}
		m.Phases = append(m.Phases, int(start.Int))
	}
	if len(m.Phases) == 0 || len(m.Phases) > MaxPhases {
		return phases.Place.Errorf("a model has from 1 to %d phases", MaxPhases)
	}
	var err error
	if m.Offsets, err = scores(offsets.Term.Args[0]); err == nil && len(m.Offsets) != len(m.Phases) {
		err = fmt.Errorf("there are %d offsets for %d phases", len(m.Offsets), len(m.Phases))
	}
	if err != nil {
		return offsets.Place.Errorf("%w", err)
	}
	return nil
}

func scores(list theory.Term) ([]int, error) {
	if list.Kind != theory.List {
		return nil, fmt.Errorf("%s is not a list of numbers", list)
	}
	result := make([]int, len(list.Args))
	for i, item := range list.Args {
		x, ok := item.Number()
		if !ok || math.Abs(x) > MaxWeight {
			return nil, fmt.Errorf("%s is not a number within %d of zero", item, MaxWeight)
		}
		result[i] = int(math.Round(x * game.Unit))
	}
	return result, nil
}

func (r *reader) readFeatures(t *theory.Theory) error {
	for _, s := range r.clauses {
		head, body := theory.SplitClause(s.Term)
		clause, err := featureOf(t, head, body)
		switch err = cmp.Or(checkName(head), err); {
		case err != nil:
			return s.Place.Errorf("%w", err)
		case r.byName[head.Name] != nil:
			return s.Place.Errorf("%s was defined on line %d; join alternatives with ; in one clause", head.Name, r.places[head.Name].Line)
		case t.Definition(head.Predicate()) != nil:
			return s.Place.Errorf("the theory already defines %s", head.Predicate())
		}
		f := &Feature{Name: head.Name, Clause: clause}
		r.features, r.byName[f.Name], r.places[f.Name] = append(r.features, f), f, s.Place
	}
	for _, kind := range []struct {
		fact theory.Predicate
		read func(f *Feature, args []theory.Term) error
	}{
		{formFact, readForm},
		{weightsFact, readWeights},
		{entryFact, readEntry},
		{titleFact, readTitle},
		{measuredFact, readMeasures},
		{derivationFact, func(f *Feature, args []theory.Term) error { return readDerivation(t, f, args) }},
	} {
		for _, s := range r.facts[kind.fact] {
			f := r.byName[s.Term.Args[0].Name]
			if f == nil && kind.fact == derivationFact {
				f = r.earlier[s.Term.Args[0].Name]
			}
			if f == nil && kind.fact.Name == weightsFact.Name {
				return s.Place.Errorf("there are weights for %s, but no clause", s.Term.Args[0])
			}
			if f == nil {
				continue // a person removed the feature and left its notes
			}
			if err := kind.read(f, s.Term.Args[1:]); err != nil {
				return s.Place.Errorf("%w", err)
			}
		}
	}
	return nil
}

// checkName refuses a name that could not be printed as it is.
func checkName(t theory.Term) error {
	if strings.ContainsFunc(t.Name, unicode.IsControl) {
		return fmt.Errorf("the name %q has a control character", t.Name)
	}
	return nil
}

func readWeights(f *Feature, args []theory.Term) (err error) {
	switch {
	case f.Clause.Cells() != nil:
		return fmt.Errorf("%s is a table, whose weights are in a file of their own", f.Name)
	case f.Clause.Shape.HasEntries():
		return fmt.Errorf("%s is a %s, whose weights are given by %s", f.Name, f.Clause.Shape.Form(), entryFact)
	case f.Active():
		return fmt.Errorf("%s has weights twice", f.Name)
	}
	f.Weights, err = weightsOf(f, args)
	return err
}

// weightsOf pairs a list of weights for the mover with one for its opponent.
func weightsOf(f *Feature, lists []theory.Term) ([]Weight, error) {
	own, err := scores(lists[0])
	if err != nil {
		return nil, err
	}
	other, err := scores(lists[1])
	if err != nil {
		return nil, err
	}
	if len(other) == 0 { // as with one player
		other = make([]int, len(own))
	}
	if len(own) != len(other) {
		return nil, fmt.Errorf("%s has %d weights for the mover and %d for its opponent", f.Name, len(own), len(other))
	}
	weights := make([]Weight, len(own))
	for i := range own {
		weights[i] = Weight{own[i], other[i]}
	}
	return weights, nil
}

func readMeasures(f *Feature, args []theory.Term) error {
	for _, measure := range args[0].Args {
		numbers := make([]float64, len(measure.Args))
		for i, arg := range measure.Args {
			numbers[i], _ = arg.Number()
		}
		switch measure.Predicate() {
		case theory.Predicate{Name: "range", Arity: 2}:
			f.Min, f.Max = numbers[0], numbers[1]
		case theory.Predicate{Name: "cost", Arity: 1}:
			f.Cost = int(numbers[0])
		case theory.Predicate{Name: "benefit", Arity: 1}:
			f.Benefit = numbers[0]
		case theory.Predicate{Name: "more_derivations", Arity: 1}:
			f.Unloaded = int(numbers[0])
		case theory.Predicate{Name: "known_as", Arity: 1}:
			if err := checkName(measure.Args[0]); err != nil {
				return err
			}
			f.KnownAs = measure.Args[0].Name
		default:
			return fmt.Errorf("%s is not a measure of a feature", measure)
		}
	}
	return nil
}

func readDerivation(t *theory.Theory, f *Feature, args []theory.Term) error {
	if err := checkName(args[0]); err != nil {
		return err
	}
	d := Derivation{Transformation: args[0].Name, Clause: f.Clause}
	for _, parent := range args[1].Args {
		switch {
		case parent.IsAtom():
			d.Parents = append(d.Parents, Parent{Name: parent.Name})
		case parent.Calls(theory.Predicate{Name: "form", Arity: 2}) && parent.Args[1].Kind == theory.Integer && parent.Args[1].Int > 0:
			d.Parents = append(d.Parents, Parent{parent.Args[0].Name, int(parent.Args[1].Int) - 1})
		default:
			return fmt.Errorf("%s does not name a parent", parent)
		}
	}
	if !args[2].Equal(theory.Make(sameClause)) {
		var err error
		if d.Clause, err = clauseOf(t, args[2]); err != nil {
			return err
		}
	}
	if f.Clause.Shape.HasEntries() {
		d.Clause.Shape = f.Clause.Shape
	}
	f.Derivations = append(f.Derivations, d)
	return nil
}
