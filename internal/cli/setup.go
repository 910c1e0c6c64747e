package cli

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
	"syscall"

	"github.com/spf13/cobra"

	"pr-walkthrough/internal/app/setup"
	"pr-walkthrough/internal/input/github"
	"pr-walkthrough/internal/output/report"
)

type setupFlags struct {
	*serverFlags
	url, organization, githubURL, pageListen string
	noServe, noBrowser                       bool
	// cache is the repository cache that is stored with the credentials.
	cache string
}

func setupCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "setup --url URL",
		Short: "Register the GitHub App, install it, and serve",
		Long: `Opens a local page that registers the App on GitHub with the least permissions, and stores its
credentials where serve finds them. It leads on to the install page, and then serves: so it takes serve's settings too.`,
		Example: `  pr-walkthrough setup --url https://walkthrough.example.com --org acme
  pr-walkthrough setup --url https://walkthrough.example.com --github-url https://github.example.com
  pr-walkthrough setup --url https://walkthrough.example.com --no-serve --credentials-file credentials.json`,
		Args: cobra.NoArgs,
	}
	var f setupFlags
	cmd.Flags().SortFlags = false // its own before the server's
	cmd.Flags().StringVar(&f.url, "url", "", "the `URL` at which GitHub will reach this server (required)")
	cmd.Flags().StringVar(&f.organization, "org", "", "the `NAME` of the organisation that is to own the App (default: the page asks)")
	cmd.Flags().StringVar(&f.githubURL, "github-url", "", "the `URL` of Enterprise Server or of a ghe.com site (default github.com)")
	cmd.Flags().StringVar(&f.pageListen, "page-listen", "127.0.0.1:8420", "the `ADDRESS` of the local page")
	cmd.Flags().BoolVar(&f.noServe, "no-serve", false, "stop once the credentials are stored")
	cmd.Flags().BoolVar(&f.noBrowser, "no-browser", false, "only print the page's link")
	f.serverFlags = addServerFlags(cmd)
	for _, name := range credentialSettings() {
		cmd.Flags().Lookup(name).Hidden = true
	}
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		flow, err := f.flow()
		if err != nil {
			return err
		}
		if err := f.register(cmd, flow); err != nil || f.noServe {
			return err
		}
		if err := serve(cmd, f.serverFlags); err != nil {
			return fmt.Errorf("%w\nthe App is registered: put this right, then run `pr-walkthrough serve`", err)
		}
		return nil
	}
	return cmd
}

// credentialSettings would win over what setup stores.
func credentialSettings() []string {
	return []string{"app-id", "private-key", "private-key-file", "webhook-secret", "webhook-secret-file"}
}

// flow checks all that it can before anything is created on GitHub.
func (f *setupFlags) flow() (*setup.Flow, error) {
	for _, name := range credentialSettings() {
		if f.text(name) != "" {
			return nil, badUsage(fmt.Errorf("%s is set, and would win over the new App's credentials: unset it, or run `pr-walkthrough serve` for the App that you have", variableOf(name)))
		}
	}
	plan, planErr := setup.NewPlan(f.url, f.organization, f.githubURL, f.text("github-api-url"))
	config, configErr := f.config()
	_, logErr := f.logger()
	if err := errors.Join(planErr, configErr, logErr); err != nil {
		return nil, badUsage(err)
	}
	if f.credentialsPath() == "" {
		return nil, badUsage(errors.New("this user has no configuration directory: name a file with --credentials-file"))
	}
	var err error
	f.cache, err = f.chooseCache(config.RepositoryCache)
	if err != nil {
		return nil, badUsage(err)
	}
	plan.RepositoryCache, config.RepositoryCache = f.cache, f.cache
	flow, err := setup.New(plan, github.Options{CAFile: config.CAFile}, f.credentialsPath())
	if err != nil || f.noServe {
		return flow, err
	}
	if _, err := config.OpenCache(f.cmd.Context(), nil); err != nil {
		return nil, fmt.Errorf("the server could not start afterwards: %w", err)
	}
	trial, err := net.Listen("tcp", config.Listen)
	if err != nil {
		return nil, fmt.Errorf("the server could not start afterwards: %w; give it a free host:port with --listen, or pass --no-serve", err)
	}
	return flow, trial.Close()
}

// chooseCache returns the repository cache's whole path, since the server may start elsewhere later. It is empty for off.
func (f *setupFlags) chooseCache(given string) (string, error) {
	if f.text("repository-cache") == "" {
		directory, err := os.UserCacheDir()
		if err != nil {
			return "", errors.New("this user has no cache directory: give --repository-cache a directory, or off")
		}
		given = filepath.Join(directory, "pr-walkthrough", "repositories")
	}
	if given == "" {
		return "", nil
	}
	return filepath.Abs(given)
}

func (f *setupFlags) register(cmd *cobra.Command, flow *setup.Flow) error {
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", f.pageListen)
	if err != nil {
		return fmt.Errorf("%w; give the page a free host:port with --page-listen", err)
	}
	link := flow.Link(listener)
	_, port, _ := net.SplitHostPort(listener.Addr().String())
	p := report.NewPrinter(cmd.ErrOrStderr())
	p.Line("Open this link to register the App. It lasts until you have, or for an hour:\n\n  ", p.Paint(report.Cyan, link), "\n")
	p.Line(p.Paint(report.Faint, "From another machine, first run there: ssh -L "+port+":127.0.0.1:"+port+" THIS_HOST"))
	_ = p.Flush() // the browser may still show it
	if inTerminal := p.Width > 0; inTerminal && !f.noBrowser {
		go openBrowser(cmd.Context(), link)
	}
	app, err := flow.Serve(ctx, listener)
	if err != nil {
		return err
	}
	p.Line("\n", p.Paint(report.Green, "Registered "+app.Slug+"."), " Its credentials are in ", p.Paint(report.Plain, f.credentialsPath()))
	if f.cache != "" {
		p.Line("The server keeps your repositories' source in ", p.Paint(report.Plain, f.cache), "; WALKTHROUGH_REPOSITORY_CACHE=off stops that.")
	}
	p.Line("Choose its repositories at ", p.Paint(report.Cyan, app.InstallURL))
	p.Line("Each pull request then gets its comment at its next push, or when someone writes /walkthrough.")
	p.Line("From now on, start the server with `pr-walkthrough serve`, and check it with `pr-walkthrough doctor`.\n")
	return p.Flush()
}

func openBrowser(ctx context.Context, link string) {
	opener := []string{"xdg-open", link}
	switch {
	case runtime.GOOS == "darwin":
		opener = []string{"open", link}
	case runtime.GOOS == "windows":
		opener = []string{"rundll32", "url.dll,FileProtocolHandler", link}
	case os.Getenv("DISPLAY") == "" && os.Getenv("WAYLAND_DISPLAY") == "":
		return
	}
	_ = exec.CommandContext(ctx, opener[0], opener[1:]...).Run() // the link is printed too
}
