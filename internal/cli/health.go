package cli

import (
	"cmp"
	"fmt"
	"net"
	"net/http"
	"time"

	"github.com/spf13/cobra"

	"pr-walkthrough/internal/app/server"
)

func healthCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "health",
		Short:   "Exit with 0 if the server on this machine is ready",
		Long:    "Asks the server on this machine for /readyz. It is the health check of an image that has no curl.",
		Example: "  pr-walkthrough health --listen :8080",
		Args:    cobra.NoArgs,
	}
	flags := settings{cmd: cmd}
	flags.add("listen", "the `ADDRESS` that the server listens on (default "+server.DefaultListen+")")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		host, port, err := net.SplitHostPort(cmp.Or(flags.text("listen"), server.DefaultListen))
		if err != nil {
			return badUsage(fmt.Errorf("--listen takes host:port: %w", err))
		}
		if host == "" || net.ParseIP(host).IsUnspecified() {
			host = "127.0.0.1"
		}
		// A transport of its own keeps the request away from any proxy that the environment names.
		client := http.Client{Transport: &http.Transport{}, Timeout: 4 * time.Second}
		response, err := client.Get("http://" + net.JoinHostPort(host, port) + "/readyz")
		if err != nil {
			return fmt.Errorf("the server does not answer: %w", err)
		}
		defer response.Body.Close()
		if response.StatusCode != http.StatusOK {
			return fmt.Errorf("the server is not ready (%s); its log says why", response.Status)
		}
		_, err = fmt.Fprintln(cmd.OutOrStdout(), "ready")
		return err
	}
	return cmd
}
