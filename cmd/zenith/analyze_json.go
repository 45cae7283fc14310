package main

import (
	"fmt"
	"math"
	"slices"

	"zenith/features/explain"
	"zenith/othello"
	"zenith/othello/analysis"
	"zenith/othello/gamefile"
)

// analysisReport is what analyze prints with --json. Scores are in discs.
type analysisReport struct {
	Games      int           `json:"games"`
	Positions  int           `json:"positions"`
	Unfinished []faultReport `json:"unfinished"`
	Variants   []faultReport `json:"variants"`
	Bad        []faultReport `json:"bad"`
	Depth      int           `json:"depth"`
	Exact      int           `json:"exact"`
	predictionReport
	Phases   []phaseReport       `json:"phases"`
	Features []correlationReport `json:"features"`
	Reviews  []reviewReport      `json:"reviews,omitempty"`
}

type faultReport struct {
	gamefile.Place
	Cause string `json:"cause"`
}

func listFaults(faults []*gamefile.Fault) []faultReport {
	list := make([]faultReport, len(faults))
	for i, fault := range faults {
		list[i] = faultReport{fault.Place, fault.Cause.Error()}
	}
	return list
}

type predictionReport struct {
	Moves          int     `json:"moves"`
	Choices        int     `json:"choices"`
	Agreement      float64 `json:"agreement"`
	AgreementOnAll float64 `json:"agreement_all_moves"`
	MeanLoss       float64 `json:"mean_loss"`
}

func newPredictionReport(p analysis.Prediction) predictionReport {
	return predictionReport{p.Moves, p.Choices, p.Agreement(), p.AgreementOnAll(), p.MeanLoss()}
}

type phaseReport struct {
	Phase string `json:"phase"`
	predictionReport
}

type correlationReport struct {
	ID          string                    `json:"id"`
	Name        string                    `json:"name"`
	KnownAs     string                    `json:"known_as"`
	Clause      string                    `json:"clause"`
	Correlation [analysis.Phases]*float64 `json:"correlation"` // null where nothing varies
}

func (r *analysisReport) addSurvey(s *analysis.Survey, glossary *explain.Glossary) {
	r.predictionReport, r.Features = newPredictionReport(s.Total()), make([]correlationReport, len(s.Features))
	for phase, p := range s.Prediction {
		r.Phases = append(r.Phases, phaseReport{phaseName(phase), newPredictionReport(p)})
	}
	for i, c := range s.Features {
		r.Features[i] = correlationReport{ID: c.Name, Name: glossary.Name(c.Feature), KnownAs: c.KnownAs, Clause: c.Clause.String()}
		for phase, value := range c.R {
			if !math.IsNaN(value) {
				r.Features[i].Correlation[phase] = &value
			}
		}
	}
}

type reviewReport struct {
	gamefile.Place
	Black  string       `json:"black"`
	White  string       `json:"white"`
	Event  string       `json:"event"`
	Date   string       `json:"date"`
	Result *int         `json:"result"` // Black's lead; null if the game is unfinished
	Moves  []moveReport `json:"moves"`
}

type moveReport struct {
	Number     int              `json:"number"`
	Side       string           `json:"side"`
	Position   string           `json:"position"`
	Move       othello.Square   `json:"move"`
	Score      float64          `json:"score"`
	Best       othello.Square   `json:"best"`
	Lost       float64          `json:"lost"`
	Exact      bool             `json:"exact"`
	Mistake    bool             `json:"mistake"`
	PlayedLine []othello.Square `json:"line,omitempty"`
	BestLine   []othello.Square `json:"best_line,omitempty"`
	Compared   []int            `json:"compared_after,omitempty"` // how many moves of each line
	Offset     float64          `json:"offset,omitempty"`         // what the features leave of the loss
	Reasons    []reasonReport   `json:"features,omitempty"`
	Rest       *reasonReport    `json:"rest,omitempty"`
}

type reasonReport struct {
	ID       string           `json:"id,omitempty"`
	Name     string           `json:"name"`
	KnownAs  string           `json:"known_as"`
	Adds     float64          `json:"adds"`
	Sentence string           `json:"sentence"`
	Squares  []othello.Square `json:"squares"`
}

func newReasonReport(r explain.Reason) reasonReport {
	squares := []othello.Square{}
	for _, cell := range slices.Compact(slices.Sorted(slices.Values(slices.Concat(r.Cells[:]...)))) {
		squares = append(squares, othello.Square(cell))
	}
	return reasonReport{r.ID, r.Name, r.KnownAs, math.Round(1000*r.Adds) / 1000, r.Sentence, squares}
}

func newReviewReport(g *gamefile.Game, verdicts []analysis.Verdict) reviewReport {
	r := reviewReport{Place: g.Place, Black: g.Black, White: g.White, Event: g.Event, Date: g.Date}
	if g.Finished() {
		r.Result = new(g.Lead(othello.Black))
	}
	for _, v := range verdicts {
		move := moveReport{
			Number: v.Number, Side: v.Mover.String(), Position: fmt.Sprint(v.Position), Move: v.Played.Move, Score: explain.Points(v.Played.Score), Best: v.Best.Move,
			Lost: explain.Points(v.Lost()), Exact: v.Best.Exact, Mistake: v.IsMistake(), PlayedLine: v.PlayedLine, BestLine: v.BestLine,
		}
		if v.IsMistake() {
			move.Compared, move.Rest = v.Reasons.Plies[:], new(newReasonReport(v.Reasons.Rest))
			move.Offset = move.Rest.Adds
		}
		for _, item := range v.Reasons.Items {
			move.Reasons = append(move.Reasons, newReasonReport(item))
		}
		r.Moves = append(r.Moves, move)
	}
	return r
}
