// Package serve puts a model's report on a local web page, with a board to play it on.
package serve

import (
	"bytes"
	"context"
	"crypto/sha256"
	"embed"
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"sync"
	"time"

	"zenith/cmd/internal/arena"
	"zenith/cmd/internal/models"
	"zenith/cmd/internal/notation"
	"zenith/cmd/internal/report"
	"zenith/features"
	"zenith/features/explain"
	"zenith/theory/game"
)

//go:embed assets/*.js assets/*.css
var assets embed.FS

// Server answers the page. The page keeps the game and the changes of weight, and sends them with
// each request, so several pages can share a server.
type Server struct {
	arena    *arena.Arena
	model    *models.Model
	settings settings
	threads  int
	identity string
	diagram  *explain.Diagram
	notation *notation.Notation // only for names, so that requests may share it
	page     []byte

	gameLock  sync.Mutex // over the arena's game; it is held only briefly, and taken after modelLock
	modelLock sync.Mutex // over tuned, and the use of it
	tuned     *tuned     // the model as the last request wanted it
}

// New prepares the page of a model. The limits are those that the page starts with.
func New(ctx context.Context, a *arena.Arena, m *models.Model, limits game.Limits) (*Server, error) {
	document, err := report.OfModel(ctx, a, m)
	if err != nil {
		return nil, err
	}
	var page bytes.Buffer
	document.Identity = identify(m.Model)
	if err := document.Write(&page, report.Scripts{Name: "serve", Files: assets}); err != nil {
		return nil, err
	}
	s := &Server{
		arena: a, model: m, settings: newSettings(a, limits), threads: limits.Threads, identity: document.Identity,
		diagram: explain.NewDiagram(m.Rules, explain.Style{}), notation: notation.New(a.Game), page: page.Bytes(),
	}
	return s, s.tune(nil)
}

// identify returns a digest of all that a model's scores depend on.
func identify(m *features.Model) string {
	digest := sha256.New()
	fmt.Fprintln(digest, m.Rules.Theory.Fingerprint(), m.Phases, m.Offsets)
	for _, f := range m.Active() {
		fmt.Fprintln(digest, f.Name, f.Clause.Brief(), f.Weights, f.Entries)
		for phase := 0; f.Table != nil && phase < len(f.Weights); phase++ {
			_ = binary.Write(digest, binary.LittleEndian, f.Table.Weights(phase)) // a hash takes anything
		}
	}
	return hex.EncodeToString(digest.Sum(nil)[:8])
}

// Serve answers requests until ctx ends. Besides localhost and IP addresses, it answers to one name.
func (s *Server) Serve(ctx context.Context, listener net.Listener, name string) error {
	server := &http.Server{Handler: s.Handler(name), ReadHeaderTimeout: 10 * time.Second}
	defer context.AfterFunc(ctx, func() { _ = server.Close() })() // Serve reports what matters
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// Handler serves the page and its requests, and refuses those that another site makes.
func (s *Server) Handler(name string) http.Handler {
	routes := http.NewServeMux()
	routes.HandleFunc("GET /{$}", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		_, _ = w.Write(s.page) // if the browser has gone, nobody is left to tell
	})
	routes.Handle("POST /api/settings", answer(func(context.Context, struct{}) (settings, error) { return s.settings, nil }))
	routes.Handle("POST /api/opening", answer(s.opening))
	routes.Handle("POST /api/game", answer(s.game))
	routes.Handle("POST /api/read", answer(s.read))
	routes.Handle("POST /api/lines", answer(s.lines))
	routes.Handle("POST /api/contrast", answer(s.contrast))
	routes.Handle("POST /api/save", answer(s.save))
	protected := http.NewCrossOriginProtection().Handler(routes)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", "frame-ancestors 'none'")
		w.Header().Set("Cross-Origin-Resource-Policy", "same-origin")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cache-Control", "no-store")
		if !isOwnHost(r.Host, name) {
			http.Error(w, "Zenith answers only at the address that it printed.", http.StatusForbidden)
			return
		}
		if claimed := r.Header.Get("Zenith-Model"); claimed != "" && claimed != s.identity {
			http.Error(w, "The page was made with another model. Reload it.", http.StatusConflict)
			return
		}
		protected.ServeHTTP(w, r)
	})
}

// isOwnHost refuses a name that another site could have pointed at this machine.
func isOwnHost(hostAndPort, name string) bool {
	host := (&url.URL{Host: hostAndPort}).Hostname()
	_, err := netip.ParseAddr(host)
	return err == nil || strings.EqualFold(host, "localhost") || host != "" && strings.EqualFold(host, name)
}

// maxRequestBytes leaves room for the longest game.
const maxRequestBytes = 1 << 20

// answer makes a handler of a function from JSON to JSON. An error goes back as plain text.
func answer[Request, Reply any](reply func(context.Context, Request) (Reply, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var request Request
		if err := json.NewDecoder(http.MaxBytesReader(w, r.Body, maxRequestBytes)).Decode(&request); err != nil {
			http.Error(w, fmt.Sprintf("the request must be JSON of at most %d MiB: %v", maxRequestBytes>>20, err), http.StatusBadRequest)
			return
		}
		result, err := reply(r.Context(), request)
		if err != nil {
			http.Error(w, err.Error(), http.StatusUnprocessableEntity)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(result) // if the browser has gone, nobody is left to tell
	}
}
