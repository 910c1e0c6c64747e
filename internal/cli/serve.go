package cli

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/spf13/cobra"

	"pr-walkthrough/internal/app/server"
)

func serveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Run the GitHub App",
		Long: `Receive GitHub's webhooks, and keep one comment on each pull request.

Each setting is a flag or the variable in brackets. The App's id, key and webhook secret are required;
where they are not set, those that setup stored apply.`,
		Example: `  pr-walkthrough serve
  WALKTHROUGH_WEBHOOK_SECRET=… pr-walkthrough serve --app-id 12345 --private-key-file app.pem
  pr-walkthrough serve --mode observe --database-url postgres://walkthrough@db/walkthrough`,
		Args: cobra.NoArgs,
	}
	flags := addServerFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error { return serve(cmd, flags) }
	return cmd
}

// serve runs the server until a signal comes. A second signal ends the process at once, which loses nothing either.
func serve(cmd *cobra.Command, flags *serverFlags) error {
	config, configErr := flags.config()
	log, logErr := flags.logger()
	if err := errors.Join(configErr, logErr); err != nil {
		return badUsage(err)
	}
	if err := config.Validate(); err != nil {
		return badUsage(err)
	}
	if os.Getenv("GOMEMLIMIT") == "" {
		defer debug.SetMemoryLimit(debug.SetMemoryLimit(server.MemoryLimit))
	}
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop)
	return server.Run(ctx, config, log)
}
