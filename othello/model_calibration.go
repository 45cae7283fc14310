package othello

import (
	"context"

	"zenith/features"
)

// calibrationGames gives each figure of a stored calibration to about a tenth.
const calibrationGames = 48

// SearchErrors calibrates a model, and returns the figures to keep as its SearchErrors.
func (g Game) SearchErrors(ctx context.Context, m *features.Model, threads int) ([]int, error) {
	newEvaluator, err := g.Evaluators(m)
	if err != nil {
		return nil, err
	}
	c, err := Calibrate(ctx, newEvaluator, 0, calibrationGames, threads)
	if err != nil {
		return nil, err
	}
	var errors []int
	for _, figure := range c.figures() {
		errors = append(errors, *figure)
	}
	return errors, nil
}

// StoredCalibration returns the calibration that a model holds, or nil.
func StoredCalibration(m *features.Model) *Calibration {
	c := new(Calibration)
	figures := c.figures()
	if len(figures) != len(m.SearchErrors) {
		return nil
	}
	for i, figure := range figures {
		*figure = m.SearchErrors[i]
	}
	return c
}
