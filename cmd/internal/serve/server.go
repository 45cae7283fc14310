// Package serve puts a model's report on a local web page, with a board to play it on.
package serve

import (
	"bytes"
	"context"
	"embed"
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
	"zenith/features/explain"
	"zenith/theory/game"
)

//go:embed assets
var assets embed.FS

// Server answers the page. The page keeps the game and the changes of weight, and sends them with
// each request, so several pages can share a server.
type Server struct {
	arena    *arena.Arena
	model    *models.Model
	limits   game.Limits
	diagram  *explain.Diagram
	notation *notation.Notation // only for names, so that requests may share it
	page     []byte

	lock  sync.Mutex // over tuned, and the use of it
	tuned *tuned     // the model as the last request wanted it
}

// New prepares the page of a model. The limits are those that the page starts with.
func New(ctx context.Context, a *arena.Arena, m *models.Model, limits game.Limits) (*Server, error) {
	document, err := report.OfModel(ctx, a, m)
	if err != nil {
		return nil, err
	}
	var page bytes.Buffer
	if err := document.Write(&page, assets); err != nil {
		return nil, err
	}
	s := &Server{arena: a, model: m, limits: limits, diagram: explain.NewDiagram(m.Rules, explain.Style{}), notation: notation.New(a.Game), page: page.Bytes()}
	return s, s.tune(nil)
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
	routes.Handle("POST /api/settings", answer(s.settings))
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
