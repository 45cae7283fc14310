package serve

import (
	"context"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"
)

// Each of the page's requests is answered with JSON, or refused as the sender's fault.
func FuzzRequests(f *testing.F) {
	f.Add(`{"problem":3,"moves":[1],"ply":1,"depth":2,"exact":4,"scales":{"a":0.5},"lines":[[2],[3]],"text":"put(1,1)"}`)
	f.Add(`{"moves":[37,43],"ply":2,"depth":1,"scales":{"c":-1},"lines":[[18],[]],"text":"#2 f5d6"}`)
	var handlers []http.Handler
	for _, s := range []*Server{othelloServer(f), noughtsServer(f), lightsServer(f)} {
		handlers = append(handlers, s.Handler(""))
	}
	f.Fuzz(func(t *testing.T, body string) {
		for _, handler := range handlers {
			for _, path := range []string{"settings", "game", "read", "opening", "lines", "contrast"} {
				ctx, leave := context.WithTimeout(t.Context(), time.Second) // as a reader would, from a deep search
				response := httptest.NewRecorder()
				handler.ServeHTTP(response, httptest.NewRequestWithContext(ctx, http.MethodPost, "http://localhost/api/"+path, strings.NewReader(body)))
				if leave(); response.Code/100 != 4 && !json.Valid(response.Body.Bytes()) {
					t.Errorf("%s: %d %s", path, response.Code, response.Body)
				}
			}
		}
	})
}
