package cli

import (
	"cmp"
	"fmt"
	"log/slog"
	"math"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"pr-walkthrough/internal/app/credentials"
	"pr-walkthrough/internal/app/server"
	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/input/github"
	"pr-walkthrough/internal/input/repocache"
)

// serverFlags are the settings of serve, for every command that needs them.
type serverFlags struct{ settings }

// addDatabaseFlag adds the one setting that the commands which only use the database need.
func addDatabaseFlag(cmd *cobra.Command) *serverFlags {
	f := &serverFlags{settings{cmd: cmd}}
	f.add("database-url", "a SQLite file or a postgres:// `URL` (default "+server.DefaultDatabase+")")
	return f
}

func addServerFlags(cmd *cobra.Command) *serverFlags {
	f := addDatabaseFlag(cmd)
	f.add("app-id", "the App's `ID`")
	f.add("private-key-file", "the `FILE` with the App's private key")
	f.add("private-key", "the `KEY` itself: PEM, PEM with \\n escapes, or base64")
	f.add("webhook-secret", "the `SECRET` that signs deliveries")
	f.add("webhook-secret-file", "a `FILE` with that secret")
	f.add("previous-webhook-secret", "a second `SECRET` to accept, during a rotation")
	f.add("credentials-file", "the `FILE` in which setup stores the id, key and secret (default: in the user's configuration directory)")
	f.add("github-api-url", "the `URL` of the REST root (default "+github.DefaultAPIURL+")")
	f.add("ca-file", "a `FILE` of PEM certificates to trust beside the system's")
	f.add("listen", "the `ADDRESS` to serve on (default "+server.DefaultListen+")")
	f.add("metrics-listen", "the `ADDRESS` to serve /metrics on (default: none)")
	f.add("allowed-owners", "serve only these `OWNERS`, separated by commas")
	f.add("owner-repository", "the `NAME` of the repository with an owner's rules (default .github)")
	f.add("mode", "the `MODE` where no rules file sets one: comment, request or observe (default comment)")
	f.add("workers", fmt.Sprintf("work on `N` pull requests at a time (default %d)", server.DefaultWorkers))
	f.add("cache-mb", fmt.Sprintf("keep `N` MiB of GitHub's answers for revalidation (default %d)", github.DefaultCacheBytes>>20))
	f.add("repository-cache", "the `DIRECTORY` to fetch repositories into, or off (default: the one that setup stored, or else off)")
	f.add("repository-cache-mb", fmt.Sprintf("keep `N` MiB of repositories there (default %d)", repocache.DefaultBytes>>20))
	f.add("catch-up-interval", "the `TIME` between two looks for missed deliveries (default 5m)")
	f.add("log-level", "the lowest `LEVEL` to log: debug, info, warn or error (default info)")
	f.add("log-format", "the log's `FORMAT`: json or text (default json)")
	return f
}

func (f *serverFlags) databaseURL() string {
	return cmp.Or(f.text("database-url"), server.DefaultDatabase)
}

func (f *serverFlags) credentialsPath() string {
	return cmp.Or(f.text("credentials-file"), credentials.DefaultPath())
}

// config reads the flags, then the environment, then what setup stored. With an error it still returns all that it
// could read. Whether anything is missing is for server.Config.Validate to say.
func (f *serverFlags) config() (server.Config, error) {
	c := server.Config{
		AppID:      f.number("app-id", math.MaxInt64),
		PrivateKey: []byte(f.secret("private-key")),
		APIURL:     f.text("github-api-url"), CAFile: f.text("ca-file"),
		DatabaseURL: f.databaseURL(), Listen: cmp.Or(f.text("listen"), server.DefaultListen), MetricsListen: f.text("metrics-listen"),
		AllowedOwners:   f.allowedOwners(),
		OwnerRepository: f.text("owner-repository"),
		Mode:            rules.Mode(f.choice("mode", rules.Choices("mode")...)),
		Workers:         int(f.number("workers", 4096)),
		CacheBytes:      int(f.number("cache-mb", 2047)) << 20,
		RepositoryCache: f.text("repository-cache"), RepositoryCacheBytes: f.number("repository-cache-mb", 1<<30) << 20,
	}
	if strings.ContainsAny(c.OwnerRepository, "/ ") {
		f.mistake("owner-repository", "give the repository's name alone, without its owner: each owner has its own")
	}
	if text := f.text("catch-up-interval"); text != "" {
		var err error
		c.CatchUp, err = time.ParseDuration(text)
		if err != nil || c.CatchUp < time.Second {
			f.mistake("catch-up-interval", "%.40q is not a time of a second or more, such as 90s or 5m", text)
		}
	}
	secret := f.secret("webhook-secret")
	if len(f.mistakes) == 0 && (c.AppID == 0 || len(c.PrivateKey) == 0 || secret == "") {
		f.addStored(&c, &secret)
	}
	if secret != "" {
		c.WebhookSecrets = []string{secret}
		if previous := f.text("previous-webhook-secret"); previous != "" {
			c.WebhookSecrets = append(c.WebhookSecrets, previous)
		}
	}
	c.RepositoryCache = f.cacheDirectory(c.RepositoryCache)
	f.refuseNearMisses()
	return c, f.err()
}

// cacheDirectory is empty for off. It refuses what was not meant as a directory's name, since source would be stored there.
func (f *serverFlags) cacheDirectory(text string) string {
	word := strings.ToLower(text)
	switch {
	case word == "off":
		return ""
	case slices.Contains([]string{"on", "true", "false", "yes", "no", "none", "0", "1", "enabled", "disabled"}, word), strings.IndexAny(text, `~"'`) == 0:
		f.mistake("repository-cache", "give off, or a directory's path without ~ or quotes, in place of %.60q", text)
	}
	return text
}

var ownerName = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9_-]*$`)

// allowedOwners refuses a name that no owner can have, since all the owner's deliveries would be dropped.
func (f *serverFlags) allowedOwners() []string {
	text := f.text("allowed-owners")
	owners := strings.Fields(strings.ReplaceAll(text, ",", " "))
	if text != "" && len(owners) == 0 {
		f.mistake("allowed-owners", "%.40q names no owner; leave it empty to serve all", text)
	}
	for i, given := range owners {
		owners[i] = strings.TrimPrefix(given, "@")
		if !ownerName.MatchString(owners[i]) {
			f.mistake("allowed-owners", "%.60q is no organisation's or user's name; give bare names with commas between them, as in acme,octocat", given)
		}
	}
	return owners
}

// addStored fills in what is not set, unless the settings are those of another App.
func (f *serverFlags) addStored(c *server.Config, secret *string) {
	stored, found, err := credentials.Load(f.credentialsPath())
	if err != nil {
		f.mistakes = append(f.mistakes, err)
	}
	if !found || c.AppID != 0 && c.AppID != stored.AppID {
		return
	}
	c.AppID, c.APIURL, *secret = stored.AppID, cmp.Or(c.APIURL, stored.APIURL), cmp.Or(*secret, stored.WebhookSecret)
	c.RepositoryCache = cmp.Or(c.RepositoryCache, stored.RepositoryCache)
	if len(c.PrivateKey) == 0 {
		c.PrivateKey = []byte(stored.PrivateKey)
	}
}

// logger writes to standard error.
func (f *serverFlags) logger() (*slog.Logger, error) {
	var level slog.Level
	_ = level.UnmarshalText([]byte(f.choice("log-level", "info", "debug", "warn", "error"))) // each choice is a level
	options := &slog.HandlerOptions{Level: level}
	var handler slog.Handler = slog.NewJSONHandler(f.cmd.ErrOrStderr(), options)
	if f.choice("log-format", "json", "text") == "text" {
		handler = slog.NewTextHandler(f.cmd.ErrOrStderr(), options)
	}
	return slog.New(handler), f.err()
}
