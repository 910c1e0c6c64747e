package githubtest

import (
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"encoding/pem"
	"maps"
	"slices"
	"strings"
	"sync"
)

// Permissions map a name such as "contents" to "read" or "write".
type Permissions map[string]string

func (p Permissions) allow(name, level string) bool {
	return p[name] == "write" || p[name] == level
}

// App is the registered App, as its settings page shows it.
type App struct {
	ID            int64
	Slug          string
	Owner         string
	Public        bool
	PrivateKey    []byte // PKCS#1 PEM
	Permissions   Permissions
	Events        []string
	WebhookURL    string
	WebhookSecret string
	ContentType   string // json or form
	SetupURL      string
}

// Login is the author of the App's comments.
func (a App) Login() string { return a.Slug + "[bot]" }

// appKey is shared by all Hubs, because making a key takes longer than most tests.
var appKey = sync.OnceValue(func() *rsa.PrivateKey { return must(rsa.GenerateKey(rand.Reader, 2048)) })

func must[T any](value T, err error) T {
	if err != nil {
		panic("githubtest: " + err.Error())
	}
	return value
}

func defaultApp() App {
	return App{
		ID:            4242,
		Slug:          "pr-walkthrough",
		Owner:         "acme",
		PrivateKey:    pem.EncodeToMemory(&pem.Block{Type: "RSA PRIVATE KEY", Bytes: x509.MarshalPKCS1PrivateKey(appKey())}),
		Permissions:   Permissions{"pull_requests": "write", "contents": "read", "metadata": "read", "issues": "read"},
		Events:        []string{"issue_comment", "pull_request"},
		WebhookSecret: "secret-of-the-fake",
		ContentType:   "json",
	}
}

// App returns the App. Its ID is 0 while it is unregistered.
func (h *Hub) App() App {
	defer h.lock()()
	app := h.app
	app.Permissions, app.Events = maps.Clone(app.Permissions), slices.Clone(app.Events)
	return app
}

// EditApp changes the App's settings. Installations keep the permissions that they have.
func (h *Hub) EditApp(edit func(*App)) {
	defer h.lock()()
	edit(&h.app)
}

// Installation is the App on one owner's repositories.
type Installation struct {
	ID    int64
	Owner string

	hub                *Hub
	permissions        Permissions
	suspended, removed bool
	selective          bool // some repository is excluded
	quota              quota
}

// Install installs the App on an owner, or returns the installation that it has.
func (h *Hub) Install(owner string) *Installation {
	defer h.lock()()
	return h.install(owner)
}

func (h *Hub) install(owner string) *Installation {
	if in := h.installationOf(owner); in != nil {
		return in
	}
	in := &Installation{ID: h.nextID(), Owner: owner, hub: h, permissions: maps.Clone(h.app.Permissions)}
	h.installations = append(h.installations, in)
	return in
}

func (h *Hub) installationOf(owner string) *Installation {
	for _, in := range h.installations {
		if !in.removed && strings.EqualFold(in.Owner, owner) {
			return in
		}
	}
	return nil
}

// Repo creates a private repository of the installation's owner; see [Hub.Repo].
func (in *Installation) Repo(name string, files Files) *Repo {
	return in.hub.Repo(in.Owner+"/"+name, files)
}

// Grant replaces the permissions that the owner has accepted.
func (in *Installation) Grant(permissions Permissions) {
	defer in.hub.lock()()
	in.permissions = maps.Clone(permissions)
}

// Accept adds a permission, as when the owner approves one that the App has come to ask for.
func (in *Installation) Accept(name, level string) *Delivery {
	defer in.hub.lock()()
	in.permissions[name] = level
	return in.hub.delivery("installation", payload{Action: "new_permissions_accepted", Installation: in.wire(), Sender: userOf(in.Owner)})
}

// Suspend suspends the installation, or lifts the suspension.
func (in *Installation) Suspend(suspended bool) {
	defer in.hub.lock()()
	in.suspended = suspended
}

// Remove uninstalls the App.
func (in *Installation) Remove() {
	defer in.hub.lock()()
	in.removed = true
}

// Created is the event that GitHub sends for a new installation.
func (in *Installation) Created() *Delivery {
	defer in.hub.lock()()
	return in.hub.delivery("installation", payload{Action: "created", Installation: in.wire(), Sender: userOf(in.Owner)})
}
