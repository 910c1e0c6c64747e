package repocache

import (
	"cmp"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"time"
)

// ErrEmpty means that a repository has no HEAD to fetch.
var ErrEmpty = errors.New("the repository is empty")

var commitID = regexp.MustCompile(`^([0-9a-f]{40}|HEAD)$`)

// GitVersion fails unless git is installed, and can take a token from its environment.
func GitVersion(ctx context.Context) (string, error) {
	out, err := exec.CommandContext(ctx, "git", "version").Output()
	if err != nil {
		return "", fmt.Errorf("git is not installed, or not on the PATH: %w", err)
	}
	version := strings.TrimSpace(strings.TrimPrefix(string(out), "git version "))
	var major, minor int
	_, _ = fmt.Sscanf(version, "%d.%d", &major, &minor) // 0.0 is too old
	if major < 2 || major == 2 && minor < 31 {
		return "", fmt.Errorf("git %s is older than 2.31", version)
	}
	return version, nil
}

// fetch brings one commit with its files, and none of its history. It stops at the limits on time and size.
func (c *Cache) fetch(ctx context.Context, held *clone, source Source) error {
	if !commitID.MatchString(source.Commit) {
		return fmt.Errorf("%.50q is no commit's id", source.Commit)
	}
	ctx, cancel := context.WithTimeoutCause(ctx, c.fetchTime, ErrTooSlow)
	defer cancel()
	token, err := source.Token(ctx, source.URL)
	if err != nil {
		return err
	}
	credentials := base64.StdEncoding.EncodeToString([]byte("x-access-token:" + token))
	env, err := c.environment(held, source.URL, credentials)
	if err != nil {
		return err
	}
	if err := initialise(held.path); err != nil {
		return err
	}
	// The one ref tells the next fetch what we have, so that it brings only the difference.
	args := []string{
		"fetch", "--quiet", "--depth=1", "--no-tags", "--no-recurse-submodules", "--no-auto-gc", "--no-write-fetch-head",
		"--", source.URL, "+" + source.Commit + ":refs/last",
	}
	said, err := c.run(ctx, held, env, args)
	if strings.Contains(said, "not our ref") { // GitHub can send the event before it serves the commit
		select {
		case <-time.After(2 * time.Second):
		case <-ctx.Done():
		}
		said, err = c.run(ctx, held, env, args)
	}
	said = strings.NewReplacer(token, "…", credentials, "…").Replace(strings.Join(strings.Fields(said), " "))
	switch {
	case err == nil, errors.Is(err, ErrTooLarge), errors.Is(err, ErrBusy):
		return err
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case strings.Contains(said, "couldn't find remote ref HEAD"):
		return ErrEmpty
	}
	return fmt.Errorf("git fetch: %.500s (%w)", said, err)
}

// initialise makes the least that git takes for a bare repository: no hooks, and no remote.
func initialise(path string) error {
	if _, err := os.Stat(filepath.Join(path, "HEAD")); err == nil {
		return nil
	}
	return errors.Join(
		os.MkdirAll(filepath.Join(path, "objects"), 0o700), os.MkdirAll(filepath.Join(path, "refs"), 0o700),
		os.WriteFile(filepath.Join(path, "config"), []byte("[core]\n\tbare = true\n"), 0o600),
		os.WriteFile(filepath.Join(path, "HEAD"), []byte("ref: refs/heads/none\n"), 0o600),
	)
}

// run runs git, and watches the clone grow, since git has no limit of its own.
func (c *Cache) run(ctx context.Context, held *clone, env, args []string) (said string, err error) {
	before := held.measure()
	fits := func() error {
		size := held.measure()
		if size-before > c.options.Bytes/shareOfOne || size > c.options.Bytes {
			return ErrTooLarge
		}
		return c.resize(held, size)
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	cmd := exec.CommandContext(ctx, "git", args...)
	var stderr strings.Builder
	cmd.Dir, cmd.Env, cmd.Stderr, cmd.WaitDelay = held.path, env, &stderr, time.Second
	endWithChildren(cmd)
	if err := cmd.Start(); err != nil {
		return "", err
	}
	ended := make(chan error, 1)
	go func() { ended <- cmd.Wait() }()
	ticker := time.NewTicker(100 * time.Millisecond)
	defer ticker.Stop()
	for {
		select {
		case err := <-ended:
			return stderr.String(), cmp.Or(fits(), err)
		case <-ticker.C:
		}
		if err := fits(); err != nil {
			stop()
			<-ended
			return "", err
		}
	}
}

// environment is all that git is told: it reads no configuration of the user's or the system's, and none of the server's secrets.
// Unlike an argument, a variable is hidden from other users, and unlike a file it leaves no trace.
func (c *Cache) environment(held *clone, url, credentials string) ([]string, error) {
	request, err := http.NewRequest(http.MethodGet, url, nil) // only to choose the proxy
	if err != nil {
		return nil, err
	}
	settings := [][2]string{
		{"http.extraHeader", "Authorization: Basic " + credentials},
		{"http.followRedirects", "false"},
		// This also ends a git whose server was killed.
		{"http.lowSpeedLimit", "1"},
		{"http.lowSpeedTime", "45"},
		{"core.hooksPath", os.DevNull},
		{"fetch.unpackLimit", "1"},
		// These bound git's memory.
		{"pack.threads", "1"},
		{"core.deltaBaseCacheLimit", "16m"},
		{"core.bigFileThreshold", "8m"},
	}
	// Git takes the same way to GitHub as the API's client.
	proxy, err := http.ProxyFromEnvironment(request)
	if err != nil {
		return nil, errors.New("the proxy's address is not valid")
	}
	if proxy != nil {
		settings = append(settings, [2]string{"http.proxy", proxy.String()})
	}
	if certificates := cmp.Or(c.options.CAFile, os.Getenv("SSL_CERT_FILE")); certificates != "" {
		settings = append(settings, [2]string{"http.sslCAInfo", certificates})
	}
	env := []string{
		"PATH=" + os.Getenv("PATH"), "LC_ALL=C", "GIT_DIR=" + held.path, "GIT_ALLOW_PROTOCOL=" + request.URL.Scheme,
		"GIT_CONFIG_NOSYSTEM=1", "GIT_CONFIG_GLOBAL=" + os.DevNull, "GIT_TERMINAL_PROMPT=0", "HOME=" + held.path,
		fmt.Sprint("GIT_CONFIG_COUNT=", len(settings)),
	}
	for i, setting := range settings {
		env = append(env, fmt.Sprintf("GIT_CONFIG_KEY_%d=%s", i, setting[0]), fmt.Sprintf("GIT_CONFIG_VALUE_%d=%s", i, setting[1]))
	}
	return env, nil
}
