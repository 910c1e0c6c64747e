package cli

import "github.com/spf13/cobra"

func practiceCommands() []*cobra.Command { return nil }
