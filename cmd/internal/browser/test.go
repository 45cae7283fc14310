package browser

import (
	"testing"

	"zenith/internal/testenv"
)

// ForTest opens a tab the size of a laptop's. An error in a page's scripts fails the test.
func ForTest(t testing.TB) *Tab {
	tab := Open(testenv.Program(t, Program), t.Fatal)
	t.Cleanup(func() {
		if err := tab.Close(); err != nil {
			t.Error(err)
		}
	})
	tab.Resize(1280, 800, 1)
	return tab
}

// FitsAPhone narrows the window, and reports whether the page needs no scrolling sideways.
func (t *Tab) FitsAPhone() bool {
	t.Resize(360, 740, 1)
	defer t.Resize(1280, 800, 1)
	return Value[bool](t, "document.documentElement.scrollWidth <= 360")
}
