// Package doctor checks that a server's settings and its App on GitHub fit together, and says how to mend what does not.
package doctor

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"pr-walkthrough/internal/app/queue"
	"pr-walkthrough/internal/app/server"
	"pr-walkthrough/internal/engine/plaintext"
	"pr-walkthrough/internal/input/github"
)

// Level is how a check came out.
type Level string

// The levels. A Fault keeps comments from being written; a Warning may.
const (
	OK      Level = "ok"
	Warning Level = "warning"
	Fault   Level = "fault"
	Skipped Level = "skipped"
)

// Finding is one result of a check. Each warning and fault has a Fix.
type Finding struct {
	Check     string
	Level     Level
	Text, Fix string
}

type examination struct {
	config   server.Config
	findings []Finding
}

// check reports the findings of one check.
type check struct {
	*examination
	name string
}

func (e *examination) check(name string) check { return check{e, name} }

func (c check) report(level Level, text, fix string) {
	c.findings = append(c.findings, Finding{c.name, level, text, fix})
}

func (c check) ok(text string)        { c.report(OK, text, "") }
func (c check) warn(text, fix string) { c.report(Warning, text, fix) }
func (c check) fail(text, fix string) { c.report(Fault, text, fix) }

// unanswered reports a request that failed for a reason which the check is not about.
func (c check) unanswered(err error) {
	c.fail(err.Error(), "Run doctor again. If this stays, check WALKTHROUGH_GITHUB_API_URL, and HTTPS_PROXY or WALKTHROUGH_CA_FILE on a company network.")
}

// Examine runs every check that the earlier ones leave possible. mistakes are those found in reading the settings, or nil.
func Examine(ctx context.Context, config server.Config, mistakes error) []Finding {
	e := &examination{config: config}
	if mistakes != nil {
		for line := range strings.SplitSeq(mistakes.Error(), "\n") {
			e.check("settings").fail(line, "Correct it; `pr-walkthrough serve --help` describes each setting.")
		}
	}
	app, signedIn := e.signIn(ctx)
	var served []github.Installation
	if signedIn {
		app.grants()
		app.webhook(ctx)
		app.deliveries(ctx)
		served = app.installations(ctx)
	} else {
		e.check("GitHub").report(Skipped, "the other checks of the App need a key that GitHub accepts", "")
	}
	if e.cache(ctx) && signedIn {
		app.fetch(ctx, served)
	}
	e.database(ctx)
	return e.findings
}

func (e *examination) database(ctx context.Context) {
	const fix = "Check WALKTHROUGH_DATABASE_URL, that this user may write there, and that the disk has room."
	c, address := e.check("database"), e.config.DatabaseURL
	// Creating the file here could leave it with the wrong owner, or in the wrong directory.
	if _, err := os.Stat(address); errors.Is(err, fs.ErrNotExist) && !strings.Contains(address, "://") && !strings.Contains(address, "=") {
		c.warn(address+" does not exist yet", "The server creates it. If the server has run, give doctor the same WALKTHROUGH_DATABASE_URL.")
		return
	}
	q, err := queue.OpenExisting(ctx, address)
	if err != nil {
		c.fail(strings.Join(strings.Fields(err.Error()), " "), fix)
		return
	}
	defer q.Close()
	backlog, err := q.Backlog(ctx)
	switch err = errors.Join(err, q.Ready(ctx)); {
	case err != nil:
		c.fail(err.Error(), fix)
	case backlog.Failed > 0:
		c.warn("work was given up on "+plaintext.Count(backlog.Failed, "pull request"), "`pr-walkthrough jobs` gives the causes, and can run it again.")
	default:
		c.ok(fmt.Sprintf("takes writes; %s waiting", plaintext.Count(backlog.Waiting, "pull request")))
	}
}
