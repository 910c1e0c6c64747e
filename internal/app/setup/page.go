package setup

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	_ "embed"
	"encoding/json"
	"html/template"
	"net/http"
)

//go:embed page.html
var pageSource string

// view is what page.html shows: a Problem, or else the form.
type view struct {
	Nonce           string
	Problem, Advice string

	Plan                            Plan
	Action, Manifest, Path, Pattern string
}

type pages struct {
	*Flow
	template *template.Template
}

func (f *Flow) handler() http.Handler {
	p := pages{f, template.Must(template.New("page").Parse(pageSource))}
	mux := http.NewServeMux()
	mux.Handle("GET /{$}", p.guarded("token", f.token, p.offer))
	mux.Handle("GET /registered", p.guarded("state", f.state, p.registered))
	return mux
}

// guarded lets a request through if it knows the secret and the App is still to be registered.
func (p pages) guarded(parameter, secret string, next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		w.Header().Set("Referrer-Policy", "strict-origin") // keeps the token from GitHub
		if subtle.ConstantTimeCompare([]byte(r.URL.Query().Get(parameter)), []byte(secret)) != 1 {
			p.show(w, http.StatusForbidden, view{Problem: "This link does not open the page.", Advice: "Use the whole link that setup printed in your terminal. Each run has its own."})
			return
		}
		p.mu.Lock()
		defer p.mu.Unlock()
		if p.result != (Result{}) {
			p.show(w, http.StatusGone, view{Problem: "The App is registered already.", Advice: "Install it at " + p.result.InstallURL})
			return
		}
		next(w, r)
	}
}

func (p pages) offer(w http.ResponseWriter, r *http.Request) {
	// Only the browser knows how it reaches us: there may be a tunnel or a container in between.
	manifest, err := json.Marshal(p.plan.manifest("http://"+r.Host+"/registered", p.nameSuffix))
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	p.show(w, http.StatusOK, view{
		Plan: p.plan, Action: p.plan.registrationURL(p.state), Manifest: string(manifest), Path: p.path, Pattern: organizationPattern,
	})
}

func (p pages) registered(w http.ResponseWriter, r *http.Request) {
	// A closed tab must not cut off the one answer that holds the key.
	err := p.finish(context.WithoutCancel(r.Context()), r.URL.Query().Get("code"))
	switch {
	case err == nil:
		http.Redirect(w, r, p.result.InstallURL, http.StatusSeeOther)
		_ = http.NewResponseController(w).Flush() // the server closes once mu is free
	case p.app.ID == 0:
		p.show(w, http.StatusBadGateway, view{
			Problem: "GitHub did not hand over the App's key: " + err.Error(),
			Advice:  "Reload this page to try again. If that fails too, delete the new App on GitHub and start again from the link in your terminal.",
		})
	default:
		p.show(w, http.StatusInternalServerError, view{
			Problem: "The App is registered, but a step is left: " + err.Error(),
			Advice:  "Leave setup running, as it holds the key. Put this right, then reload this page.",
		})
	}
}

func (p pages) show(w http.ResponseWriter, status int, v view) {
	v.Nonce = rand.Text()
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Content-Security-Policy", "default-src 'none'; frame-ancestors 'none'; base-uri 'none'; style-src 'nonce-"+v.Nonce+"'; script-src 'nonce-"+v.Nonce+"'")
	w.WriteHeader(status)
	_ = p.template.Execute(w, v) // fails only if the browser has gone
}
