package report

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"zenith/bridge"
	"zenith/bridge/builtin"
	"zenith/bridge/dealfile"
	"zenith/bridge/measure"
	"zenith/bridge/model"
	"zenith/bridge/thesis"
)

// testDeals is how many of the built-in deals a saved learner is tried on.
const testDeals = 40

// addBridge turns the report of a bridge model's features into that of the whole model.
func (d *Document) addBridge(m *model.Model, subtitle string) {
	head := newBridgeDocument(subtitle, m.Summary())
	d.Title, d.Subtitle = head.Title, head.Subtitle
	d.Figures = append(head.Figures, Figure{whole(m.Summary().Features), "features in use"})
	d.Explorer.Introduction += " A diagram has a row for each suit, from spades to clubs, with the ace on the left. " +
		"M is my hand, P partner’s, L and R those on my left and right, and ? is unseen. Small letters are this trick’s cards."
	kinds := m.Precedents()
	d.Panels = []Panel{{
		Title: "Precedents", Note: "The stored cards, by the kind of choice. A card is compared only with those of its own kind.",
		Plot: &Plot{Bars: each(kinds, func(p model.Precedents) string { return p.Kind }), Series: []Series{
			{Name: "played", Y: each(kinds, func(p model.Precedents) float64 { return float64(p.Played) })},
			{Name: "passed over", Y: each(kinds, func(p model.Precedents) float64 { return float64(p.PassedOver) })},
		}},
	}, contractsPanel(m.Contracts())}
	// The built-in deals would flatter it, since it usually starts from a model that learned from them.
	d.Subtitle += ". For its accuracy, report the output of 'zenith bridge evaluate --json'."
}

func ofThesisLearner(ctx context.Context, file, text string) (*Document, error) {
	saved, err := decode[thesis.Saved](file, text)
	if err != nil {
		return nil, err
	}
	learned, err := dealfile.Reader{}.Stream(file, strings.NewReader(saved.PBN))
	if err != nil {
		return nil, err
	}
	d := newBridgeDocument(learnerInRun(saved.Learner, file), saved.Summary)
	d.Panels = []Panel{contractsPanel(each(learned.Records, func(r bridge.Record) bridge.Contract { return r.Contract }))}
	return d, d.addTest(ctx, file)
}

func learnerInRun(learner, file string) string {
	return fmt.Sprintf("The %s learner, in the run %s", learner, runName(filepath.Dir(file)))
}

func newBridgeDocument(subtitle string, s model.Summary) *Document {
	return &Document{
		Title: "What Zenith learned of bridge", Subtitle: subtitle,
		Figures: []Figure{{whole(s.Records), "records"}, {whole(s.Choices), "choices"}, {whole(s.Instances), "instances stored"}},
	}
}

func contractsPanel(contracts []bridge.Contract) Panel {
	const most = 12
	counts := map[string]float64{}
	for _, c := range contracts {
		counts[bridge.Contract{Level: c.Level, Strain: c.Strain}.String()]++
	}
	names := slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(cmp.Compare(counts[b], counts[a]), cmp.Compare(a, b)) })
	names = names[:min(most, len(names))]
	return Panel{Title: "Contracts", Note: "The commonest among the records that it learned from.", Plot: &Plot{
		Bars: names, Series: []Series{{Name: "records", Y: each(names, func(name string) float64 { return counts[name] })}},
	}}
}

// addTest tries one of the thesis's learners on some built-in deals, unless it learned from them.
func (d *Document) addTest(ctx context.Context, file string) error {
	records, err := builtin.Deals()
	if err != nil {
		return err
	}
	r, err := thesis.Test(ctx, file, records[:min(testDeals, len(records))])
	if errors.Is(err, measure.ErrAllSeen) {
		d.Subtitle += ". It learned from the built-in deals, so they cannot test it; 'zenith bridge evaluate' does so by folds."
		return nil
	}
	d.addEvaluation(r, "built-in 3NT deals")
	return err
}

func ofEvaluation(file, text string) (*Document, error) {
	r, err := decode[measure.Report](file, text)
	d := &Document{Title: "How well Zenith plays bridge", Subtitle: fmt.Sprintf("The %s learner, from %s", r.Learner, filepath.Base(file))}
	d.Figures = []Figure{{whole(r.Deals), "unseen deals"}, {whole(r.Plays), "plays by declarer and dummy"}}
	d.addEvaluation(r, "deals")
	return d, err
}

func (d *Document) addEvaluation(r measure.Report, deals string) {
	bars := func(percent bool, labels []string, values ...float64) *Plot {
		return &Plot{Bars: labels, Percent: percent, Series: []Series{{Y: values}}}
	}
	players := []string{"the learner", "the lowest card", "a random card"}
	d.Figures = append(d.Figures, Figure{percent(r.PlayRatio), "play ratio"})
	panels := []Panel{{
		Title: "Play ratio", Note: fmt.Sprintf("How often declarer's card is right, given its suit, in %d %s that it had not seen.", r.Deals, deals),
		Plot: bars(true, players, r.PlayRatio, r.Baselines.Lowest, r.Baselines.Random),
	}}
	if w := r.WholeCard; w != nil {
		panels = append(panels, Panel{
			Title: "Whole-card agreement", Note: "How often its free choice of suit and rank is the card that was played, or an equal.",
			Plot: &Plot{Bars: []string{"declarer", "defence"}, Percent: true, Series: []Series{
				{Name: players[0], Y: []float64{w.Declarer, w.Defence}}, {Name: players[1], Y: []float64{w.LowestDeclarer, w.LowestDefence}},
			}},
		})
	}
	if l := r.GivenAway; l != nil {
		panels = append(panels, Panel{
			Title: "Tricks given away", Note: fmt.Sprintf("The mean over %d deals, as declarer against double-dummy defence.", l.Deals),
			Plot: bars(false, players, l.Model.Mean, l.Lowest.Mean, l.Random.Mean),
		})
	}
	d.Panels = append(panels, d.Panels...)
}
