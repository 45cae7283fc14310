package explain

import (
	"context"

	"zenith/features"
	"zenith/theory/compile"
	"zenith/theory/game"
)

// Judge compares positions by a model's features. One goroutine may use it at a time.
type Judge struct {
	*Glossary
	game   game.Game
	active []*features.Feature
	meter  features.Meter

	// These are made when they are first needed.
	readableList  []*features.Feature
	readableMeter features.Meter
	diagram       *Diagram
	compiler      *compile.Compiler
	lights        map[string]*Spotlight
}

// NewJudge compiles a model's active features.
func NewJudge(m *features.Model, g game.Game) (*Judge, error) {
	if _, err := m.Readable(); err != nil {
		return nil, err
	}
	active := m.Active()
	meter, err := features.NewMeter(m.Rules, active)
	return &Judge{Glossary: NewGlossary(m), game: g, active: active, meter: meter}, err
}

func (j *Judge) prepareReasons() (err error) {
	if j.readableMeter != nil {
		return nil
	}
	j.diagram, j.readableList, j.readableMeter = NewDiagram(j.model.Rules, Style{}), j.readable.Active(), j.meter
	if j.readable != j.model {
		j.readableMeter, err = features.NewMeter(j.model.Rules, j.readableList)
	}
	return err
}

func (j *Judge) spotlight(f *features.Feature) (light *Spotlight, err error) {
	if j.compiler == nil {
		j.compiler, j.lights = j.model.Rules.NewCompiler(), map[string]*Spotlight{}
	}
	if light = j.lights[f.Name]; light == nil {
		if light, err = newSpotlight(j.compiler, f); err == nil {
			j.lights[f.Name] = light
		}
	}
	return light, err
}

// Contrast accounts for how much better one state is for a role than another, by the model's scores.
func (j *Judge) Contrast(ctx context.Context, role int, s, other game.State) (Account, error) {
	states := []game.State{s, other}
	readings, err := j.meter.Read(ctx, states)
	a := newAccount(j.model, j.active)
	a.heading, a.glossary = "change", j.Glossary
	for i, r := range readings {
		a.add(j.model, r, j.game.Rules().Mover(states[i]) == role, float64(1-2*i))
	}
	return a.sorted(), err
}
