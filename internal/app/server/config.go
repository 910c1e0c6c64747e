package server

import (
	"cmp"
	"errors"
	"net/http"
	"slices"
	"time"

	"pr-walkthrough/internal/engine/rules"
)

// The defaults of Config.
const (
	DefaultDatabase = "pr-walkthrough.db"
	DefaultListen   = ":8080"
	DefaultWorkers  = 128
	DefaultCatchUp  = 5 * time.Minute
)

// MemoryLimit is where the garbage collector should start to work harder, so that a replica and its child processes fit into 512 MiB.
const MemoryLimit = 320 << 20

// Config is all of a server's settings. AppID, PrivateKey and one webhook secret are required.
type Config struct {
	AppID int64
	// PrivateKey is PEM, as it is, with \n escapes, or in base64.
	PrivateKey []byte
	// WebhookSecrets has two during a rotation.
	WebhookSecrets []string
	// APIURL is the REST root, used as given. CAFile names certificates to trust beside the system's.
	APIURL, CAFile string
	// DatabaseURL is a file's path, for SQLite, or a postgres:// URL.
	DatabaseURL string
	// Listen is host:port. /metrics is served only on MetricsListen, which may be empty, or equal Listen.
	Listen, MetricsListen string
	// AllowedOwners, unless empty, lists the only organisations and users that are served.
	AllowedOwners []string
	// OwnerRepository holds an owner's rules, in place of .github.
	OwnerRepository string
	// Mode applies where no rules file sets one.
	Mode rules.Mode
	// Workers is how many pull requests are worked on at a time.
	Workers int
	// CacheBytes bounds the cache of GitHub's answers.
	CacheBytes int
	// RepositoryCache is the directory for fetched repositories. Empty means that none are fetched.
	RepositoryCache      string
	RepositoryCacheBytes int64
	// CatchUp is the time between two looks for missed deliveries.
	CatchUp time.Duration
	// Transport takes the place of the network to GitHub.
	Transport http.RoundTripper
}

func (c Config) withDefaults() Config {
	c.DatabaseURL, c.Listen = cmp.Or(c.DatabaseURL, DefaultDatabase), cmp.Or(c.Listen, DefaultListen)
	c.Workers, c.CatchUp = cmp.Or(c.Workers, DefaultWorkers), cmp.Or(c.CatchUp, DefaultCatchUp)
	return c
}

// Validate names each required setting that is missing.
func (c Config) Validate() error {
	var missing []error
	if c.AppID <= 0 {
		missing = append(missing, errors.New("the App's id is not set: WALKTHROUGH_APP_ID"))
	}
	if len(c.PrivateKey) == 0 {
		missing = append(missing, errors.New("the App's private key is not set: WALKTHROUGH_PRIVATE_KEY_FILE or WALKTHROUGH_PRIVATE_KEY"))
	}
	if !slices.ContainsFunc(c.WebhookSecrets, func(secret string) bool { return secret != "" }) {
		missing = append(missing, errors.New("the webhook secret is not set, and without one anyone could send events: WALKTHROUGH_WEBHOOK_SECRET"))
	}
	if len(missing) == 0 {
		return nil
	}
	return errors.Join(append(missing, errors.New("to register an App and store all three, run: pr-walkthrough setup --url https://…"))...)
}
