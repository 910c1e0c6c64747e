package cli

import "github.com/spf13/cobra"

func installCommands() []*cobra.Command { return nil }
