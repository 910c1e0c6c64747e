package cli

import (
	"bytes"
	"context"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"pr-walkthrough/internal/app/credentials"
	"pr-walkthrough/internal/app/outcome"
	"pr-walkthrough/internal/app/queue"
	"pr-walkthrough/internal/app/server"
)

func operatingManual(t *testing.T) string {
	t.Helper()
	text, err := os.ReadFile("../../docs/operating.md")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// serverEnvironment clears the server's variables, and returns a directory that holds its credentials and database.
func serverEnvironment(t *testing.T) string {
	for _, variable := range os.Environ() {
		if name, _, _ := strings.Cut(variable, "="); strings.HasPrefix(name, "WALKTHROUGH_") {
			t.Setenv(name, "")
		}
	}
	dir := t.TempDir()
	t.Setenv("WALKTHROUGH_CREDENTIALS_FILE", filepath.Join(dir, "credentials.json"))
	t.Setenv("WALKTHROUGH_DATABASE_URL", filepath.Join(dir, "app.db"))
	return dir
}

func serverConfigOf(t *testing.T, args ...string) (server.Config, error) {
	t.Helper()
	cmd := &cobra.Command{}
	flags := addServerFlags(cmd)
	if err := cmd.ParseFlags(args); err != nil {
		t.Fatal(err)
	}
	return flags.config()
}

func TestManualListsEveryServerSetting(t *testing.T) {
	names := regexp.MustCompile(`WALKTHROUGH_[A-Z_]+`)
	set := func(text string) []string {
		return slices.Compact(slices.Sorted(slices.Values(names.FindAllString(text, -1))))
	}
	if real, listed := set(serveCommand().Flags().FlagUsages()), set(operatingManual(t)); !slices.Equal(real, listed) {
		t.Fatalf("serve has\n%v\nand the manual\n%v", real, listed)
	}
}

func TestFlagsWinOverVariablesAndBothOverStoredCredentials(t *testing.T) {
	dir := serverEnvironment(t)
	stored := credentials.Credentials{AppID: 7, PrivateKey: "stored key", WebhookSecret: "stored", APIURL: "http://127.0.0.1:1", RepositoryCache: "/stored"}
	secretFile := filepath.Join(dir, "secret")
	if err := credentials.Save(filepath.Join(dir, "credentials.json"), stored); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(secretFile, []byte("\ufefffrom a file\r\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	t.Setenv("WALKTHROUGH_WEBHOOK_SECRET", "from a variable\n")
	t.Setenv("WALKTHROUGH_PREVIOUS_WEBHOOK_SECRET", "previous")
	t.Setenv("WALKTHROUGH_ALLOWED_OWNERS", "acme, @Other")
	t.Setenv("WALKTHROUGH_MODE", "Observe")
	for want, args := range map[string][]string{"from a variable": nil, "from a file": {"--webhook-secret-file", secretFile}} {
		c, err := serverConfigOf(t, args...)
		if err != nil || c.AppID != 7 || string(c.PrivateKey) != "stored key" || c.APIURL != stored.APIURL || c.Mode != "observe" ||
			!slices.Equal(c.WebhookSecrets, []string{want, "previous"}) || !slices.Equal(c.AllowedOwners, []string{"acme", "Other"}) {
			t.Errorf("%+v, %v", c, err)
		}
	}
	for given, want := range map[string]string{"": "/stored", "Off": "", "/other": "/other"} {
		if c, err := serverConfigOf(t, "--repository-cache", given); err != nil || c.RepositoryCache != want {
			t.Errorf("with %q the cache is %q, want %q: %v", given, c.RepositoryCache, want, err)
		}
	}
	if c, err := serverConfigOf(t, "--app-id", "8"); err != nil || len(c.PrivateKey) > 0 || c.APIURL != "" {
		t.Errorf("another App's credentials were used: %+v, %v", c, err)
	}
}

func TestServeNamesEveryMistakeAndNoSecret(t *testing.T) {
	serverEnvironment(t)
	for args, wants := range map[string][]string{
		"": {"WALKTHROUGH_APP_ID", "WALKTHROUGH_PRIVATE_KEY_FILE", "WALKTHROUGH_WEBHOOK_SECRET", "pr-walkthrough setup"},
		"--app-id Iv1.abc --mode loud --workers 0 --catch-up-interval 5 --owner-repository acme/rules --log-level all": {
			"WALKTHROUGH_APP_ID", "comment, request, observe", "--workers", "such as 90s", "without its owner", "--log-level",
		},
		"--repository-cache false":                               {"give off, or a directory"},
		"--private-key-file=-----BEGIN-hunter2":                  {"takes a file's path"},
		"--private-key hunter2 --private-key-file app.pem":       {"keep one"},
		"--app-id 7 --webhook-secret hunter2 --private-key=what": {"no RSA key"},
	} {
		var said bytes.Buffer
		status := Run(strings.Fields("serve --github-api-url http://127.0.0.1:1 --listen 127.0.0.1:0 "+args), nil, &said, &said)
		for _, want := range wants {
			if status == 0 || !strings.Contains(said.String(), want) || strings.Contains(said.String(), "hunter2") {
				t.Errorf("serve %s: status %d, and want %q in\n%s", args, status, want, &said)
			}
		}
	}
}

func TestSettingsThatWouldServeTheWrongOwnersAreRefused(t *testing.T) {
	for setting, want := range map[string]string{
		`WALKTHROUGH_ALLOWED_OWNERS="acme"`:    "no organisation's or user's name",
		"WALKTHROUGH_ALLOWED_OWNERS=a;b":       "no organisation's or user's name",
		"WALKTHROUGH_ALLOWED_OWNERS=acme/shop": "no organisation's or user's name",
		"WALKTHROUGH_ALLOWED_OWNERS=,":         "names no owner",
		"WALKTHROUGH_ALLOWED_OWNERS=a-b c_d,":  "",
		"WALKTHROUGH_ALLOWED_OWNRS=acme":       "rename it to WALKTHROUGH_ALLOWED_OWNERS",
		"WALKTHROUGH_ALLOWED_ORGS=acme":        "rename it to WALKTHROUGH_ALLOWED_OWNERS",
		"WALKTROUGH_ALLOWED_OWNERS=acme":       "rename it to WALKTHROUGH_ALLOWED_OWNERS",
		"PR_WALKTHROUGH_MODE=observe":          "rename it to WALKTHROUGH_MODE",
		"WALKTHROUGH_DATABASE=hunter2":         "rename it to WALKTHROUGH_DATABASE_URL",
		"WALKTHROUGH_WEBHOOK_SECERT=hunter2":   "rename it to WALKTHROUGH_WEBHOOK_SECRET",
		"WALKTHROUGH_ALLOWED_OWNRS=":           "",
		"WALKTHROUGH_DATABASE_PORT=tcp://db:1": "",
		"WALKTHROUGH_SERVICE_HOST=db":          "",
		"WALKTHROUGH_PORT_80_TCP_ADDR=db":      "",
		"WALKTHROUGH_TEAM=platform":            "",
		"RAILS_LOG_LEVEL=debug":                "",
	} {
		t.Run(setting, func(t *testing.T) {
			serverEnvironment(t)
			name, value, _ := strings.Cut(setting, "=")
			t.Setenv(name, value)
			_, err := serverConfigOf(t)
			if (err == nil) != (want == "") || err != nil && (!strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter2")) {
				t.Errorf("got %v, want %q", err, want)
			}
		})
	}
}

// failJobs leaves two failed jobs, each with a dismissed question.
func failJobs(ctx context.Context, path string) error {
	q, err := queue.Open(ctx, path)
	if err != nil {
		return err
	}
	defer q.Close()
	for number, guid := range []string{"first", "second"} {
		if _, err := q.Record(ctx, queue.Delivery{GUID: guid, Key: queue.Key{RepositoryID: 1, Number: number + 1}, Repository: "acme/shop", Installation: 1}); err != nil {
			return err
		}
	}
	dismissed := &outcome.Pull{Commented: true, Rules: []outcome.Rule{{ID: "ledger", Asked: true, Dismissed: &outcome.Remark{Reason: "internal \x1b[2J only"}}}}
	jobs, _, err := q.Claim(ctx, 2, 2)
	for _, job := range jobs {
		if err := q.Finish(ctx, job, queue.RunEnd{Failure: "conversation locked", Outcome: dismissed}); err != nil {
			return err
		}
	}
	return err
}

func TestOperatorsCommandsInTheManual(t *testing.T) {
	dir := serverEnvironment(t)
	run := func(command string) (int, string) {
		var said bytes.Buffer
		status := Run(strings.Fields(command), nil, &said, &said)
		return status, said.String()
	}
	if status, said := run("stats"); status != 1 || !strings.Contains(said, "does not exist") {
		t.Fatalf("with no database: %d %s", status, said)
	}
	if err := failJobs(t.Context(), filepath.Join(dir, "app.db")); err != nil {
		t.Fatal(err)
	}
	wants := []string{"acme/shop#2  failed", `"cause": "conversation locked"`, "1 job will", "1 job will", "Of 2 pull requests, 100% got a comment", `"dismissed": 2`, "acme/shop#2  ledger", "<!doctype html>"}
	shown := regexp.MustCompile(`(?m)^pr-walkthrough (.*?)(?: +[#>] .*)?$`).FindAllStringSubmatch(operatingManual(t), -1)
	if len(shown) != len(wants) {
		t.Fatalf("the manual shows %q", shown)
	}
	for i, command := range shown {
		if status, said := run(command[1]); status != 0 || !strings.Contains(said, wants[i]) || strings.Contains(said, "\x1b") {
			t.Errorf("%s: status %d, and want %q in\n%s", command[1], status, wants[i], said)
		}
	}
	for command, want := range map[string]int{"jobs retry": 2, "jobs retry acme/shop#1": 1, "stats other": 0, "stats --list all": 2, "stats --rule other": 0} {
		if status, said := run(command); status != want || strings.Contains(said, "ledger") {
			t.Errorf("%s: status %d, want %d\n%s", command, status, want, said)
		}
	}
}
