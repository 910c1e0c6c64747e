package githubtest

import (
	"cmp"
	"encoding/json"
	"fmt"
	"html"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
)

// The pages here are those that a person clicks through to register and
// install an App. Each has one form, whose button has the id "confirm".

type manifest struct {
	Name string `json:"name"`
	URL  string `json:"url"`
	Hook struct {
		URL    string `json:"url"`
		Secret string `json:"secret"`
	} `json:"hook_attributes"`
	RedirectURL string      `json:"redirect_url"`
	SetupURL    string      `json:"setup_url"`
	Public      bool        `json:"public"`
	Permissions Permissions `json:"default_permissions"`
	Events      []string    `json:"default_events"`
}

func (m manifest) problem() string {
	switch {
	case m.URL == "":
		return `"url" wasn't supplied`
	case len(m.Name) > 34:
		return "Name cannot be longer than 34 characters"
	case m.Hook.Secret != "":
		return `"secret" is not a permitted key`
	case strings.Contains(m.Hook.URL, "//localhost"):
		return "Hook url is not supported because it isn't reachable over the public Internet"
	case slices.Contains(m.Events, "issue_comment") && m.Permissions["issues"] == "",
		slices.Contains(m.Events, "pull_request") && m.Permissions["pull_requests"] == "":
		return "Default events are not supported by permissions"
	}
	return ""
}

func page(status int, heading, form string) answer {
	return raw(status, "text/html; charset=utf-8", fmt.Appendf(nil, "<!doctype html><title>Fake GitHub</title><h1>%s</h1>%s", html.EscapeString(heading), form))
}

func form(action, label string) string {
	return fmt.Sprintf(`<form method="post" action="%s"><button id="confirm">%s</button></form>`, html.EscapeString(action), label)
}

func (h *Hub) reviewManifest(c *call) answer {
	fields, _ := url.ParseQuery(string(c.body))
	var m manifest
	if err := json.Unmarshal([]byte(fields.Get("manifest")), &m); err != nil {
		return page(http.StatusUnprocessableEntity, "Invalid manifest: "+err.Error(), "")
	}
	if problem := m.problem(); problem != "" {
		return page(http.StatusUnprocessableEntity, "Invalid manifest: "+problem, "")
	}
	app := defaultApp()
	app.Slug, app.Owner = cmp.Or(strings.ToLower(strings.Join(strings.Fields(m.Name), "-")), "unnamed"), cmp.Or(c.args[0], "octo")
	app.Public, app.Permissions, app.Events, app.WebhookURL, app.SetupURL = m.Public, m.Permissions, m.Events, m.Hook.URL, m.SetupURL
	if h.options.NoManifestSecret {
		app.WebhookSecret = ""
	}
	code := digest("manifest", strconv.FormatInt(h.nextID(), 10))
	h.manifests[code] = app
	next := url.Values{"code": {code}, "state": {c.URL.Query().Get("state")}, "to": {m.RedirectURL}}
	return page(http.StatusOK, "Create GitHub App for "+app.Owner, form("/settings/apps/create?"+next.Encode(), "Create GitHub App"))
}

func (h *Hub) createApp(c *call) answer {
	query := c.URL.Query()
	to := query.Get("to")
	query.Del("to")
	return redirect(http.StatusFound, to+"?"+query.Encode())
}

func (h *Hub) convertManifest(c *call) answer {
	app, found := h.manifests[c.args[0]]
	if !found {
		return notFound()
	}
	delete(h.manifests, c.args[0])
	h.app = app
	return reply(http.StatusCreated, struct {
		wireApp
		PEM           string  `json:"pem"`
		WebhookSecret *string `json:"webhook_secret"`
	}{h.wireApp(), string(app.PrivateKey), nullable(app.WebhookSecret)})
}

func (h *Hub) offerInstall(c *call) answer {
	if c.args[0] != h.app.Slug {
		return page(http.StatusNotFound, "No such App", "")
	}
	return page(http.StatusOK, "Install "+h.app.Slug, form(strings.TrimSuffix(c.URL.Path, "/new"), "Install"))
}

func (h *Hub) acceptInstall(c *call) answer {
	if c.args[0] != h.app.Slug {
		return page(http.StatusNotFound, "No such App", "")
	}
	in := h.install(h.app.Owner)
	if h.app.SetupURL != "" {
		return redirect(http.StatusFound, fmt.Sprintf("%s?installation_id=%d&setup_action=install", h.app.SetupURL, in.ID))
	}
	return page(http.StatusOK, "Installed on "+in.Owner, `<p id="installed"></p>`)
}
