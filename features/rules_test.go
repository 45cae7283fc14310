package features_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"zenith/features"
	"zenith/internal/testgame"
	"zenith/theory"
)

func TestAModelIsRefusedOnceItsRulesAreEdited(t *testing.T) {
	fingerprint := testgame.Must(theory.New("noughts", testgame.Noughts)).Fingerprint()
	for _, c := range []struct {
		added, fingerprint string
		refused            bool
	}{
		{"% a comment\n", fingerprint, false},
		{"extra(1).\n", fingerprint, true},
		{"extra(1).\n", "unchecked", false},
	} {
		dir := t.TempDir()
		for name, text := range map[string]string{
			features.TheoryFile: testgame.Noughts + c.added,
			features.ModelFile:  "zenith_format(1). theory(noughts, '" + c.fingerprint + "'). phases([0]). offsets([0]). end_of_model.\n",
		} {
			if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		if _, err := features.Load(dir); c.refused != (err != nil) || c.refused && !strings.Contains(err.Error(), "were edited") {
			t.Errorf("%+v: %v", c, err)
		}
	}
}
