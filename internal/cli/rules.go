package cli

import "github.com/spf13/cobra"

func rulesCommands() []*cobra.Command { return nil }
