package browser

import (
	"testing"

	"zenith/internal/testenv"
)

// ForTest opens a tab the size of a laptop's. An error in a page's scripts fails the test.
func ForTest(t testing.TB) *Tab { return openForTest(t, Chromium) }

// InEach runs a test in each browser, or with -short only in Chromium.
func InEach(t *testing.T, test func(t *testing.T, tab *Tab)) {
	programs := []string{Chromium}
	if !testing.Short() {
		programs = append(programs, Firefox)
	}
	for _, program := range programs {
		t.Run(program, func(t *testing.T) { test(t, openForTest(t, program)) })
	}
}

func openForTest(t testing.TB, program string) *Tab {
	tab := Open(testenv.Program(t, program), t.Fatal)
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
	// A page lays itself out again some frames after its window changes.
	return Value[bool](t, `new Promise((done) => {
		const look = (framesLeft) => {
			const fits = document.documentElement.scrollWidth <= 360;
			if (fits || framesLeft === 0) done(fits);
			else requestAnimationFrame(() => look(framesLeft - 1));
		};
		look(60);
	})`)
}
