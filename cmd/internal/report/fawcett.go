package report

import "zenith/cmd/internal/experiment"

func ofBook(file, text string) (*Document, error) {
	book, err := decode[experiment.Book](file, text)
	d := &Document{Title: "Experiments on feature discovery", Subtitle: "As Fawcett (1991) proposes them"}
	trials := map[string]bool{}
	for _, r := range book.Experiments {
		baseline, rival := Series{Name: "against " + r.Baseline}, Series{Name: "against default"}
		for _, a := range r.Arms {
			baseline.Y, baseline.Low, baseline.High = append(baseline.Y, a.Baseline.Mean), append(baseline.Low, a.Baseline.Low), append(baseline.High, a.Baseline.High)
			rival.Y, rival.Low, rival.High = append(rival.Y, a.Rival.Mean), append(rival.Low, a.Rival.Low), append(rival.High, a.Rival.High)
			for _, t := range a.Trials {
				trials[t.Dir] = true
			}
		}
		labels := each(r.Arms, func(a experiment.Arm) string { return a.Label })
		d.Panels = append(d.Panels, Panel{
			Title: r.Title, Note: r.Question + " " + r.Method(), Wide: true,
			Plot: &Plot{Bars: labels, Percent: true, Series: []Series{baseline, rival}}, Table: r.Table(),
		})
		if known := r.KnownTable(); known != nil {
			d.Panels = append(d.Panels, Panel{Title: r.Title + ": what was derived", Note: experiment.KnownCaption, Wide: true, Table: known})
		}
	}
	d.Figures = []Figure{{whole(len(book.Experiments)), "experiments"}, {whole(len(trials)), "trials"}}
	return d, err
}
